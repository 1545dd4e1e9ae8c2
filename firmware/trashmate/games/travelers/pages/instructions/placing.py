"""Where the pending instructions go: on the page that is about to be shown, or on a sheet before it."""

from .fitting import fitting, put_on
from .kinds import has_moment, is_order, is_whole_page
from .sheet import first_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet
    from trashmate.ui.page import BasePage

    from ...rules.hike import Hike
    from ...types import HikeSession


def place_instructions(session: "HikeSession", page: "BasePage | None") -> "tuple[Sheet | None, int]":
    """Puts them on the page, or gives a sheet. Also gives how many instructions that deals with.

    There is no page once the game is over.
    """
    state = session.state
    pending = state.pending()
    # A page that only shows how things are, or that brings news, does no harm when it is shown again.
    harmless = is_whole_page(pending[0]) or not any(is_order(state, each) for each in pending)
    if harmless or not session.repeating:
        return _tell(state, page)
    from .reminder import repeat

    return repeat(state, page)


def _tell(state: "Hike", page: "BasePage | None") -> "tuple[Sheet | None, int]":
    pending = state.pending()
    count = ([is_whole_page(instruction) for instruction in pending] + [True]).index(True)
    if not count:
        from .whole_pages import WHOLE_PAGES

        return WHOLE_PAGES[pending[0]["kind"]](state, pending[0]), 1
    room = page.room() if page and count == len(pending) else -1
    if any(has_moment(state, each) for each in pending[:count]):
        from .moments import place_moments

        blocks, sheet = place_moments(state, pending[:count], room)
    else:
        blocks, sheet = fitting(state, pending, room) if room >= 0 else None, None
    if not page or blocks is None:
        return sheet or first_sheet(state, pending[:count])
    # A player who is keying blind would miss these. The Traveler's cubes were shown with the token.
    page.foreseen = page.foreseen and all(each["kind"] == "took" for each in pending if is_order(state, each))
    put_on(page, blocks)
    return None, count
