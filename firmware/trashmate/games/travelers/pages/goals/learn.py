"""Learning a goal card: its name, its points and its needs."""

from trashmate.flows.ask import Option, list_page, pick
from trashmate.flows.numbers import ask_small_number
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, line, prompt
from trashmate.ui.font import SMALL
from trashmate.ui.text import t

from ...rules.goal_cards import NEEDS, SOLUTIONS
from .words import card_title, need_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

# The rulebook gives the points of these cards, but not their needs.
NAMED_CARDS = (
    ("circular", 15),
    ("flow", 15),
    ("refill", 30),
    ("cycle", 40),
    ("hike", 40),
    ("energy", 60),
    ("ocean", 80),
)
_MOST_NEEDS = 6


def need_name(need: str) -> str:
    return t(("solution." if need in SOLUTIONS or need == "monitoring" else "need.") + need)


def unused_name(names: list[str]) -> str:
    return [f"card{number}" for number in range(1, len(names) + 2) if f"card{number}" not in names][0]


def ask_card(name: str, points: int | None) -> "Flow[str]":
    """Gives the card's line. Only the card itself shows its needs, so the device never fills them in."""
    title = card_title(name)
    if points is None:
        from .points import ask_points

        points = yield from ask_points(title)
    needs: list[tuple[str, int]] = []
    while len(needs) < _MOST_NEEDS:
        above = [line(need_picture(need), need_name(need), f"×{count}", SMALL) for need, count in needs]
        options = [
            Option(t("learning.add"), True, pictures.IDEAS),
            Option(
                t("learning.done" if needs else "learning.judged"),
                False,
                pictures.TICK if needs else pictures.EYES,
            ),
        ]
        above = above or [prompt(pictures.CARD, t("learning.how"))]
        if not (yield from list_page("card_needs", title, above, options)):
            break
        taken = [need for need, _ in needs]
        need = yield from pick(
            "card_need",
            t("learning.which"),
            [],
            [Option(need_name(need), need, need_picture(need)) for need in NEEDS if need not in taken],
        )
        above = [headline(t("learning.count", need_name(need)))]
        count = yield from ask_small_number("need_count", title, above, 1, 30)
        needs.append((need, count))
    return " ".join([name, str(points)] + ([f"{need}={count}" for need, count in needs] or ["judged"]))
