"""Undo and Redo. Players may act on any list that they see, so each one covers all those before it."""

from trashmate.engine.rules import Illegal
from trashmate.flows.ask import Option, list_page, story
from trashmate.flows.entry import enter
from trashmate.flows.sheets import read_sheets
from trashmate.storage import undo
from trashmate.ui import pictures
from trashmate.ui.blocks import line, small_print
from trashmate.ui.keys import BLUE, GREEN, RED
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeGame, SomeSession
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow, Page

# Among the things to put back: the table has played a turn that I do not know, and all must be listed.
_AHEAD = ">"
_ALL = "*"


def show_undo(
    context: "Context", game: "SomeGame", session: "SomeSession", by_back: bool = False
) -> "Flow[None]":
    """If the game was left with the list on the screen, it opens on that list again."""
    notes = session.notes
    try:
        if not (notes["undo"] or (by_back and undo.take_back_answer(session))):
            options = _how_far(session)
            choice = yield from enter(lambda: iter(list_page("undo", t("undoing.how"), [], options)))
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
            blocks = blocks or story(pictures.TICK, t("undoing.nothing"))
            title = t("undoing.at", session.state.turn_number())
            choice = yield from enter(lambda: _read_list(session, title, blocks))
            blocks.clear()  # The next move reads a turn's file, and is slow in a crowded heap.
            if choice is None and undo.is_behind_table(session):
                choice = "redo"  # BACK is a way out of most pages, so here it undoes the undo.
            elif choice is None and notes["to_put_back"] not in ([], [_AHEAD]):
                context.refusal = "refusal.work_first"
                continue
        if choice in (None, "done"):
            if notes["to_put_back"] != [_AHEAD] or session.state.catching_up:
                notes["to_put_back"] = []
            undo.finish(session)
        else:
            _move(context, session, str(choice))


def _to_put_back(game: "SomeGame", session: "SomeSession") -> "list[Block]":
    state, listed = session.state, session.notes["to_put_back"]
    if not state.turn:
        return []
    on_table = undo.position_on_table(session)
    if on_table and on_table.catching_up and not listed:
        listed.append(_AHEAD)
    untouched = listed == [_AHEAD]
    if state.catching_up:  # The table stays at the end of a turn that is being caught up.
        if untouched:
            return []
        listed[:] = [_ALL]
        return [line(pictures.CLOCK, t("undoing.as_played"))]
    if untouched and on_table and on_table.turn == state.turn:
        return story(pictures.CLOCK, t("undoing.leave_table"), t("undoing.catch_up_again"))
    if untouched or not on_table:
        listed[:] = [_ALL]
    blocks = game.position(session, on_table or state)
    return [small_print(t("undoing.put_back"))] + blocks if blocks else []


def _how_far(session: "SomeSession") -> "list[Option[str] | None]":
    """Raises Illegal if there is nothing to undo or redo."""
    redo = None
    if undo.can_redo(session):
        redo = Option(t("undoing.redo_again"), "redo", pictures.FLIP, note=t("undoing.redo_is"))
    try:
        last, answer = undo.last_kinds(session)
    except Illegal as error:
        if not redo:
            raise
        refused = Refusal(error.args[0])
        return [
            Option(t("undoing.a_step"), refused, pictures.UNDO),
            Option(t("undoing.a_turn"), refused, pictures.CLOCK),
            redo,
        ]
    return [
        Option(t("undoing.a_step"), "step", pictures.UNDO, note=t("undone." + last)),
        Option(t("undoing.a_turn"), "turn", pictures.CLOCK, note=t("undoing.same_chance")),
        redo,
        Option(t("undoing.correct_it"), "ask_it_again", pictures.WRENCH, note=t("undone." + answer))
        if answer
        else None,
    ]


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
        elif choice == "ask_it_again":
            undo.take_back_answer(session, asked=True)
        else:
            undo.undo(session, whole_turn=choice == "turn")
    except Illegal as error:
        context.refusal = error.args[0]
