"""Switching the tracking of goal cards on or off."""

from trashmate.flows.ask import Option, choose
from trashmate.ui import pictures
from trashmate.ui.blocks import prompt, small_print
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.ui.page import Flow

    from ...types import HikeSession


def switch_goal_tracking(context: "Context", session: "HikeSession") -> "Flow[None]":
    ways = [
        Option(t("goals.track_on"), True, pictures.TICK),
        Option(t("goals.track_off"), False, pictures.CROSS),
    ]
    above = [prompt(pictures.TARGET, t("goals.track")), small_print(t("goals.track_is"))]
    tracking = yield from choose("track_goals", t("goals.cards"), above, ways)
    if tracking is not None:
        context.settings.edit()["habits"]["goal_cards"] = int(tracking)
        session.notes["drafts"].clear()
        session.fix(("goal_tracking", tracking))
