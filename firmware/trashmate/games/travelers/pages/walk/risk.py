"""The warning on the check screen. Few turns need it, so it loads on demand."""

from trashmate.ui.blocks import strip
from trashmate.ui.font import LARGE, MEDIUM, SMALL
from trashmate.ui.pen import BLACK, WHITE
from trashmate.ui.text import t

from ...rules.forecast import DEPENDS, LOST, SAFE, Forecast, dive_danger
from ...rules.rescue import ngo_helps
from ...rules.sea import rolls_due

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.pen import Pen


def risk_block(forecast: Forecast, verdicts: list[int]) -> "Block | None":
    """None if, after all, nothing can go wrong, as with several rolls that can fill no track."""
    risk, odds = _risk(forecast, verdicts)
    if not risk:
        return None
    helps = forecast.state.ngo_could_finish() or (
        (forecast.cause or LOST in verdicts) and ngo_helps(forecast, verdicts)
    )
    faces = [(str(face), verdict) for face, verdict in enumerate(verdicts, 1)] if len(verdicts) > 1 else []
    return strip(78, _paint_risk, risk, odds, t("danger.ngo") if helps else "", tuple(faces))


def _risk(forecast: Forecast, verdicts: list[int]) -> tuple[str, str]:
    """What would go wrong, and how likely that is."""
    state = forecast.state
    lost, unsure, rolls = verdicts.count(LOST), verdicts.count(DEPENDS), rolls_due(state)
    if forecast.cause and lost == len(verdicts):
        return t("danger.certain_" + forecast.cause), t("danger.you_lose")
    if state.falls_short():
        return t("danger.summit_too_soon"), t("danger.you_lose")
    danger = "would_" + forecast.cause if forecast.cause else dive_danger(state, rolls)
    if not (danger and lost + unsure):
        return "", ""
    if rolls > 1:
        odds = t("danger.first_roll", lost) if lost else t("danger.rolls", rolls)
    elif rolls:
        odds = t("danger.up_to" if unsure else "danger.chance", lost + unsure)
    else:
        odds = t("danger.it_depends")
    return t("danger." + danger), odds


def _paint_risk(pen: "Pen", risk: str, odds: str, rescue: str, faces: tuple[tuple[str, int], ...]) -> None:
    """A face that loses is filled, one that may lose is thickly framed, and a safe one thinly."""
    pen.blacken()
    room = pen.width - (112 if faces else 16)
    top = 5 if rescue else 14
    pen.write(risk, MEDIUM if faces else LARGE, 8, top + 3 * bool(faces), room)
    pen.write(odds, SMALL, 8, top + 29, room)
    pen.write(rescue, SMALL, 8, top + 48, room)
    for index, (face, verdict) in enumerate(faces):
        x, y = room + 12 + index % 3 * 32, 8 + index // 3 * 32
        pen.ink = WHITE
        if verdict == LOST:
            pen.rounded(x, y, 30, 30)
            pen.ink = BLACK
        else:
            pen.outline(x, y, 30, 30, 1 if verdict == SAFE else 4)
        pen.write("×" if verdict == LOST else face, MEDIUM, x + 10, y + 4, 16)
