"""The rarer goals: a value that the goal page lacks, and the font goals."""

from trashmate.flows.ask import Option, confirm, pick
from trashmate.flows.numbers import ask_number
from trashmate.ui import pictures
from trashmate.ui.blocks import headline
from trashmate.ui.font import LARGE
from trashmate.ui.page import Refusal
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ...rules.goals import FONT_CUBES, FONT_POINTS
from ..widgets.words import SHAPES
from .points import ask_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Errand
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import Answer


def ask_other_goal(
    title: str, state: "Hike", values: list[int], track_goals: "Errand", finish: "Answer | None"
) -> "Flow[Answer | Errand]":
    options: list[Option[int | str | Answer | Errand]] = [
        Option(t("goals.points", points), points, pictures.TARGET) for points in values
    ]
    for colour in ("R", "Y"):
        enough = "".join(state.backpacks).count(colour) >= FONT_CUBES
        label = t("goals.font", SHAPES[colour] + str(FONT_CUBES))
        options.append(
            Option(label, colour if enough else Refusal("refusal.font"), pictures.LETTERS, str(FONT_POINTS))
        )
    options.append(Option(t("goals.another_value"), "number", pictures.HELP))
    if not (state.goal_tracking or state.variant.lesson):
        options.append(Option(t("goals.track"), track_goals, pictures.CARD))
    if finish:
        options.append(Option(t("goals.finish_anyway"), finish, pictures.SUMMIT))
    choice = yield from pick("other_goal", title, [], options)
    if choice == "number":
        choice = yield from ask_points(title)
    if isinstance(choice, int):
        return "goal", choice
    return (yield from _ask_font(title, state, choice)) if isinstance(choice, str) else choice


def _ask_font(title: str, state: "Hike", colour: str) -> "Flow[Answer]":
    if colour in state.fonts:
        yield from confirm("font_again", pictures.LETTERS, t("goals.font_again"), t("question.really"))
    picture = pictures.BAG if colour == "R" else pictures.ASHTRAY
    yield from confirm("font_solution", picture, t("goals.font_needs_" + colour), t("goals.font_found"))
    held = [backpack.count(colour) for backpack in state.backpacks]
    shares: list[int] = []
    for seat in range(state.players):
        owed = FONT_CUBES - sum(shares)
        low, high = max(owed - sum(held[seat + 1 :]), 0), min(owed, held[seat])
        above = [headline(t("goals.share", seat_name(seat), SHAPES[colour]), LARGE)]
        if low < high:
            low = yield from ask_number("font_share", title, above, low, high)
        shares.append(low)
    font: list[object] = [colour, shares]
    return "font", font
