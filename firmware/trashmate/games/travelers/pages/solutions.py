"""The bonus for finding many solutions: which cube it removes."""

from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, line, prompt
from trashmate.ui.keys import TALK
from trashmate.ui.page import Page, Refusal
from trashmate.ui.text import t

from ..rules.board import REGIONS
from .widgets.board import board
from .widgets.keying import ask_region, colour_keys
from .widgets.words import SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from ..rules.hike import Hike
    from ..types import Answer


def ask_bonus(state: "Hike") -> "Flow[Answer]":
    """The colour comes first, so that the board is read once and the region follows without looking."""
    now = "question.bonus_screen" if state.on_screen else "question.bonus_how"
    words = t("question.bonus_past" if state.catching_up else now, state.todo.count("bonus"))
    # The smaller line leaves room for instructions, which would otherwise cost a sheet of their own.
    how = line(pictures.BROOM, words) if state.instructions_pending() else prompt(pictures.BROOM, words)
    page: Page[str] = Page("bonus", t("question.bonus"), board(state) + [GAP, how, GAP])
    colour_keys(
        page,
        t("question.colour"),
        lambda colour: colour if colour in "".join(state.land) else Refusal("refusal.colour"),
    )
    page.offer(TALK, t("question.no_cube"), "")
    colour = yield from page
    if not colour:
        return "bonus", []
    allowed = [region for region in REGIONS if colour in state.land[region]]
    title, below = t("question.bonus_from", SHAPES[colour]), [prompt(pictures.BROOM, words)]
    region = yield from ask_region("bonus_from", title, below, state, allowed, foreseen=True)
    return "bonus", [colour, region]
