"""The Light game: the device keeps the ocean, the whale, the gear and the score, but not the land.

Players key what is left on the beaches. It is kept on the first beach, and flows as usual.
"""

from trashmate.engine.rules import Decision, Rules

from ...description import LIGHT
from .. import awareness, deck, nature, sea, turns
from ..board import BEACHES
from ..cubes import COLOURS, sort, without
from ..hike import Hike

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hike import Step

MOST_ON_BEACHES = 40
MOST_IN_A_MEAL = 5


class LightHike(Hike):
    variant = LIGHT
    SETUP: "tuple[Step, ...]" = ("size", "next")
    TURN: "tuple[Step, ...]" = ("beaches", "flow", "retire", "events", "remind", "next")
    ENDING: "tuple[Step, ...]" = ("tally",)

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.abilities = []
        self.pieces = 0
        self.kept = 0
        self.released = 0
        self.tally = [0] * 4  # The final count, in the order of `running_tally`.

    def running_tally(self) -> list[int]:
        """Goal points, art pieces, animals saved, and animals in danger. A released one is replaced."""
        return [sum(self.goals), self.pieces, self.kept + self.released, max(4 * self.players - self.kept, 0)]

    def calm_outlook(self) -> tuple[str, str, int]:
        """This game cannot see what is coming, so it says how many more cubes would do harm."""
        ocean = self.ocean + nature.bound_for_sea(self.land)
        room, colour = min([(self.ocean_size(each) - ocean.count(each), each) for each in COLOURS])
        fullest = max(COLOURS, key=ocean.count)
        for number in (1, 2, 3):
            to_mark = number * nature.PACE - ocean.count(fullest)
            if str(number) in self.tokens[0] and 0 < to_mark < room:
                return "more_retire", fullest * to_mark, number
        return "more_ocean", colour * room, 0

    def score_lines(self) -> list[tuple[str, int, int]]:
        return awareness.itemise(*(self.tally if self.scores else self.running_tally()))


def as_light(state: Hike) -> LightHike:
    assert isinstance(state, LightHike)
    return state


def turn_refusal(state: Hike, value: object) -> str:
    return "" if state.todo[0] == "beaches" else "refusal.not_now"


def score_refusal(state: Hike, value: object) -> str:
    return "" if state.todo[0] == "tally" else turn_refusal(state, value)


def cube_refusal(state: Hike, colour: str) -> str:
    return (
        "refusal.too_many" if len(state.land[BEACHES[0]]) >= MOST_ON_BEACHES else turn_refusal(state, colour)
    )


def begin(state: Hike, value: object = None) -> None:
    if not state.moved:
        state.begin_move()


def add_cube(state: Hike, colour: str) -> None:
    begin(state)
    state.land[BEACHES[0]] = sort(state.land[BEACHES[0]] + colour)


def dive(state: Hike, value: object) -> None:
    begin(state)
    state.queue("die")
    state.queue("size")


def see_die(state: Hike, face: int) -> None:
    state.rolls.append(face)
    state.queue("meal" if sea.whale_region(state) else "boat")


def meals(state: Hike) -> list[object]:
    """How many cubes the whale eats; or the cubes themselves, if they were keyed as left on the beaches."""
    keyed = state.land[BEACHES[0]]
    counts = range(MOST_IN_A_MEAL + 1)
    options: list[object] = list(counts)
    return options + [
        colour * count for colour in "RGBY" for count in counts if count and colour * count in keyed
    ]


def whale_eats(state: Hike, meal: int | str) -> None:
    if isinstance(meal, str):
        state.land[BEACHES[0]] = without(state.land[BEACHES[0]], meal[0], len(meal))
    sea.fill_whale(state, len(meal) if isinstance(meal, str) else meal)


def clean_up(state: Hike, colour: str) -> None:
    begin(state)
    cube = sea.lift_cube(state, colour)
    if cube:
        state.instruct("cleanup", for_artists=cube, for_supply="")


def _scored(state: Hike, what: str, points: int) -> None:
    begin(state)
    state.instruct("scored", points=points, name=what)


def achieve_goal(state: Hike, points: int) -> None:
    state.goals.append(points)
    _scored(state, "goal", points)


def rescue_animal(state: Hike, how: str) -> None:
    if how == "keep":
        as_light(state).kept += 1
    else:
        as_light(state).released += 1
    _scored(state, how, awareness.ANIMAL * (2 if how == "keep" else 1))


def build_piece(state: Hike, value: object) -> None:
    as_light(state).pieces += 1
    _scored(state, "piece", awareness.ART_PIECE)


def show_cards(state: Hike, cards: list[str]) -> None:
    state.drawn += 4
    state.device_drawn += 4
    state.instruct("add", piles=list(cards))


def remind_of_events(state: Hike) -> None:
    if not state.noted("add"):
        state.instruct("draw", count=state.real_drawn())
        state.drawn += 4


def arrive(state: Hike, value: object) -> None:
    state.arrived = True
    state.todo = list(state.ENDING)


def score(state: Hike, tally: list[int]) -> None:
    as_light(state).tally = list(tally)
    state.scores = [0]  # From now on, `score_lines` reads the final count.
    awareness.judge(state)


RULES: "Rules[Hike, Step]" = Rules(
    LIGHT,
    LightHike,
    {
        "size": turns.STEPS["size"],
        "beaches": Decision(begin, turns.only_going_on),
        "die": Decision(see_die, turns.die_faces, chance=sea.device_roll),
        "meal": Decision(whale_eats, meals),
        "boat": sea.boat_loses_gear,
        "flow": nature.flow_downhill,
        "retire": nature.retire_tokens,
        "events": Decision(
            show_cards, due=lambda state: not state.is_by_hand("cards"), chance=deck.device_cards
        ),
        "remind": remind_of_events,
        "next": turns.next_turn,
        "tally": Decision(score),
    },
    {
        "cube": Decision(add_cube, refusal=cube_refusal, commit=False),
        "dive": Decision(dive, refusal=turn_refusal),
        "cleanup": Decision(clean_up, refusal=turn_refusal),
        "goal": Decision(achieve_goal, refusal=score_refusal),
        "animal": Decision(rescue_animal, refusal=score_refusal),
        "piece": Decision(build_piece, refusal=score_refusal),
        "arrive": Decision(arrive, refusal=turn_refusal),
        "fix": turns.ASIDES["fix"],
        "catchup": turns.ASIDES["catchup"],
        "lose": turns.ASIDES["lose"],
    },
)
