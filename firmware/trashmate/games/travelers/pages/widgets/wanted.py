"""The regions whose solution a goal on show still needs."""

from trashmate.flows.on_demand import on_demand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.hike import Hike

_read_for: list[list[str]] = []  # The cards on show, the layout and the box's cards, as they were read.
_needs: list[tuple[int, int]] = []  # A region, and how many of its solutions some card needs.


def _is_read(state: "Hike") -> bool:
    return _read_for == [state.showing, state.layout, state.box["goal_cards"]]


def read_needs(state: "Hike") -> None:
    """Before an entry's pages load. The code that reads cards is loaded only if the cards have changed."""
    if state.goal_tracking and state.layout and state.showing and not _is_read(state):
        with on_demand():
            from ...rules.goal_cards import card_named, region_of

            _needs.clear()
            for name in state.showing:
                for need, count in card_named(state, name).needs:
                    if (region := region_of(state, need)) is not None:
                        _needs.append((region, count))
        _read_for[:] = [list(state.showing), list(state.layout), state.box["goal_cards"]]


def wanted(state: "Hike", found: list[int]) -> list[int]:
    """`found` has the region of each solution that has been found."""
    if not (_needs and state.goal_tracking and _is_read(state)):
        return []
    most = state.variant.solution_tokens
    return [region for region, count in _needs if found.count(region) < min(count, most)]
