"""The whole position, for putting the game away and laying it out again."""

from trashmate.flows.ask import Option, list_page
from trashmate.flows.entry import enter
from trashmate.flows.sheets import into_sheets, read_sheets
from trashmate.ui import pictures
from trashmate.ui.blocks import BODY_HEIGHT, banner, height_of, line, prompt
from trashmate.ui.font import MEDIUM
from trashmate.ui.keys import OK
from trashmate.ui.text import find, t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeGame, SomeSession
    from trashmate.ui.page import Flow


def pack_up(context: "Context", game: "SomeGame", session: "SomeSession") -> "Flow[None]":
    state = session.state
    saved = context.save_now()
    # Players may clear the table, and switch off, at any sheet. This is saved while the first one is drawn.
    session.notes["packed_away"] = not session.rules.description.lesson
    session.touch(commit=True)
    blocks = ([] if saved else [banner(t("packing.unsaved"), MEDIUM)]) + game.packing_advice(state)
    if blocks:  # The board starts a new sheet, so that it is not cut in two.
        blocks.append((BODY_HEIGHT - height_of(into_sheets(blocks)[-1]), ()))
    blocks += game.position(session, None)
    if saved:
        blocks.append(line(pictures.SAVE, t("packing.saved", state.turn_number())))
    yield from enter(lambda: read_sheets("pack_up", t("packing.title"), blocks, lambda page: None))


def offer_to_lay_out(game: "SomeGame", session: "SomeSession") -> "Flow[None]":
    state = session.state
    options = [
        Option(t("packing.lay_out"), True, pictures.BOX),
        Option(t("packing.still_out"), False, pictures.TICK),
    ]

    def ask() -> "Flow[bool]":
        page = list_page(
            "packed_away", t("packing.title"), [prompt(pictures.SAVE, t("packing.packed"))], options
        )
        page.offer(OK, t("packing.lay_out"), True, in_foot=False)
        if not (yield from page):
            return False
        the_rest = find("packing.the_rest_" + session.name) or t("packing.the_rest")
        blocks = game.position(session, None) + [line(pictures.BOX, the_rest)]
        title = t("packing.lay_out_title", state.turn_number())
        yield from read_sheets("lay_out_again", title, blocks, lambda page: None)
        return True

    if (yield from enter(ask)):
        state.forget_instructions()
        session.repeating = False
        session.notes["to_put_back"] = []
    session.notes["packed_away"] = False
    session.touch(commit=True)
