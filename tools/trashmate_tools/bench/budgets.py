"""Every budget. `bench --check` holds a way to play to its own, and the tests hold those that are counts."""

from collections.abc import Mapping

from trashmate_tools.errors import UserError

Budgets = Mapping[str, float]

MIN_FREE_HEAP = 42_000
HEAVIEST_FREE_HEAP = 36_000
STACK_BYTES = 6_144  # The stack holds 8,192, and an interrupt inside an interrupt takes 1,800.
# In MicroPython's table of names, which also takes each single letter that is picked out of a string.
SPARE_NAMES = 150

_FLOORS: Budgets = {"min_free_heap": MIN_FREE_HEAP, "heaviest_free_heap": HEAVIEST_FREE_HEAP}
HINTS: Budgets = {"hinted_wins": 80, "careless_wins": 40}  # Of 100 practice games each.
_AT_LEAST = {*_FLOORS, "hinted_wins"}  # A figure may not fall below these, nor rise above any other budget.
_EVERY_WAY: Budgets = {
    "slowest_press_ms": 700,
    "hint_ms": 1500,
    "resume_ms": 1300,
    "beep_p95_ms": 20,
    "lost_presses": 0,
    "stack_bytes": STACK_BYTES,
    **_FLOORS,
}

# By the game that is played, and the way that `bench` is asked for. They suit the records of `make bench`.
_BY_WAY: Mapping[tuple[str, str], Budgets] = {
    ("coop", ""): {"presses_per_turn": 19.5, "refresh_median_ms": 100, "refresh_p95_ms": 180},
    ("coop", "screen"): {"presses_per_turn": 19, "refresh_median_ms": 100, "refresh_p95_ms": 180},
    ("coop", "first"): {"presses_per_turn": 32, "refresh_median_ms": 65, "refresh_p95_ms": 150},
    ("light", "light"): {"all_presses_per_turn": 7, "refresh_median_ms": 80, "refresh_p95_ms": 145},
    ("semi", ""): {"presses_per_turn": 18.5, "refresh_median_ms": 105, "refresh_p95_ms": 260},
    ("streamlined", ""): {"presses_per_turn": 19.5, "refresh_median_ms": 95, "refresh_p95_ms": 135},
    ("pandas", ""): {"presses_per_turn": 22.5, "refresh_median_ms": 37, "refresh_p95_ms": 97},
}


def budgets_of(games: set[str], way: str) -> Budgets:
    """For a run that played these games in this way."""
    if len(games) > 1:
        raise UserError(f"--check takes the records of one game, and these are of {', '.join(sorted(games))}")
    (game,) = games
    if (game, way) not in _BY_WAY:
        raise UserError(f"--check has no budgets for {game} played in this way")
    return {**_BY_WAY[game, way], **_EVERY_WAY}


def missed(figures: Mapping[str, float], budgets: Budgets) -> list[str]:
    """A sentence for each figure that misses its budget."""
    sentences = []
    for name, budget in budgets.items():
        figure = figures.get(name, budget)  # Times and heap are measured only on the emulated Pico.
        if figure < budget if name in _AT_LEAST else figure > budget:
            side = "under" if name in _AT_LEAST else "over"
            sentences.append(f"{name} is {figure:,}, which is {side} its budget of {budget:,}")
    return sentences
