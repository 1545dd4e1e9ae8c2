"""The words of instructions that most turns lack, and so need not stay loaded."""

from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction, Kind

_EASY_POINTS = 15  # A goal that is worth more is a hard one.
_GOALS_TO_TURN_UP = (8, 7)  # What the hard deck and the easy deck hold after the set-up.


def _claimed(state: "Hike", instruction: "Instruction", text: str) -> str:
    return (
        _goal_order(state, instruction) if text.startswith("instruction.") else _goal_news(state, instruction)
    )


def _scored(state: "Hike", instruction: "Instruction", text: str) -> str:
    return t("news." + instruction["name"], instruction["points"])


def _empty_cleanup(state: "Hike", instruction: "Instruction", text: str) -> str:
    return "" if state.variant.follows_land else t("instruction.cleanup_empty_light")


# Each gives "" if the kind's own text will do.
RARE_WORDS: "dict[Kind, Callable[[Hike, Instruction, str], str]]" = {
    "claimed": _claimed,
    "scored": _scored,
    "cleanup_empty": _empty_cleanup,
}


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
