"""Each kind of instruction: its picture, who does it, what it changes on the table, and its words."""

from trashmate.ui import pictures
from trashmate.ui.text import find, t

from ...description import DECK_SIZE
from ...rules.deck import uses_stand_in
from ..widgets.words import region_name, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction, Kind
    from ...types import Field

    # Takes the id of the kind's text: `instruction.KIND` for an order, or `news.KIND`.
    Wording = Callable[[Hike, Instruction, str], str]

_ORDER = 0  # Players carry it out.
_CUBE_ORDER = 1  # Likewise; but with the cubes on the screen, the device has done it.
_FIGURE_ORDER = 2  # Likewise, if the device holds the volunteers too.
_NEWS = 3  # It asks for nothing.
_WHOLE_PAGE = 4  # It has a function in whole_pages.py, in place of a sentence.


def _plain(state: "Hike", instruction: "Instruction", text: str) -> str:
    """The text is given the cubes, the region and the count. A kind may have no text as news."""
    cubes, region = shapes(instruction.get("cubes", "")), region_name(instruction.get("region", 0))
    return find(text).format(cubes, region, instruction.get("count"))


def _to_artists(state: "Hike", instruction: "Instruction", text: str) -> str:
    shares = (
        ("instruction.to_artists", instruction["for_artists"]),
        ("instruction.to_supply", instruction["for_supply"]),
    )
    parts = [t(name, shapes(cubes)) for name, cubes in shares if cubes]
    return t(text, ", ".join(parts), region_name(instruction["region"])) if parts else ""


def _built(state: "Hike", instruction: "Instruction", text: str) -> str:
    if state.on_screen and is_order(state, instruction):
        return t(
            "instruction.art_figure", shapes(instruction["cubes"][0]), region_name(instruction["region"])
        )
    return _plain(state, instruction, text)


def _cleanup(state: "Hike", instruction: "Instruction", text: str) -> str:
    if not state.variant.follows_land:
        return t(text + "_light", shapes(instruction["for_artists"]))
    only_frees_divers = state.on_screen and is_order(state, instruction)
    return _to_artists(state, instruction, "instruction.divers_free" if only_frees_divers else text)


def _slide(state: "Hike", instruction: "Instruction", text: str) -> str:
    """The Light game does not know where the art stands, so players must see to it."""
    return find("instruction.slide_past_art" if getattr(state, "pieces", 0) else text)


def _lay(state: "Hike", instruction: "Instruction", text: str) -> str:
    """With the cubes on the screen, the collectors had no cube to stand by, so only the waiting are out."""
    count = instruction["count"]
    if not count:
        return "" if state.on_screen else t("instruction.gather_all")
    known = "".join(state.waiting)
    who = shapes(known) if len(known) == count else count
    return find(text if state.on_screen else text + "_and_gather").format("", "", who)


def _solution(state: "Hike", instruction: "Instruction", text: str) -> str:
    if state.holds_volunteers() and is_order(state, instruction):
        text = "instruction.solution_token"
    if state.layout:
        from ..goals.words import solution_in

        words, solution = solution_in(state, instruction["region"])
        if solution != "tenth":  # The rulebook gives that one no name.
            return t(text + "_named", words, region_name(instruction["region"]))
    return _plain(state, instruction, text)


def _flip(state: "Hike", instruction: "Instruction", text: str) -> str:
    return t(text, ", ".join(instruction["numbers"])) if instruction["numbers"] else ""


def _add(state: "Hike", instruction: "Instruction", text: str) -> str:
    if not any(instruction["piles"]):
        return ""  # The cards came too late to matter.
    return (
        t("instruction.add_made_up") if is_order(state, instruction) and uses_stand_in(state) else find(text)
    )


def _draw(state: "Hike", instruction: "Instruction", text: str) -> str:
    drawn = instruction["count"]
    return t("instruction.shuffle_draw" if drawn and not drawn % DECK_SIZE else text)


def _rare(state: "Hike", instruction: "Instruction", text: str) -> str:
    from .rare_words import RARE_WORDS

    return RARE_WORDS[instruction["kind"]](state, instruction, text) or _plain(state, instruction, text)


_WAITING: "tuple[Field, ...]" = ("talkers", "divers", "waiting")

KINDS: "dict[Kind, tuple[int, int, Wording, tuple[Field, ...]]]" = {
    "setup": (0, _WHOLE_PAGE, _plain, ("land", "specialists", "discussions")),
    "layout": (0, _WHOLE_PAGE, _plain, ("layout",)),
    "lay_out": (
        0,
        _WHOLE_PAGE,
        _plain,
        ("land", "ocean", "whale", "gear", "artists", "backpacks", "covered"),
    ),
    "put_away": (0, _WHOLE_PAGE, _plain, ()),
    "volunteers_out": (
        0,
        _WHOLE_PAGE,
        _plain,
        _WAITING + ("discussions", "specialists", "enlisted", "specialist_waits"),
    ),
    "volunteers_away": (0, _WHOLE_PAGE, _plain, ()),
    "after_catch_up": (0, _WHOLE_PAGE, _plain, _WAITING + ("artists", "backpacks")),
    "lesson": (0, _WHOLE_PAGE, _plain, ()),
    "took": (pictures.TRAVELER, _CUBE_ORDER, _to_artists, ("land", "artists")),
    "ngo": (pictures.NGO, _CUBE_ORDER, _to_artists, ("land", "artists")),
    "built": (pictures.ART, _ORDER, _built, ("artists", "built")),
    "reward_enlist": (pictures.SPECIALIST, _FIGURE_ORDER, _plain, ("enlisted",)),
    "reward_keep": (pictures.DOLPHIN, _ORDER, _plain, ("endangered", "saved")),
    "reward_release": (pictures.WAVE, _ORDER, _plain, ("saved", "spares")),
    "spill": (pictures.BACKPACK, _CUBE_ORDER, _plain, ("backpacks",)),
    "spent": (pictures.BACKPACK, _CUBE_ORDER, _plain, ("backpacks",)),
    "solution": (pictures.IDEAS, _ORDER, _solution, ("solutions", "talkers", "waiting")),
    "whale": (pictures.WHALE, _CUBE_ORDER, _plain, ("land", "whale")),
    "whale_hungry": (pictures.WELL_WHALE, _NEWS, _plain, ()),
    "gear": (pictures.GEAR, _CUBE_ORDER, _plain, ("gear",)),
    "cleanup": (pictures.DIVER, _CUBE_ORDER, _cleanup, ("ocean", "artists", "divers", "waiting")),
    "cleanup_empty": (pictures.DIVER, _FIGURE_ORDER, _rare, ("divers", "waiting")),
    "most_divers": (pictures.DIVER, _NEWS, _plain, ()),
    "ocean_clean": (pictures.DIVER, _NEWS, _plain, ()),
    "monitoring": (pictures.MONITORING, _ORDER, _plain, ("monitoring",)),
    "claimed": (pictures.TARGET, _ORDER, _rare, ("goals",)),
    "scored": (pictures.TROPHY, _NEWS, _rare, ()),
    "slide": (pictures.SLIDE, _CUBE_ORDER, _slide, ("land", "ocean")),
    "art": (pictures.ART, _CUBE_ORDER, _plain, ("land",)),
    "flip": (pictures.FLIP, _ORDER, _flip, ("tokens",)),
    "add": (pictures.BIN, _CUBE_ORDER, _add, ("land",)),
    "draw": (pictures.CARD, _ORDER, _draw, ()),
    "lay": (pictures.BED, _FIGURE_ORDER, _lay, ("waiting",)),
}

# Each has a function in moments.py.
MOMENTS: "tuple[Kind, ...]" = (
    "reward_keep", "reward_release", "built", "claimed", "solution", "monitoring", "scored",
)  # fmt: skip


def has_moment(state: "Hike", instruction: "Instruction") -> bool:
    """Where no page stops for art, the question of where it goes has told its fact."""
    return instruction["kind"] in MOMENTS and (
        instruction["kind"] != "built" or state.variant.stops_for_moments
    )


def instruction_picture(instruction: "Instruction") -> int:
    return KINDS[instruction["kind"]][0]


def is_whole_page(instruction: "Instruction") -> bool:
    return KINDS[instruction["kind"]][1] == _WHOLE_PAGE


def is_order(state: "Hike", instruction: "Instruction") -> bool:
    """Whether players must do something. The practice box has no table, so there all is news."""
    who = KINDS[instruction["kind"]][1]
    if who == _NEWS or state.variant.lesson:
        return False
    if who == _FIGURE_ORDER or (instruction["kind"] == "cleanup" and state.variant.divers_wait):
        return not state.holds_volunteers()
    return not (state.on_screen and who == _CUBE_ORDER)


def sentence(state: "Hike", instruction: "Instruction") -> str:
    """Empty if there is nothing to say."""
    kind = instruction["kind"]
    return KINDS[kind][2](
        state, instruction, ("instruction." if is_order(state, instruction) else "news.") + kind
    )


def fields_touched(instruction: "Instruction") -> "tuple[Field, ...]":
    """The fields that an instruction asks players to change."""
    moves_nothing = instruction.get("for_artists") == instruction.get("for_supply") == ""
    return () if moves_nothing else KINDS[instruction["kind"]][3]
