"""Where the pending instructions go: on the page that is about to be shown, or on a sheet before it."""

from trashmate.ui.blocks import BODY_HEIGHT, GAP, height_of, scene
from trashmate.ui.picture_file import FIGURE, POSTER
from trashmate.ui.text import find, t

from .fitting import fitting
from .kinds import instruction_picture, is_order, is_whole_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import BasePage

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction
    from ...types import HikeSession


def place_instructions(session: "HikeSession", page: "BasePage") -> "tuple[Sheet | None, int]":
    """Puts them on the page, or gives a sheet. Also gives how many instructions that deals with."""
    state = session.state
    first = state.pending()[0]
    # A page that only shows how things are, or that brings news, does no harm when it is shown again.
    harmless = is_whole_page(first) or (_has_own_page(state, first) and not is_order(state, first))
    return _repeat(state, page) if session.repeating and not harmless else _tell(state, page)


def _has_own_page(state: "Hike", instruction: "Instruction") -> bool:
    return is_whole_page(instruction) or bool(instruction.get("is_new") and state.layout)


def _repeat(state: "Hike", page: "BasePage") -> "tuple[Sheet | None, int]":
    from .reminder import reminder

    pending = state.pending()
    count = ([is_whole_page(instruction) for instruction in pending] + [True]).index(True)
    blocks = reminder(state, pending[:count], page)
    if count < len(pending) or height_of(blocks) > page.room():
        return ("check_table", t("instruction.check_title"), reminder(state, pending[:count], None)), count
    page.foreseen = page.foreseen and not blocks
    _put_on(page, blocks)
    return None, count


def _tell(state: "Hike", page: "BasePage") -> "tuple[Sheet | None, int]":
    pending = state.pending()
    count = ([_has_own_page(state, instruction) for instruction in pending] + [True]).index(True)
    if not count:
        from .whole_pages import WHOLE_PAGES

        return WHOLE_PAGES[pending[0]["kind"]](state, pending[0]), 1
    if count < len(pending):
        return _first_sheet(state, pending[:count])
    orders = [instruction for instruction in pending if is_order(state, instruction)]
    blocks = fitting(state, pending, page.room())
    if blocks is None and len(orders) < count:  # News gives way before it would cost a sheet.
        blocks = fitting(state, orders, page.room())
    if blocks is None:
        return _first_sheet(state, pending)
    # A player who is keying blind would miss these. The Traveler's cubes were shown with the token.
    page.foreseen = page.foreseen and all(order["kind"] == "took" for order in orders)
    _put_on(page, blocks)
    return None, count


def _put_on(page: "BasePage", blocks: "list[Block]") -> None:
    at = page.body.index(GAP, 1) + 1 if GAP in page.body[1:] else 0
    page.body[at:at] = blocks + [GAP] * bool(at and blocks)


def _first_sheet(state: "Hike", pending: "list[Instruction]") -> "tuple[Sheet, int]":
    """As many as fit. The end of the turn is kept together, for the screen that stays up."""
    kinds = [instruction["kind"] for instruction in pending]
    count = kinds.index("slide") if "slide" in kinds[1:] else len(pending)
    while (fitted := fitting(state, pending[:count], BODY_HEIGHT)) is None and count > 1:
        count -= 1
    orders = [instruction for instruction in pending[:count] if is_order(state, instruction)]
    blocks = fitted or []
    room = BODY_HEIGHT - height_of(blocks)
    if orders and room > FIGURE + 16:
        headline = find("headline." + orders[0]["kind"]) or t("instruction.title")
        side = POSTER if room > POSTER + 16 else FIGURE
        blocks.insert(0, scene(instruction_picture(orders[0]), headline, side))
    spaced = [part for block in blocks for part in (GAP, block)] + [GAP]
    return ("work", t("instruction.title"), spaced if orders else []), count
