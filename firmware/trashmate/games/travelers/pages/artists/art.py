"""Where an art piece goes."""

from trashmate.flows.ask import confirm
from trashmate.ui import pictures
from trashmate.ui.blocks import prompt
from trashmate.ui.text import t

from ...rules.artists import finished_piece
from ...rules.board import CITIES
from ..widgets.keying import ask_region
from ..widgets.words import SHAPES, region_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import Answer


def ask_art(state: "Hike") -> "Flow[Answer]":
    below = [prompt(pictures.ART, t("question.art_done", SHAPES[finished_piece(state)]))]
    region = yield from ask_region("art", t("question.art"), below, state)
    if region in CITIES and not state.house_rule("city_art"):
        yield from confirm(
            "city_art", pictures.CITY, t("question.city_art"), t("question.anyway", region_name(region))
        )
    return "art", region
