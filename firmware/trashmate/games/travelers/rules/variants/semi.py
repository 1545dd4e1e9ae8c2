"""The semi-cooperative game: one hike, but each seat scores for itself."""

from trashmate.engine.rules import Decision, Rules

from ...description import SEMI
from ..awareness import ANIMAL, ART_PIECE, total
from ..board import RING
from ..hike import Hike
from ..turns import KEPT, next_seat, setup_refusal
from . import full_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hike import Asides, Step, Steps

MONITORING = (0, 5, 10, 20)
ALIKE = (0, 1, 5, 10)
TEN_DIFFERENT = 20


class SemiHike(full_game.FullHike):
    variant = SEMI
    ENDING: "tuple[Step, ...]" = ("score",)

    def score_lines(self) -> list[tuple[str, int, int]]:
        return seat_score_lines(self, self.seat)


def best_split(found: list[int], overlap: int) -> int:
    """The most that a seat's land solutions are worth."""
    counts = [found.count(region) for region in RING]
    return max(
        [
            tens * TEN_DIFFERENT + sum([ALIKE[count if overlap else count - tens] for count in counts])
            for tens in range(min(counts) + 1)
        ]
    )


def seat_score_lines(state: Hike, seat: int) -> list[tuple[str, int, int]]:
    pieces = len([colour for colour in state.specialists[seat] if colour in state.built])
    saved = len(state.saved[seat])
    endangered = len(state.endangered[seat])
    found = state.solutions[seat]
    return [
        ("art", pieces, pieces * ART_PIECE),
        ("saved", saved, saved * ANIMAL),
        ("endangered", endangered, -endangered * ANIMAL),
        ("monitoring", state.monitoring[seat], MONITORING[state.monitoring[seat]]),
        ("solutions", len(found), best_split(found, state.house_rule("sets_overlap"))),
    ]


def standings(state: Hike) -> list[int | None]:
    return [
        None if seat in state.withdrawn else total(seat_score_lines(state, seat))
        for seat in range(state.players)
    ]


def score(state: Hike) -> None:
    state.scores = standings(state)
    state.end("won")


def withdrawal_refusal(state: Hike, seat: int) -> str:
    if seat in state.withdrawn or len(state.withdrawn) == state.players - 1:
        return "refusal.withdraw"
    return setup_refusal(state, seat)


def withdraw(state: Hike, seat: int) -> None:
    state.withdrawn.append(seat)
    if seat == state.seat and not state.moved:
        state.seat = next_seat(state)


STEPS: "Steps" = dict(full_game.STEPS)
STEPS["score"] = score
ASIDES: "Asides" = dict(full_game.ASIDES)
ASIDES["withdraw"] = Decision(withdraw, refusal=withdrawal_refusal)

RULES: "Rules[Hike, Step]" = Rules(SEMI, SemiHike, STEPS, ASIDES, KEPT)
