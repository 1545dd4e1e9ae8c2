"""Fix: the tokens taken, whose turn it is, and the points. It stays open until BACK."""

from trashmate.engine.generics import cast
from trashmate.engine.rules import Illegal
from trashmate.flows.ask import Option, list_page, story, tell
from trashmate.flows.entry import Draft, enter
from trashmate.flows.numbers import ask_number
from trashmate.flows.toggles import ask_any_of
from trashmate.menus.box_editor import edit_box
from trashmate.ui import pictures
from trashmate.ui.keys import OK
from trashmate.ui.page import GoBack
from trashmate.ui.seats import seat_name, seat_picture
from trashmate.ui.text import t

from ..description import PANDAS
from ..rules import TOKENS, Raid
from .table import TRACKED
from .words import token_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.ui.page import Flow

    from ..types import RaidSession
    from .table import Field


def fix(session: "RaidSession") -> "Flow[None]":
    state = session.state
    draft = Draft(session.notes["drafts"], "fix", session.touch)
    while change := (yield from enter(lambda: _ask_change(state), draft)):
        draft.keep([])
        name, value = change
        try:
            if name == "box":
                box = cast("dict[str, object]", state.box)
                yield from edit_box(
                    PANDAS.box_values,
                    box,
                    lambda card, points: session.fix(["box", card, points]),
                    {},
                    t("stashing.source"),
                )
            elif value != getattr(state, name):
                session.fix([name, value])
        except Illegal as error:
            yield from tell("fix_refused", t("game_menu.fix"), story(pictures.WARNING, t(error.args[0])))


def _ask_change(state: Raid) -> "Flow[tuple[str, object]]":
    options: list[Option[Field | None]] = [Option(t("stashing.points"), None, pictures.BOX)]
    if state.todo[0] != "stash":
        options += [
            Option(t("tracked." + name), name, picture, note=describe(state)[:44])
            for name, picture, describe in TRACKED
        ]
    page = list_page("fix_what", t("fixing.what"), [], options)
    page.offer(OK, t("key_label.done"), GoBack())
    field = yield from page
    if not field:
        return "box", None
    return field, (yield from _ASK[field](state, t("tracked." + field)))


def _ask_taken(state: Raid, title: str) -> "Flow[list[str]]":
    return ask_any_of(title, [(token_name(token), token) for token in TOKENS], state.taken, len(TOKENS))


def _ask_seat(state: Raid, title: str) -> "Flow[int]":
    seats = [Option(seat_name(seat), seat, seat_picture(seat)) for seat in range(state.players)]
    return iter(list_page("fix_seat", title, [], seats))


def _ask_extra(state: Raid, title: str) -> "Flow[bool]":
    answers = [Option(t("fixing.yes"), True, pictures.TICK), Option(t("fixing.no"), False, pictures.CROSS)]
    return iter(list_page("fix_list", title, [], answers))


def _ask_turn(state: Raid, title: str) -> "Flow[int]":
    return (yield from ask_number("fix_number", title, [], 1, 99)) - state.turn


_ASK: "dict[Field, Callable[[Raid, str], Flow[object]]]" = {
    "taken": _ask_taken,
    "seat": _ask_seat,
    "extra": _ask_extra,
    "missed_turns": _ask_turn,
}
