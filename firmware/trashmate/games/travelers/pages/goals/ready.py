"""Whether a goal can be claimed. Only a game that tracks its cards loads the code that reads them."""

from trashmate.flows.on_demand import on_demand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.hike import Hike


def ready_goal(state: "Hike", all_in_sight: bool = False) -> tuple[str, str] | None:
    """The name of a goal card whose needs are met, or "" for several, and the words that offer it."""
    if not (state.goal_tracking and state.showing):
        return None
    with on_demand():  # The page needs the words, and not the code that made them.
        from .words import goal_on_offer

        return goal_on_offer(state, all_in_sight)
