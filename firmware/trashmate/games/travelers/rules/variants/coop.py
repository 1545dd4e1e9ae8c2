"""The cooperative game: the full hike, with goals and a shared score."""

from trashmate.engine.rules import Decision, Rules, go_on

from ...description import COOP
from .. import awareness, goals, turns
from ..hike import Hike
from . import full_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hike import Asides, Step, Steps


class CoopHike(full_game.FullHike):
    variant = COOP
    ENDING: "tuple[Step, ...]" = ("goals", "score")
    BONUS = {5: 1, 8: 2, 10: 2}

    def score_lines(self) -> list[tuple[str, int, int]]:
        return awareness.itemise(
            sum(self.goals), len(self.built), len("".join(self.saved)), len("".join(self.endangered))
        )


STEPS: "Steps" = dict(full_game.STEPS)
STEPS.update({"goals": Decision(go_on, turns.only_going_on), "score": awareness.judge})

ASIDES: "Asides" = dict(full_game.ASIDES)
ASIDES.update(
    {
        "goal": Decision(goals.claim_points, refusal=goals.goal_refusal),
        "font": Decision(goals.claim_font, refusal=goals.font_refusal),
        "layout": Decision(goals.lay_out_solutions, refusal=turns.setup_refusal, teaches=True, is_play=False),
        "claim": Decision(goals.claim_card, refusal=goals.claim_refusal),
        "reveal": Decision(goals.reveal_card, refusal=goals.reveal_refusal, teaches=True),
    }
)

RULES: "Rules[Hike, Step]" = Rules(COOP, CoopHike, STEPS, ASIDES, turns.KEPT)
