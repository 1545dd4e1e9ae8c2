"""Keying the points of a goal card."""

from trashmate.flows.numbers import ask_number
from trashmate.ui import pictures
from trashmate.ui.blocks import prompt
from trashmate.ui.text import t

from ...description import GOAL_VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow


def ask_points(title: str) -> "Flow[int]":
    above = [prompt(pictures.TARGET, t("goals.how_many"))]
    return ask_number("goal_points", title, above, *GOAL_VALUES.limits, step=5)
