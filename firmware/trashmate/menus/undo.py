"""Undo and Redo, with one list of what to put back for the whole way."""

from trashmate.engine.rules import Illegal
from trashmate.flows.ask import Option, list_page, story
from trashmate.flows.entry import enter
from trashmate.flows.sheets import read_sheets
from trashmate.storage import undo
from trashmate.ui import pictures
from trashmate.ui.blocks import small_print
from trashmate.ui.keys import BLUE, GREEN, RED
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeGame, SomeSession
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow, Page


def show_undo(
    context: "Context", game: "SomeGame", session: "SomeSession", by_back: bool = False
) -> "Flow[None]":
    """If the game was left with the list on the screen, it opens on that list again."""
    notes = session.notes
    try:
        if not (notes["undo"] or (by_back and undo.take_back_answer(session))):
            last = undo.last_kind(session)
            choice = yield from enter(lambda: _ask_how_far(last))
            if not choice:
                return
            _move(context, session, choice)
    except Illegal as error:
        context.refusal = error.args[0]
        return
    while notes["undo"]:
        choice = None
        blocks = _to_put_back(game, session)
        if blocks or not notes["by_back"]:
            blocks = (
                [small_print(t("undoing.put_back"))] + blocks
                if blocks
                else story(pictures.TICK, t("undoing.nothing"))
            )
            title = t("undoing.at", session.state.turn_number())
            choice = yield from enter(lambda: _read_list(session, title, blocks))
            if choice is None:  # BACK is a way out of most pages, so here it undoes the undo.
                choice = "redo" if undo.can_redo(session) else "done"
        if choice in (None, "done"):
            undo.finish(session)
        else:
            _move(context, session, str(choice))


def _to_put_back(game: "SomeGame", session: "SomeSession") -> "list[Block]":
    if not session.state.turn or session.state.catching_up:
        return []  # While a turn is being caught up, the table stays at its end.
    on_table = undo.position_on_table(session)
    return game.position(session, None if on_table and on_table.catching_up else on_table)


def _ask_how_far(last_kind: str) -> "Flow[str]":
    options = [
        Option(t("undoing.a_step"), "step", pictures.UNDO, note=t("undone." + last_kind)),
        Option(t("undoing.a_turn"), "turn", pictures.CLOCK, note=t("undoing.same_chance")),
    ]
    return iter(list_page("undo", t("undoing.how"), [], options))


def _read_list(session: "SomeSession", title: str, blocks: "list[Block]") -> "Flow[str]":
    def add_keys(page: "Page[str | None]") -> None:
        if not session.notes["by_back"]:
            page.offer(RED, t("undoing.step_key"), "step")
            page.offer(GREEN, t("undoing.turn_key"), "turn")
        if undo.can_redo(session):
            page.offer(BLUE, t("undoing.redo"), "redo")

    return (yield from read_sheets("put_back", title, blocks, add_keys)) or "done"


def _move(context: "Context", session: "SomeSession", choice: str) -> None:
    try:
        if choice == "redo":
            undo.redo(session)
        else:
            undo.undo(session, whole_turn=choice == "turn")
    except Illegal as error:
        context.refusal = error.args[0]
