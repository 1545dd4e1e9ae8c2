"""The volunteers' walk round the ring. A task is a colour, a doubled colour, "T" or "D"."""

from trashmate.engine.generics import cast

from .board import MOUNTAINS, RING
from .cubes import sort, tally, without
from .hike import CLOCKWISE, COUNTERCLOCKWISE, Hike

TASKS = ("R", "G", "B", "Y", "T", "D", "RR", "GG", "BB", "YY")


def free_volunteers(state: Hike) -> int:
    """Those who are not waiting at a discussion or under water."""
    return 12 + len(state.enlisted) - sum(state.talkers) - state.divers


def left_to_place(state: Hike) -> int:
    collectors = [task for _, task in state.placed if task not in "TD"]
    return max(free_volunteers(state) - len(collectors), 0)


def start_regions(state: Hike) -> tuple[int, ...]:
    return RING if any(region in MOUNTAINS for region in state.regions) else tuple(state.regions)


def starts(state: Hike) -> list[list[int]]:
    return [[region, heading] for region in start_regions(state) for heading in (CLOCKWISE, COUNTERCLOCKWISE)]


def start_walk(state: Hike, start: list[int]) -> None:
    state.walk_start, state.heading = start


def next_region(state: Hike) -> int:
    steps = ("skip" in state.armed) + bool(state.placed)
    last = state.placed[-1][0] if state.placed else state.walk_start
    return RING[(RING.index(last) + steps * state.heading) % len(RING)]


def solutions_left(state: Hike, region: int) -> int:
    return state.variant.solution_tokens - sum([found.count(region) for found in state.solutions])


def task_refusal(state: Hike, task: str) -> str:
    region = next_region(state)
    if task == "D":
        return ""
    if task == "T":
        if state.talkers[region] > 1:
            return "refusal.talkers"
        return "" if solutions_left(state, region) > 0 else "refusal.solutions"
    colour = task[0]
    if task not in state.land[region]:
        return "refusal.two_cubes" if colour in state.land[region] else "refusal.cube"
    earlier = [done for _, done in state.placed if done[0] == colour]
    if len(task) == 2 and (colour not in state.enlisted or task in earlier):
        return "refusal.specialist"
    return "refusal.collectors" if len(earlier) >= 3 + (colour in state.enlisted) else ""


def tasks(state: Hike) -> list[str]:
    return [task for task in TASKS if not task_refusal(state, task)]


def place_volunteer(state: Hike, task: str) -> None:
    region = next_region(state)
    state.placed.append(cast("tuple[int, str]", [region, task]))  # A list, as it will be after a save.
    state.armed = []
    if task == "T":
        state.talkers[region] += 1
    elif task == "D":
        state.divers += 1
    else:
        state.land[region] = without(state.land[region], task[0], len(task))
        state.collected = sort(state.collected + task)
        tally(state.haul, task)
    state.queue("place")


def dived(state: Hike) -> int:
    return [task for _, task in state.placed].count("D")
