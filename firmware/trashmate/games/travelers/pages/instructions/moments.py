"""A rescue, a solution, a piece of art or a goal: its picture and a true fact, over its instructions.

A page costs a press. So only the cooperative game gives a moment a page of its own, and only if it is the
first of its kind, or a rescue that ends a turn. Any other moment dresses the page or the sheet that its
instructions go on anyway. docs/facts.md gives the source of each fact.
"""

from trashmate.ui import pictures
from trashmate.ui.blocks import BODY_HEIGHT, GAP, WAVES, height_of, scene, small_print
from trashmate.ui.font import SMALL
from trashmate.ui.picture_file import BADGE, FIGURE, POSTER
from trashmate.ui.text import t

from ...rules.awareness import ANIMAL, ART_PIECE
from ...rules.cubes import COLOURS
from .fitting import fitting
from .kinds import has_moment
from .sheet import as_many_as_fit, first_sheet, sheet_ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.flows.game import Sheet
    from trashmate.ui.blocks import Block

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction, Kind

# The rulebook names only the blue animal. The other pictures are made up, so no text names them.
_ANIMALS = {"R": pictures.FEESH, "G": pictures.TURTLE, "B": pictures.DOLPHIN, "Y": pictures.CRAB}
_GOAL_FACTS = 4
_FACTS_OF_A_COLOUR = 2
# The device may not know which solution lies where. It then tells of these in turn, and names none.
_ANY_SOLUTION = (
    "ideas", "activism", "bag", "music", "mobility", "movies", "ashtray", "bottle", "zero_waste", "tenth",
)  # fmt: skip
_LEAST_TOP = FIGURE + 4 + 36 + 7  # A small picture, two lines of fact, and the waves.
_STRIP = BADGE + 4


class Moment:
    def __init__(self, kind: str, picture: int, headline: str, fact: str, is_novel: bool = True) -> None:
        self.kind = kind
        self.picture = picture
        self.headline = headline
        self.fact = "fact." + fact  # Finding a text is slow, and most moments in a list are not shown yet.
        self.is_novel = is_novel


def place_moments(
    state: "Hike", pending: "list[Instruction]", room: int
) -> "tuple[list[Block] | None, tuple[Sheet, int] | None]":
    """The blocks that put them all in a page's `room`; or else a sheet, and how many it deals with."""
    found = _moments_in(state, pending)
    firsts = [(at, moment) for at, moment in found if moment.is_novel]
    if firsts and state.variant.stops_for_moments:
        at, moment = firsts[0]
        until = firsts[1][0] if len(firsts) > 1 else len(pending)
        blocks, count = as_many_as_fit(state, pending[:until], BODY_HEIGHT - _LEAST_TOP)
        if at >= count:  # What comes before it leaves it no room.
            return None, first_sheet(state, pending[:at])
        return None, (_sheet(moment, blocks), count) if blocks else None
    # The instructions give up their large type for a moment. If that is not enough, they stand alone.
    if found and room >= _STRIP and (below := fitting(state, pending, room - _STRIP)) is not None:
        return [_strip((firsts or found)[0][1], room - height_of(below))] + below, None
    if room >= 0 and (on_page := fitting(state, pending, room)) is not None:
        return on_page, None
    count = sheet_ends(state, pending)
    on_sheet = [moment for at, moment in firsts + found if at < count]
    for top in (_LEAST_TOP, _STRIP + WAVES[0]) if on_sheet else ():
        below = fitting(state, pending[:count], BODY_HEIGHT - top)
        if below:
            return None, (_sheet(on_sheet[0], below), count)
    return None, None


def _sheet(moment: Moment, instructions: "list[Block]") -> "Sheet":
    """Fitting instructions is slow, so the picture takes whatever room they leave."""
    below = [WAVES] + instructions
    fact, room = small_print(t(moment.fact)), BODY_HEIGHT - height_of(below)
    side = POSTER if room - fact[0] >= POSTER + 4 else FIGURE
    top = [scene(moment.picture, moment.headline, side), fact]
    if height_of(top) > room:
        top = [_strip(moment, room)]
    body = [part for block in top + below for part in (GAP, block)]
    return "moment", t(f"moment.{moment.kind}_title"), body + [GAP]


def _strip(moment: Moment, room: int) -> "Block":
    return scene(moment.picture, t(moment.fact), FIGURE if room >= FIGURE + 4 else BADGE, SMALL)


def _moments_in(state: "Hike", pending: "list[Instruction]") -> "list[tuple[int, Moment]]":
    """The state counts all that is pending, so each moment is given what came after it, to count back."""
    return [
        (at, MAKERS[each["kind"]](state, each, state.pending()[at + 1 :]))
        for at, each in enumerate(pending)
        if has_moment(state, each)
    ]


def _rescue_fact(colour: str, earlier: int) -> str:
    return f"rescue_{colour}_{earlier % _FACTS_OF_A_COLOUR}"


def _goal_fact(earlier: int) -> str:
    return f"goal_{earlier % _GOAL_FACTS}"


def _points(state: "Hike", points: int) -> str:
    """A class's lesson keeps no score."""
    return "" if state.variant.scoring == "rounds" else f" +{points}"


def _count(instructions: "list[Instruction]", *kinds: "Kind") -> int:
    return len([each for each in instructions if each["kind"] in kinds])


def _rescue(state: "Hike", instruction: "Instruction", later: "list[Instruction]") -> Moment:
    colour, kept = instruction["cubes"], instruction["kind"] == "reward_keep"
    alike = [each for each in later if each.get("cubes") == colour]
    earlier = "".join(state.saved).count(colour) - 1 - _count(alike, "reward_keep", "reward_release")
    who = t("moment.dolphin" if colour == "B" else "moment.animal")
    headline = t("moment.kept" if kept else "moment.released", who) + _points(state, ANIMAL * (1 + kept))
    return Moment("rescue", _ANIMALS[colour], headline, _rescue_fact(colour, earlier), earlier < 1)


def _art(state: "Hike", instruction: "Instruction", later: "list[Instruction]") -> Moment:
    return Moment(
        "art", pictures.ART, t("moment.art") + _points(state, ART_PIECE), "art_" + instruction["cubes"][0]
    )


def _goal(state: "Hike", instruction: "Instruction", later: "list[Instruction]") -> Moment:
    fact = _goal_fact(len(state.goals) - 1 - _count(later, "claimed"))
    return Moment("goal", pictures.TROPHY, t("moment.goal", instruction["points"]), fact)


def _solution(state: "Hike", instruction: "Instruction", later: "list[Instruction]") -> Moment:
    picture, headline, solution = pictures.IDEAS, t("moment.solution"), ""
    if state.layout:
        from ..goals.words import solution_in, solution_picture

        words, solution = solution_in(state, instruction["region"])
        picture = solution_picture(solution)
        if solution != "tenth":  # The rulebook gives that one no name.
            headline = words
    earlier = sum(map(len, state.solutions)) - 1 - _count(later, "solution")
    is_novel = bool(instruction.get("is_new")) and (bool(solution) or earlier < 1)
    return Moment(
        "solution", picture, headline, solution or _ANY_SOLUTION[earlier % len(_ANY_SOLUTION)], is_novel
    )


def _monitoring(state: "Hike", instruction: "Instruction", later: "list[Instruction]") -> Moment:
    is_novel = sum(state.monitoring) == 1
    return Moment("solution", pictures.MONITORING, t("solution.monitoring"), "monitoring", is_novel)


def _scored(state: "Hike", instruction: "Instruction", later: "list[Instruction]") -> Moment:
    """The Light game is told no colours, so they take turns. What was keyed last counts as a first."""
    from ...rules.variants.light import as_light

    light, what = as_light(state), instruction["name"]
    headline = t("news." + what, instruction["points"])
    if what == "goal":
        return Moment("goal", pictures.TROPHY, headline, _goal_fact(len(state.goals) - 1), not later)
    if what == "piece":
        return Moment(
            "art", pictures.ART, headline, "art_" + COLOURS[(light.pieces - 1) % len(COLOURS)], not later
        )
    rounds, index = divmod(light.kept + light.released - 1, len(COLOURS))
    colour = COLOURS[index]
    return Moment("rescue", _ANIMALS[colour], headline, _rescue_fact(colour, rounds), not later)


MAKERS: "dict[Kind, Callable[[Hike, Instruction, list[Instruction]], Moment]]" = {
    "reward_keep": _rescue,
    "reward_release": _rescue,
    "built": _art,
    "claimed": _goal,
    "solution": _solution,
    "monitoring": _monitoring,
    "scored": _scored,
}
