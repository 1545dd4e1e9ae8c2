"""The rarer goals: a value that the goal page lacks, and the font goals."""

from trashmate.flows.ask import Option, confirm, pick
from trashmate.ui import pictures
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

from ...rules.goals import FONT_CUBES, FONT_POINTS
from ..widgets.words import SHAPES
from .points import ask_points
from .shares import ask_shares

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
    if isinstance(choice, int) and state.goal_tracking:
        from .claim import ask_card_worth

        return (yield from ask_card_worth(state, choice))
    if isinstance(choice, int):
        return "goal", choice
    return (yield from _ask_font(title, state, choice)) if isinstance(choice, str) else choice


def _ask_font(title: str, state: "Hike", colour: str) -> "Flow[Answer]":
    card = "font_red" if colour == "R" else "font_yellow"
    if state.goal_tracking and card in state.showing:
        from .claim import ask_claim

        return (yield from ask_claim(state, card))
    if colour in state.fonts or card in state.claimed:
        yield from confirm("font_again", pictures.LETTERS, t("goals.font_again"), t("question.really"))
    picture = pictures.BAG if colour == "R" else pictures.ASHTRAY
    yield from confirm("font_solution", picture, t("goals.font_needs_" + colour), t("goals.font_found"))
    font: list[object] = [colour, (yield from ask_shares(title, state, colour, FONT_CUBES))]
    return "font", font
