"""Making a record's choices in a session, and keeping what each turn did."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from trashmate.engine.rules import Illegal, Rules
from trashmate.engine.state import State
from trashmate.storage.session import Session
from trashmate.storage.turns import DEVICE, PLAYERS, SETTING, TURNS_KEPT
from trashmate.ui import text
from trashmate_tools.host.storage import MemoryStorage
from trashmate_tools.records.lines import Line

if TYPE_CHECKING:
    from trashmate.storage.turns import Snapshot

    AnyRules = Rules[Any, Any]
    AnySession = Session[Any, Any]

_NOT_KEPT: "Snapshot" = ([], {})


@dataclass(slots=True)
class PlayedTurn:
    choices: list[tuple[str, Any]] = field(default_factory=list)
    opening: "Snapshot" = _NOT_KEPT
    closing: "Snapshot" = _NOT_KEPT


class Playback:
    """A record may have a hundred thousand turns, so only the last ones keep their states."""

    def __init__(self, rules: "AnyRules", state: State) -> None:
        self.session: AnySession = Session(rules, MemoryStorage())
        self.session.state = state
        self.session.exists = self.session.changed = True
        self.turns: list[PlayedTurn] = []
        self.story: list[str] = []
        self.turns_left = 0  # A reader that knows how many follow saves the work of keeping early ones.

    @property
    def state(self) -> Any:
        return self.session.state

    @property
    def keeps_states(self) -> bool:
        return self.turns_left <= 10 * TURNS_KEPT

    def open_turn(self) -> None:
        self.turns.append(
            PlayedTurn(opening=self.session.open_turn().opening if self.keeps_states else _NOT_KEPT)
        )

    def close_turn(self) -> None:
        if self.keeps_states:
            self.turns[-1].closing = self.session.snapshot()

    def choose(self, line: Line, kind: str, value: Any, what: str = "") -> None:
        """Make the choice that `line` gives, or fail there with the device's own reason."""
        rules = self.session.rules
        try:
            if not self.keeps_states:
                rules.apply(self.state, kind, value)
            elif kind in rules.asides:
                self.session.record(
                    kind, value, SETTING if kind == "fix" and value[0] in rules.kept else PLAYERS
                )
            else:
                self.session.record(kind, value, PLAYERS if rules.chance(self.state) is None else DEVICE)
        except Illegal as error:
            text.use("en")
            reason = text.t(error.args[0])
            line.fail(f"{what or f'`{line.keyword}`'} is illegal: {reason[0].lower()}{reason[1:]}")
        if self.turns:
            self.turns[-1].choices.append((kind, value))
