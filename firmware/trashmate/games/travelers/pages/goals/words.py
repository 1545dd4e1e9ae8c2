"""The names of goal cards, solutions and needs."""

from trashmate.ui import pictures
from trashmate.ui.text import find, t

from ...rules.board import RING
from ...rules.goal_cards import CUBE_NEEDS, SOLUTIONS, goals_ready

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.hike import Hike

_LONGEST_TITLE = 22


def card_title(name: str) -> str:
    """The rulebook's cards have titles. Any other is shown by the name that its owner gave it."""
    if name.startswith("card") and name[4:].isdigit():
        return t("card.numbered", name[4:])
    return find("card." + name) or name.replace("_", " ")[:_LONGEST_TITLE]


def solution_picture(solution: str) -> int:
    return pictures.ACTIVISM + SOLUTIONS.index(solution) if solution in SOLUTIONS else pictures.MONITORING


def solution_in(state: "Hike", region: int) -> tuple[str, str]:
    """The words for the solution in a region, and its name."""
    solution = state.layout[RING.index(region)]
    return t("solution." + solution), solution


def goal_on_offer(state: "Hike") -> tuple[str, str] | None:
    for card in goals_ready(state):
        return card.name, t("goals.claim", card_title(card.name), card.points)
    return None


_PICTURES = {
    "art": pictures.ART,
    "animals": pictures.TURTLE,
    "same": pictures.IDEAS,
    "different": pictures.IDEAS,
}


def need_picture(need: str) -> int:
    return pictures.BACKPACK if need in CUBE_NEEDS else _PICTURES.get(need) or solution_picture(need)
