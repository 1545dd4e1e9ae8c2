"""A fix has filled a track, which in play would have ended the game."""

from trashmate.flows.ask import Option, list_page
from trashmate.ui import pictures
from trashmate.ui.blocks import prompt
from trashmate.ui.text import t

from ...rules.turns import full_track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Errand
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import Answer


def ask_if_lost(state: "Hike", fix: "Errand") -> "Flow[Answer | Errand]":
    options: list[Option[Answer | Errand]] = [
        Option(t("fixing.not_lost"), fix, pictures.WRENCH),
        Option(t("fixing.lost"), ("lose", True), pictures.WAVE),
    ]
    above = [prompt(pictures.WARNING, t("defeat." + full_track(state)))]
    return iter(list_page("lost", t("fixing.is_lost"), above, options))
