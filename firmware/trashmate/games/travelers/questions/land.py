"""Where an art piece goes, and which cube a solution bonus removes."""

from trashmate.flows.ask import confirm
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, line, prompt
from trashmate.ui.keys import TALK
from trashmate.ui.page import Page, Refusal
from trashmate.ui.text import t

from ..rules.artists import finished_piece
from ..rules.board import CITIES, REGIONS
from ..widgets.board import board
from ..widgets.keying import ask_region, colour_keys
from ..widgets.words import SHAPES, region_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from ..rules.hike import Hike
    from ..types import Answer


def ask_art(state: "Hike") -> "Flow[Answer]":
    below = [prompt(pictures.ART, t("ask.art_done", SHAPES[finished_piece(state)]))]
    region = yield from ask_region("art", t("ask.art"), below, state)
    if region in CITIES and not state.house_rule("city_art"):
        yield from confirm("city_art", pictures.CITY, t("ask.city_art"), t("ask.anyway", region_name(region)))
    return "art", region


def ask_bonus(state: "Hike") -> "Flow[Answer]":
    """The colour comes first, so that the board is read once and the region follows without looking."""
    now = "ask.bonus_screen" if state.on_screen else "ask.bonus_how"
    words = t("ask.bonus_past" if state.catching_up else now, state.todo.count("bonus"))
    # The smaller line leaves room for instructions, which would otherwise cost a sheet of their own.
    how = line(pictures.BROOM, words) if state.instructions_pending() else prompt(pictures.BROOM, words)
    page: Page[str] = Page("bonus", t("ask.bonus"), board(state) + [GAP, how, GAP])
    colour_keys(
        page,
        t("ask.colour"),
        lambda colour: colour if colour in "".join(state.land) else Refusal("no.colour"),
    )
    page.offer(TALK, t("ask.no_cube"), "")
    colour = yield from page
    if not colour:
        return "bonus", []
    allowed = [region for region in REGIONS if colour in state.land[region]]
    title, below = t("ask.bonus_from", SHAPES[colour]), [prompt(pictures.BROOM, words)]
    region = yield from ask_region("bonus_from", title, below, state, allowed, foreseen=True)
    return "bonus", [colour, region]
