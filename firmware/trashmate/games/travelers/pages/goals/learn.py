"""Learning a goal card: its name, its points and its needs."""

from binascii import crc32

from trashmate.flows.ask import Option, list_page, pick
from trashmate.flows.numbers import ask_number, ask_small_number
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, line, prompt
from trashmate.ui.font import SMALL
from trashmate.ui.text import t

from ...description import Variant
from ...rules.goal_cards import NEEDS, SOLUTIONS, GoalCard
from .words import card_title, listed, need_picture, needs_in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.generics import T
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
_LONGEST_NOTE = 38
# No card can need more of these than the box holds.
_MOST_OF = {
    "monitoring": Variant.solution_tokens,
    "same": Variant.solution_tokens,
    "different": len(SOLUTIONS) + 1,
    "art": 4,
}


def need_name(need: str) -> str:
    return t(("solution." if need in SOLUTIONS or need == "monitoring" else "need.") + need)


def card_option(card: GoalCard, cards: list[str], value: "T") -> "Option[T]":
    """A card in a list. The needs that its title has no room for stand under it."""
    title = card_title(card.name, cards)
    rest = listed([need for need in needs_in_words(card.name, cards) if need not in title], _LONGEST_NOTE)
    return Option(title, value, detail=str(card.points), note=rest)


def _numbered(words: list[str], names: list[str]) -> str:
    """A name made from what the card shows, so that two copies of the box agree on it without meeting."""
    number = crc32(" ".join(sorted(words)).encode()) % 1_000_000
    while f"card{number}" in names:
        number += 1
    return f"card{number}"


def ask_card(name: str, points: int | None, names: list[str]) -> "Flow[str]":
    """Gives the card's line. Only the card itself shows its needs, so the device never fills them in.

    A card with no name gets one that is not among `names`.
    """
    title = card_title(name) or t("card.unnamed")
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
        most = _MOST_OF.get(need, Variant.solution_tokens if need in SOLUTIONS else 0)
        if most:
            count = yield from ask_number("need_count", title, above, 1, most)
        else:
            count = yield from ask_small_number("need_count", title, above, 1, 30)
        needs.append((need, count))
    words = [str(points)] + ([f"{need}={count}" for need, count in needs] or ["judged"])
    return " ".join([name or _numbered(words, names)] + words)
