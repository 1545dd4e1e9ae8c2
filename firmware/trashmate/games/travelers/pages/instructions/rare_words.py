"""The words of instructions that most turns lack, and so need not stay loaded."""

from trashmate.ui.text import t

from ..widgets.words import SHAPES, region_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.hike import Hike
    from ...rules.instructions import Instruction

_EASY_POINTS = 15  # A goal that is worth more is a hard one.
_GOALS_TO_TURN_UP = (8, 7)  # What the hard deck and the easy deck hold after the set-up.


def rare_sentence(state: "Hike", instruction: "Instruction", text: str) -> str:
    """Empty if the kind's own `text` will do."""
    kind = instruction["kind"]
    if kind == "claimed":
        return (
            _goal_order(state, instruction)
            if text.startswith("instruction.")
            else _goal_news(state, instruction)
        )
    if kind == "scored":
        return t("news." + instruction["name"], instruction["points"])
    if text == "instruction.built" and state.on_screen:
        return t(
            "instruction.art_figure", SHAPES[instruction["cubes"][0]], region_name(instruction["region"])
        )
    if kind == "cleanup_empty" and not state.variant.follows_land:
        return t("instruction.cleanup_empty_light")
    return ""


def _goal_order(state: "Hike", instruction: "Instruction") -> str:
    is_easy = instruction["points"] <= _EASY_POINTS
    taken = len([points for points in state.goals if (points <= _EASY_POINTS) == is_easy])
    if taken > _GOALS_TO_TURN_UP[is_easy]:
        return t("instruction.claimed_last", instruction["points"])
    return t("instruction.claimed_easy" if is_easy else "instruction.claimed_hard", instruction["points"])


def _goal_news(state: "Hike", instruction: "Instruction") -> str:
    if "name" not in instruction:
        return t("news.goal", instruction["points"])
    from ..goals.words import card_title

    return t(
        "news.claimed_card", card_title(instruction["name"], state.box["goal_cards"]), instruction["points"]
    )
