"""An emulated Pico with its keys and panel. It runs only when asked to; times are emulated milliseconds."""

import heapq
import math
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Self

from trashmate.pico import wiring
from trashmate_tools.emulator.controller import Controller
from trashmate_tools.emulator.node import NodeProcess

# When a contact moves, as milliseconds after its first touch. An odd number, so it ends moved.
BOUNCE = (0.0, 0.3, 0.9, 1.6, 3.0)
_PINS = {
    "spi": wiring.PANEL_SPI,
    "dc": wiring.PANEL_DC,
    "cs": wiring.PANEL_CS,
    "rst": wiring.PANEL_RST,
    "piezo": wiring.PIEZO,
    "led": wiring.LED,
}


def bouncing_tap(at: float, hold_ms: float = 60) -> Iterator[tuple[float, bool]]:
    """The moves of a contact in one tap, as (time, closed)."""
    for start, closed in ((at, True), (at + hold_ms, False)):
        for number, delay in enumerate(BOUNCE):
            yield start + delay, closed != bool(number % 2)


class Chip:
    """It starts switched off. `usb`, `erase_ms` and `keys_end_dozes` are read at power-on."""

    def __init__(self, flash: bytes, usb: bool = True, translate: bool = True) -> None:
        self.panel = Controller()
        self.usb = usb
        self.volts = 4.7 if usb else 4.2
        self.erase_ms = 45.0
        self.keys_end_dozes = True  # MicroPython's maintainers say so, but the firmware must work either way.
        self.hidden_radio = False  # The board is a Pico W, whose VSYS reads true only while GP25 is high.
        self.on = False
        self.idle = False  # the processor is waiting for an interrupt
        self.now = self.started_at = 0.0
        self.closed_keys: set[int] = set()
        self.serial = bytearray()  # what the chip has printed
        self.tones: list[tuple[float, int]] = []  # each start of a sound, with its pitch
        self.flashes: list[float] = []  # each lighting of the LED
        self.erases: list[float] = []
        self.dozes = 0
        self.stack_bytes = 0  # the most that the program has used, without its interrupts
        self.spi_hz: set[float] = set()
        self._flash = flash
        self._translate = translate
        self._typed = b""
        self._moves: list[tuple[float, int, int, bool]] = []
        self._order = count()
        self._node = NodeProcess()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.close()

    def power_on(self) -> None:
        from rp2040py.device.bootrom import BOOTROM_B1  # slow to import

        setup = {
            "bootrom": BOOTROM_B1,
            "pins": _PINS,
            "usb": self.usb,
            "erase_ms": self.erase_ms,
            "keys_end_dozes": self.keys_end_dozes,
            "translate": self._translate,
        }
        self._node.ask("start", setup=setup, flash=b64encode(self.flash()).decode())
        self.panel.power_on()
        self.on, self.started_at, self._typed = True, self.now, b""

    def power_off(self) -> None:
        self._flash = self.flash()
        self.on = False
        self._moves.clear()
        self.closed_keys.clear()

    def flash(self) -> bytes:
        return b64decode(self._node.ask("flash", size=len(self._flash))["flash"]) if self.on else self._flash

    def type(self, data: bytes) -> None:
        """Send bytes over USB."""
        self._typed += data

    def tap(self, key: int, at: float, hold_ms: float = 60) -> None:
        for time, closed in bouncing_tap(at, hold_ms):
            heapq.heappush(self._moves, (time, next(self._order), key, closed))

    def run(self, ms: float) -> None:
        end = self.now + ms
        while self.now < end:
            while self._moves and self._moves[0][0] <= self.now:
                *_, key, closed = heapq.heappop(self._moves)
                (self.closed_keys.add if closed else self.closed_keys.discard)(key)
            changes = (end, self.panel.busy_until, self._moves[0][0] if self._moves else end)
            self._run_to(min(time for time in changes if time > self.now))

    def run_until(self, done: Callable[[], object], limit_ms: float = 20_000) -> bool:
        """Whether `done` came true in time."""
        end = self.now + limit_ms
        while not done():
            if self.now >= end:
                return False
            self.run(10)
        return True

    def _run_to(self, time: float) -> None:
        busy = self.panel.busy(self.now)
        low = sum(1 << wiring.KEYS[key - 1] for key in self.closed_keys)
        world = {
            "low": low | (busy is False) << wiring.PANEL_BUSY,
            "high": self.usb << wiring.USB_PRESENT | (busy is True) << wiring.PANEL_BUSY,
            "volts": self.volts,
            "hidden_radio": self.hidden_radio,
        }
        typed, self._typed = self._typed, b""
        until = math.ceil((time - self.started_at) * 1e6) + 1
        reply = self._node.ask("run", until=until, world=world, serial=b64encode(typed).decode())
        self.idle = reply["waiting"]
        self.stack_bytes = max(self.stack_bytes, reply["stack"])
        self.now = self.started_at + reply["now"] / 1e6
        for nanos, *event in reply["events"]:
            self._note(self.started_at + nanos / 1e6, event)

    def _note(self, at: float, event: list[Any]) -> None:
        match event:
            case ["spi", is_data, data, hz]:
                self.spi_hz.add(hz)
                self.panel.write(is_data, b64decode(data), at)
            case ["reset", high]:
                self.panel.set_reset(high, at)
            case ["serial", data]:
                self.serial += b64decode(data)
            case ["tone", hz] if hz:
                self.tones.append((at, hz))
            case ["led", True]:
                self.flashes.append(at)
            case ["erase"]:
                self.erases.append(at)
            case ["doze"]:
                self.dozes += 1
            case ["reboot"]:
                self.power_on()
