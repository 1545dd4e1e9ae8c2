"""Saying why the rules refused a fix."""

from trashmate.engine.rules import Illegal
from trashmate.flows.ask import story, tell
from trashmate.ui import pictures
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow


def tell_refusal(error: Illegal) -> "Flow[bool | None]":
    reason = error.args[0]
    advice = t("fixing.next_turn") if reason == "refusal.turn_full" else ""
    return tell("fix_refused", t("game_menu.fix"), story(pictures.WARNING, t(reason), advice))
