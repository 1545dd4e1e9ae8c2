"""Who gives the cubes that a goal costs."""

from trashmate.flows.numbers import ask_number
from trashmate.ui.blocks import headline
from trashmate.ui.font import LARGE
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ..widgets.words import SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike


def ask_shares(title: str, state: "Hike", colour: str, owed: int) -> "Flow[list[int]]":
    """A seat is asked only if it has a choice."""
    held = [backpack.count(colour) for backpack in state.backpacks]
    shares: list[int] = []
    for seat in range(state.players):
        left = owed - sum(shares)
        low, high = max(left - sum(held[seat + 1 :]), 0), min(left, held[seat])
        above = [headline(t("goals.share", seat_name(seat), SHAPES[colour]), LARGE)]
        if low < high:
            low = yield from ask_number("font_share", title, above, low, high)
        shares.append(low)
    return shares
