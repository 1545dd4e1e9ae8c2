"""What the firmware needs from hardware. A stub, so that it costs the Pico no RAM.

Times are milliseconds from `Clock.now`. They may wrap: compare them with `Clock.between`.
"""

from typing import Iterable, Protocol

class Frame(Protocol):
    """400 by 300 pixels, where 1 is white. Whatever leaves it is cut off."""

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...
    def stamp(
        self, rows: bytes | memoryview, at: int, width: int, height: int, x: int, y: int, colour: int, /
    ) -> None:
        """Draw a bitmap's 0 bits. Its rows start at `rows[at]`, and each is filled out to whole bytes."""

class Display(Protocol):
    """One frame buffer, which keeps its pixels between refreshes. No call waits for the panel."""

    @property
    def frame(self) -> Frame: ...
    @property
    def visible_at(self) -> int | None:
        """When the frame last shown became visible; None while it is on its way."""

    def poll(self) -> None:
        """Notice a finished refresh and prepare the next. Called on every pass."""

    def ready(self) -> bool:
        """Whether `frame` may be drawn on now. Starts waking a sleeping panel."""

    def show(self, full: bool) -> None:
        """Start a refresh, after `ready`. The display may make a partial one full."""

    def sleep(self) -> None:
        """Put the panel to sleep, once the frame is visible."""

class Keys(Protocol):
    def take(self) -> tuple[int, int] | None:
        """The oldest waiting press as (key, time). The port has already beeped for it."""

class Buzzer(Protocol):
    def buzz(self) -> None:
        """The low sound of a refused press."""

    def mute(self, muted: bool) -> None:
        """Silence beeps and buzzes; the LED still answers."""

class Storage(Protocol):
    """A flat folder of small files. Any call may raise OSError."""

    def names(self) -> list[str]: ...
    def read(self, name: str, limit: int, start: int = 0) -> bytes | None:
        """At most `limit` bytes from `start` on; None if there is no such file."""

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        """A power cut leaves an existing file old or new, and a new file perhaps empty."""

    def remove(self, name: str) -> None: ...
    def rename(self, name: str, new_name: str) -> None:
        """Replaces `new_name` if it exists."""

class Power(Protocol):
    def battery(self) -> str:
        """ "ok", "low", "empty" (too low to write flash) or "unknown". Cheap: the last reading."""

class Clock(Protocol):
    def now(self) -> int: ...
    def between(self, earlier: int, later: int) -> int: ...

class Device(Protocol):
    @property
    def display(self) -> Display: ...
    @property
    def keys(self) -> Keys: ...
    @property
    def buzzer(self) -> Buzzer: ...
    @property
    def storage(self) -> Storage: ...
    @property
    def power(self) -> Power: ...
    @property
    def clock(self) -> Clock: ...
    def seed(self) -> int:
        """30 random bits for a new game."""
