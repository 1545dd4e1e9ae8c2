"""The sizes of the tracks, which only the components show. Each is asked when the game first needs it."""

from trashmate.engine.rules import set_field

from .cubes import COLOURS
from .hike import Hike
from .walk import dived


def backpack_board(state: Hike) -> int:
    """Which of the three backpack sizes this many players use."""
    return min(state.players, 3) - 1


def backpack_size(state: Hike) -> int:
    return state.box["backpack"][backpack_board(state)]


def unknown_size(state: Hike) -> str:
    """The track whose size is needed now, or ""."""
    if not all(map(state.ocean_size, COLOURS)):
        return "ocean"
    if state.artists and not all(map(state.art_size, COLOURS)):
        return "art"
    if not state.whale_size() and (state.whale or dived(state) or state.still_to_come("die")):
        return "whale"
    if state.variant.has_backpacks and not backpack_size(state) and (state.collected or any(state.backpacks)):
        return "backpack"
    return ""


def learn_size(state: Hike, size: int | list[int]) -> None:
    track = unknown_size(state)
    if track == "backpack":
        set_field(state, ["box", track, backpack_board(state), size])
    else:
        set_field(state, ["box", state.variant.side + track, size])
    state.queue("size")
