"""Reading what happened in earlier turns."""

from trashmate.flows.ask import story
from trashmate.flows.entry import enter
from trashmate.flows.sheets import read_sheets
from trashmate.ui import pictures
from trashmate.ui.keys import GREEN, RED
from trashmate.ui.page import Refusal
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import SomeGame, SomeSession
    from trashmate.ui.page import Flow, Page

_EARLIER = -1
_LATER = 1


def show_history(game: "SomeGame", session: "SomeSession") -> "Flow[None]":
    session.file_finished_turns()
    newest = number = session.state.turn
    links = {newest - 1: session.turn.link}  # Each turn's file is known by the next one's link.
    if number > 1 and not session.turn.choices:
        number -= 1
    while True:
        turn = session.open_turn() if number == newest else session.files.read(number, links[number])
        title, blocks = t("history.title", number), story(pictures.WARNING, t("undoing.no_history"))
        if turn:
            links[number - 1] = turn.link
            before = session.restore(turn.opening)
            title = t("history.turn", before.turn_number(), seat_name(before.seat))
            blocks = game.what_happened(before, turn, session.replayed(turn, len(turn.choices))[0])
            blocks = blocks or story(pictures.HOURGLASS, t("history.nothing"))

        def add_keys(page: "Page[int | None]") -> None:
            has_earlier = bool(number > 1 and turn and turn.link)
            earlier = _EARLIER if has_earlier else Refusal("undoing.at_start")
            page.offer(RED, t("history.earlier_key"), earlier, in_foot=has_earlier)
            if number < newest:
                page.offer(GREEN, t("history.later_key"), _LATER)

        step = yield from enter(lambda: read_sheets("history", title, blocks, add_keys))
        if not step:
            return
        number += step
