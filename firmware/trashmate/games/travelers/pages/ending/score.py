"""A score as a row of pictures."""

from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, WAVES, figures, headline, scene
from trashmate.ui.font import HUGE, LARGE, MEDIUM
from trashmate.ui.text import t

from ...rules import awareness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block

_PICTURES = {
    "summit": pictures.SUMMIT, "goals": pictures.TARGET, "art": pictures.ART, "saved": pictures.TURTLE,
    "endangered": pictures.WARNING, "monitoring": pictures.MONITORING, "solutions": pictures.IDEAS,
}  # fmt: skip


def itemised(lines: list[tuple[str, int, int]]) -> "Block":
    return figures(
        [(_PICTURES[name], str(points), t(f"scoring.{name}_count", count)) for name, count, points in lines]
    )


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
