"""The whole position, for putting the game away and laying it out again."""

from trashmate.flows.entry import enter
from trashmate.flows.sheets import read_sheets
from trashmate.ui import pictures
from trashmate.ui.blocks import banner, line
from trashmate.ui.font import MEDIUM
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeGame, SomeSession
    from trashmate.ui.page import Flow


def pack_up(context: "Context", game: "SomeGame", session: "SomeSession") -> "Flow[None]":
    state = session.state
    saved = context.save_now()
    first = (
        line(pictures.SAVE, t("packing.saved", state.turn_number()))
        if saved
        else banner(t("packing.unsaved"), MEDIUM)
    )
    blocks = [first] + game.position(session, None) + game.packing_advice(state)

    def read_all() -> "Flow[bool]":
        yield from read_sheets("pack_up", t("packing.title"), blocks, lambda page: None)
        return True

    if (yield from enter(read_all)):
        state.forget_instructions()
        session.repeating = False
        session.touch(commit=True)
