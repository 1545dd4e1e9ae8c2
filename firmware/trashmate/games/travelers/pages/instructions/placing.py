"""Where the pending instructions go: on the page that is about to be shown, or on a sheet before it."""

from trashmate.ui.blocks import GAP, height_of
from trashmate.ui.text import t

from .fitting import fitting
from .kinds import is_order, is_whole_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import BasePage

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction
    from ...types import HikeSession


def place_instructions(session: "HikeSession", page: "BasePage | None") -> "tuple[Sheet | None, int]":
    """Puts them on the page, or gives a sheet. Also gives how many instructions that deals with.

    There is no page once the game is over.
    """
    state = session.state
    first = state.pending()[0]
    # A page that only shows how things are, or that brings news, does no harm when it is shown again.
    harmless = is_whole_page(first) or (_has_own_page(state, first) and not is_order(state, first))
    return _repeat(state, page) if session.repeating and not harmless else _tell(state, page)


def _has_own_page(state: "Hike", instruction: "Instruction") -> bool:
    return is_whole_page(instruction) or bool(instruction.get("is_new") and state.layout)


def _repeat(state: "Hike", page: "BasePage | None") -> "tuple[Sheet | None, int]":
    from .reminder import reminder

    pending = state.pending()
    count = ([is_whole_page(instruction) for instruction in pending] + [True]).index(True)
    blocks = reminder(state, pending[:count], page)
    has_orders = any(is_order(state, instruction) for instruction in pending[:count])
    if not page or count < len(pending) or height_of(blocks) > page.room():
        title = t("instruction.check_title" if has_orders else "news.title")
        return ("check_table", title, reminder(state, pending[:count], None)), count
    page.foreseen = page.foreseen and not (blocks and has_orders)
    _put_on(page, blocks)
    return None, count


def _tell(state: "Hike", page: "BasePage | None") -> "tuple[Sheet | None, int]":
    pending = state.pending()
    count = ([_has_own_page(state, instruction) for instruction in pending] + [True]).index(True)
    if not count:
        from .whole_pages import WHOLE_PAGES

        return WHOLE_PAGES[pending[0]["kind"]](state, pending[0]), 1
    if not page or count < len(pending):
        return _first_sheet(state, pending[:count])
    orders = [instruction for instruction in pending if is_order(state, instruction)]
    blocks = fitting(state, pending, page.room())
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
    from .sheet import first_sheet

    return first_sheet(state, pending)
