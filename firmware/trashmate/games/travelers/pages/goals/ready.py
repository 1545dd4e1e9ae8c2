"""Whether a goal is met or close. Only a game that tracks its cards loads the code that reads them."""

from trashmate.flows.on_demand import on_demand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.hike import Hike


def goal_outlook(state: "Hike", all_in_sight: bool = False) -> tuple[tuple[str, str] | None, int]:
    """The goal to offer, if one is met, and how many are close but not met.

    An offer is a card's name, or "" for several, and the words for its key.
    """
    if not (state.goal_tracking and state.showing):
        return None, 0
    with on_demand():  # The page needs the words, and not the code that made them.
        from ...rules.goal_cards import goals_close, goals_ready
        from .words import goal_on_offer

        close = goals_close(state)
        met = goals_ready(state, close) if close else []
        return goal_on_offer(state, met, all_in_sight), len(close) - len(met)
