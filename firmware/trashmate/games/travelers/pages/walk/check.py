"""The check screen: the board after the walk, and the risk before the walk is final."""

from trashmate.flows.ask import confirm
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, WAVES, columns, line, prompt, small_print, strip
from trashmate.ui.font import LARGE, MEDIUM, SMALL
from trashmate.ui.keys import BACK, DIVE, OK
from trashmate.ui.page import GoBack, Page, Refusal, cap
from trashmate.ui.pen import BLACK, WHITE
from trashmate.ui.picture_file import ICON
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ...rules.forecast import DEPENDS, LOST, SAFE, Forecast, dive_danger, strands_everyone
from ...rules.sea import rolls_due, whale_beach
from ..widgets.board import board
from ..widgets.gauges import gauges
from ..widgets.words import shapes
from .walk import volunteers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow
    from trashmate.ui.pen import Pen

    from ...rules.hike import Hike
    from ...types import Answer


def ask_check(state: "Hike") -> "Flow[Answer]":
    forecast = Forecast(state)
    verdicts = forecast.verdicts()
    body = board(state, in_walk=True) + [
        WAVES,
        gauges(state, forecast.to_sea, forecast.losing_colours()),
        GAP,
    ]
    risk, odds = _risk(forecast, verdicts)
    if risk:
        from ...rules.rescue import ngo_helps

        helps = state.ngo_could_finish() or (
            (forecast.cause or LOST in verdicts) and ngo_helps(forecast, verdicts)
        )
        faces = (
            tuple([(str(face), verdict) for face, verdict in enumerate(verdicts, 1)])
            if len(verdicts) > 1
            else ()
        )
        body.append(strip(78, _paint_risk, risk, odds, t("danger.ngo") if helps else "", faces))
    elif state.variant.picture_keys:
        body += [prompt(pictures.EYES, t("walking.same_board")), GAP]
    else:
        body += (_faces(state) if len(verdicts) > 1 else [volunteers(state)]) + [GAP]
        if state.collected and not state.on_screen:
            body += [
                line(
                    pictures.BACKPACK, t("walking.collected", seat_name(state.seat), shapes(state.collected))
                ),
                GAP,
            ]
    page: Page[bool] = Page("check", t("walking.sure" if state.on_screen else "walking.check"), body)
    for key in range(1, DIVE + 1):
        page.offer(key, "", Refusal("refusal.all_placed"), in_foot=False)
    page.offer(OK, t("walking.roll" if len(verdicts) > 1 else "key_label.go_on"), True)
    page.foot.append((cap(BACK), t("walking.one_back")))
    yield from page
    if strands_everyone(state):
        yield from confirm(
            "stranded", pictures.WARNING, t("walking.stranded"), t("question.really"), GoBack()
        )
    return "check", True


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


def _paint_face(pen: "Pen", words: str, face: int, sight: int, eaten: str) -> None:
    """`words` are for screen readers."""
    pen.picture(pictures.DIE_1 + face - 1, ICON, 3, 3)
    pen.picture(sight, ICON, 26, 3)
    pen.write(eaten, MEDIUM, 47, 3, pen.width - 47)


def _faces(state: "Hike") -> "list[Block]":
    """What each face of the die would bring: the whale, with how many cubes it would eat, or lost gear."""
    cells = []
    for face in range(1, 7):
        region = whale_beach(state, face)
        if region:
            meals = state.meals(state.land[region])
            eaten = str(len(meals[0]) if meals else 0)
            cells.append((f"{face}: " + t("tracked.whale"), face, pictures.WHALE, eaten))
        else:
            cells.append((f"{face}: " + t("tracked.gear"), face, pictures.GEAR, ""))
    return [small_print(t("walking.faces")), columns(26, _paint_face, cells)]
