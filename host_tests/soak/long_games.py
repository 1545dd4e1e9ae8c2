"""Long games."""

from statistics import median

from soak import openings
from soak.micro import micropython_lines, scratch
from support.tracked import tracked_names
from trashmate.games.catalogue import GAMES
from trashmate.storage.turns import TURNS_KEPT
from trashmate_tools.records.games import rules_of

USUAL_TURNS = {"pandas": 40}  # the others take about 10 to 15
MOST_GROWTH = 1200  # Of the heap, in bytes.
MOST_SWELLING = 1.15  # Of a save, and of the bytes that a press allocates.
MOST_SLOWING = 1.5  # Of a press. On a shared computer, chance alone moves its time by a quarter.


def _fifth(turns):
    presses, seconds, work, heaps, saves = zip(*turns, strict=True)
    return {
        "ms per press": round(1000 * sum(seconds) / sum(presses), 2),
        "bytes allocated per press": sum(work) // sum(presses),
        "heap": int(median(heaps)),
        "largest save": max(saves),
    }


def long_game(game, turns, fault=""):
    """The figures of the first fifth of the turns, and of the last."""
    opening = openings.as_job(openings.roomy(game))
    job = {"seed": 1, "folder": str(scratch()), "opening": opening, "turns": turns}
    job["tracked"] = tracked_names(rules_of(game).description)
    *rows, files = micropython_lines("long_games", job, "1M", fault)
    first, last = _fifth(rows[: turns // 5]), _fifth(rows[-(turns // 5) :])
    assert last["heap"] - first["heap"] <= MOST_GROWTH, f"the heap grew: {first}, then {last}"
    for measure in ("bytes allocated per press", "largest save"):
        assert last[measure] <= MOST_SWELLING * first[measure], f"{measure} grew: {first}, then {last}"
    assert files <= TURNS_KEPT + 6, f"{files} files are stored"  # and two slots each: game, settings, box
    return first, last


def soak(pool):
    """One game at a time, since they are timed."""
    figures = {}
    for game in GAMES:
        turns = 10 * USUAL_TURNS.get(game, 15)
        first, last = long_game(game, turns)
        assert last["ms per press"] <= MOST_SLOWING * first["ms per press"], f"{game} slowed: {first}, {last}"
        figures[f"{game}, {turns} turns"] = "; ".join(
            f"{name} {first[name]} to {last[name]}" for name in first
        )
    return figures
