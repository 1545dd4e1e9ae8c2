"""Stored files for the checks to start from."""

from functools import cache

from soak.micro import json_file
from trashmate.games.catalogue import GAMES
from trashmate.games.travelers.rules.variants import practice
from trashmate.storage.my_box import load_my_box
from trashmate_tools.driver import light
from trashmate_tools.driver.player import stored_game
from trashmate_tools.paths import RECORDS
from trashmate_tools.records import games


@cache
def playback(record):
    return games.replay_file(RECORDS / f"{record}.game")


def files_of(name, state):
    """A device that is in this position, and whose My box is the game's."""
    state.teaches_box = name != "practice"
    storage = stored_game(name, state)
    my_box = load_my_box(storage)
    my_box.edit().update(state.box)
    my_box.save()
    return storage.files


def at_turn(record, index):
    session = playback(record).session
    return session.name, session.restore(playback(record).turns[index].opening)


def first_turn(name):
    if name == "light":
        return light.opening(playback("table-coop-2p")).state
    if name == "practice":
        return practice.RULES.start(2, practice.opening_fields())
    return at_turn({"coop": "table-coop-2p", "pandas": "pandas-1"}.get(name, f"table-{name}"), 0)[1]


def new_game(name):
    """The files of a device at the start of a game, with the box known."""
    return files_of(name, first_turn(name))


def roomy(name):
    """Likewise, with tracks so long that random play does not lose in a few turns."""
    state = first_turn(name)
    for track, size in (("ocean", [99] * 4), ("whale", 99), ("gear", 99)):
        state.box.update({field: size for field in state.box if field.endswith(track)})
    return files_of(name, state)


def as_text(files):
    return {name: data.decode() for name, data in files.items()}


def as_job(files):
    return json_file(as_text(files))


@cache
def each_game():
    """A device that was never used, and one for each game."""
    return [as_job(files) for files in [{}, *map(new_game, GAMES)]]
