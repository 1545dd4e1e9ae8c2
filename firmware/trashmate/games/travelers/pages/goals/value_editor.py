"""Correcting which points the goal page offers."""

from trashmate.flows.ask import Option, pick
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

from ...description import MOST_GOAL_VALUES
from .points import ask_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import ChangeBox
    from trashmate.ui.page import Flow

    from ...description import Box


def edit_goal_values(box: "Box", change: "ChangeBox") -> "Flow[None]":
    def ask() -> "Flow[list[int]]":
        values = box["goals"]
        options: list[Option[int]] = [
            Option(
                t("box.add_goal"),
                0 if len(values) < MOST_GOAL_VALUES else Refusal("refusal.too_many"),
                pictures.TARGET,
            )
        ]
        options += [
            Option(
                t("fixing.remove_goal", points),
                points if len(values) > 1 else Refusal("refusal.last_value"),
                pictures.CROSS,
            )
            for points in values
        ]
        removed = yield from pick("goal_values", t("box.goals"), [], options)
        if removed:
            return [points for points in values if points != removed]
        added = yield from ask_points(t("box.goals"))
        return sorted(set(values + [added]))

    while values := (yield from enter(ask)):
        change("goals", values)
