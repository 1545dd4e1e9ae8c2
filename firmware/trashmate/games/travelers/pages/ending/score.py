"""A score as a row of pictures."""

from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, WAVES, columns, headline, scene
from trashmate.ui.font import FONTS, HUGE, LARGE, MEDIUM, SMALL
from trashmate.ui.pen import CENTRE
from trashmate.ui.picture_file import BADGE
from trashmate.ui.text import t

from ...rules import awareness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.pen import Pen

_PICTURES = {
    "summit": pictures.SUMMIT, "goals": pictures.TARGET, "art": pictures.ART, "saved": pictures.TURTLE,
    "endangered": pictures.WARNING, "monitoring": pictures.MONITORING, "solutions": pictures.IDEAS,
}  # fmt: skip


def _paint_item(pen: "Pen", picture: int, points: str, label: str, count: str) -> None:
    left = (pen.width - BADGE - FONTS[SMALL].width(count)) // 2
    pen.picture(picture, BADGE, left, 0)
    pen.write(count, SMALL, left + BADGE, 10, pen.width - left - BADGE)
    pen.centre(points, LARGE, BADGE)
    pen.write(label, SMALL, 0, pen.height - 18, pen.width, CENTRE)


def itemised(lines: list[tuple[str, int, int]]) -> "Block":
    """The count stands beside its picture, which leaves a column's whole width for the name."""
    items = [
        (
            _PICTURES[name],
            str(points),
            t(f"scoring.{name}_count"),
            "" if name in ("summit", "goals") else f"×{count}",
        )
        for name, count, points in lines
    ]
    return columns(BADGE + 46, _paint_item, items)


def against_target(lines: list[tuple[str, int, int]], players: int, final: bool) -> "list[Block]":
    score, target = awareness.total(lines), awareness.target(players)
    if score >= target:
        top = scene(
            pictures.SUMMIT, t("scoring.won" if final else "scoring.enough"), size=HUGE if final else LARGE
        )
    else:
        top = scene(
            pictures.HOURGLASS, t("scoring.short" if final else "scoring.needed", target - score), size=LARGE
        )
    total = headline(t("scoring.of", score, target), HUGE if top[0] <= 108 else MEDIUM)
    return [GAP, top, total, WAVES, GAP, itemised(lines), GAP]
