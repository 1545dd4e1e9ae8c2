"""Piles of cubes side by side, such as the four event cards."""

from trashmate.ui.blocks import columns
from trashmate.ui.font import HUGE, LARGE, MEDIUM, SMALL

from .words import shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.pen import Pen

TALL = 86
SHORT = 36


def _paint_pile(pen: "Pen", label: str, upper: str, lower: str, current: bool) -> None:
    if current:
        pen.outline(1, 1, pen.width - 2, pen.height - 2, 3)
    else:
        pen.border()
    pen.centre(label, SMALL, pen.height - 21)
    if lower:
        pen.centre(upper, HUGE, 3)
        pen.centre(lower, HUGE, 41)
    elif pen.height >= TALL:
        pen.centre(upper, HUGE, 22)
    else:
        pen.centre(upper, LARGE if pen.height - 18 * bool(label) >= SHORT - 4 else MEDIUM, 3)


def piles_row(
    piles: list[str], height: int, labels: list[str] | None = None, current: int | None = None
) -> "Block":
    """In a TALL row, the cubes can be read from across the table."""
    cells = []
    for index, pile in enumerate(piles):
        cut = 2 if height >= TALL and len(pile) <= 4 else len(pile)
        cells.append(
            (labels[index] if labels else "", shapes(pile[:cut]), shapes(pile[cut:]), index == current)
        )
    return columns(height, _paint_pile, cells)
