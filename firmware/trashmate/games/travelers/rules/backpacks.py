"""Backpacks, and what a full one earns: a specialist or a rescued animal."""

from trashmate.engine.generics import cast

from .cubes import COLOURS, sort, without
from .hike import Hike
from .sizes import backpack_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .instructions import Kind


def store_cubes(state: Hike) -> None:
    state.backpacks[state.seat] = sort(state.backpacks[state.seat] + state.collected)
    state.collected = ""


def rewards(state: Hike, colour: str) -> list[str]:
    seat = state.seat
    offers = []
    mine = colour in state.specialists[seat] or colour not in "".join(state.specialists)
    if mine and colour not in state.enlisted + state.rescued:
        offers.append("enlist")
    if colour in state.endangered[seat]:
        offers.append("keep")
        if colour in state.spares:
            offers.append("release")
    return offers


def full_colours(state: Hike) -> list[str]:
    """The backpacks with a question to ask, in the order of asking."""
    size, cubes = backpack_size(state), state.backpacks[state.seat]
    full = [colour for colour in COLOURS if 0 < size <= cubes.count(colour)]
    return [colour for colour in full if colour not in state.settled and rewards(state, colour)]


def full_colour(state: Hike) -> str:
    return "".join(full_colours(state)[:1])


def reward_cost(state: Hike, colour: str) -> int:
    return (
        state.backpacks[state.seat].count(colour)
        if state.house_rule("discard_surplus")
        else backpack_size(state)
    )


def reward_options(state: Hike) -> list[str]:
    colour = full_colour(state)
    return rewards(state, colour) + ["later"] if colour else []


def take_reward(state: Hike, reward: str) -> None:
    seat = state.seat
    colour = full_colour(state)
    state.queue("full")
    if reward in ("later", "enlist"):
        state.settled += colour
    if reward == "later":
        return
    state.instruct(cast("Kind", "reward_" + reward), cubes=colour)
    pay_cubes(state, seat, colour, reward_cost(state, colour))
    if reward == "enlist":
        state.enlisted = sort(state.enlisted + colour)
        return
    state.rescued += colour
    state.saved[seat] = sort(state.saved[seat] + colour)
    if reward == "keep":
        state.endangered[seat] = without(state.endangered[seat], colour)
    else:
        state.spares = without(state.spares, colour, 1)


def spill_surplus(state: Hike) -> None:
    held = state.backpacks[state.seat]
    surplus = "".join([colour * (held.count(colour) - backpack_size(state)) for colour in COLOURS])
    for colour in COLOURS:
        spend_cubes(state, state.seat, colour, surplus.count(colour))
    if surplus:
        state.instruct("spill", cubes=surplus)


def spend_cubes(state: Hike, seat: int, colour: str, count: int) -> None:
    state.backpacks[seat] = without(state.backpacks[seat], colour, count)
    state.to_supply(colour * count)


def pay_cubes(state: Hike, seat: int, colour: str, count: int) -> None:
    if count:
        spend_cubes(state, seat, colour, count)
        state.instruct("spent", seat, cubes=colour * count)
