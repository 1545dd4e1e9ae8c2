"""Play a record through the keys, and check where it ends."""

import importlib
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, Protocol, cast

from trashmate.engine.json_data import clone
from trashmate.engine.state import State
from trashmate.games.travelers.rules.hike import Hike
from trashmate.storage.session import Session
from trashmate.storage.settings import load_settings
from trashmate_tools.driver.on_device.recorded_chance import recorded_chance
from trashmate_tools.driver.table import Press, Stuck, Table
from trashmate_tools.errors import UserError
from trashmate_tools.host.storage import MemoryStorage
from trashmate_tools.records import games
from trashmate_tools.records.playback import Playback

# Cubes or cards are keyed one after another on these, while the screen asks nothing new.
ONE_READ_A_VISIT = ("stash", "cards")

Answers = dict[str, list[Any]]


@dataclass(frozen=True)
class Opening:
    game: str
    state: State
    answers: Answers  # The dice and cards that the device is to give.


class Keying(Protocol):
    """What the module `driver.NAME` gives: one for each boxed game, and `light` and `first`."""

    UNREAD: tuple[str, ...]  # The pages that need no reading.
    COMPARED: tuple[str, ...]  # The keys of the position that must match; all of them, if none is named.

    def opening(self, playback: Playback) -> Opening: ...
    def key_in(self, table: Table, playback: Playback) -> None: ...


@dataclass(frozen=True)
class Playthrough:
    game: str
    files: dict[str, bytes]  # The stored data that it starts from.
    answers: Answers
    presses: list[Press]
    position: dict[str, Any]
    turns: int = 1
    reads: int = 0


def saved_position(game: str, files: dict[str, bytes]) -> dict[str, Any]:
    return games.position(Session(games.rules_of(game), MemoryStorage(files)))


def stored_game(name: str, state: State, language: str = "en") -> MemoryStorage:
    """Flash on which switching on resumes this game."""
    storage = MemoryStorage()
    session = Session(games.rules_of(name), storage)
    session.begin(state)
    session.save()
    settings = load_settings(storage)
    settings.edit()["last"] = name
    settings.edit()["language"] = language
    settings.edit()["by_hand"] = list(state.by_hand)
    settings.save()
    return storage


def play_record(record: Path, way: str = "", language: str = "en") -> Playthrough:
    """`way` is "" to follow the table, or "light", "screen" or "first"."""
    playback = games.replay_file(record)
    recorded = playback.session.name
    if way in ("light", "first") and recorded != "coop":
        raise UserError(f"{record}: --{way} takes only cooperative records")
    if way == "screen" and not (isinstance(playback.state, Hike) and playback.state.variant.follows_land):
        raise UserError(f"{record}: --cubes takes only records of games that follow the land")
    module = way if way in ("light", "first") else games.box_of(recorded)
    keying = cast(Keying, importlib.import_module(f"trashmate_tools.driver.{module}"))
    try:
        if not (playback.turns and playback.turns[0].opening[0]):
            raise Stuck("it has no turns, or too many")
        opening = keying.opening(playback)
        opening.state.forget_instructions()  # The table has been set up.
        if way == "screen":
            setattr(opening.state, "on_screen", True)  # noqa: B010
        storage = stored_game(opening.game, opening.state, language)
        files = dict(storage.files)
        table = Table(storage, recorded_chance(clone(opening.answers)))
        keying.key_in(table, playback)
        table.app.save_now()
    except Stuck as error:
        raise UserError(f"{record}: cannot be played by the keys: {error}") from None
    found, wanted = saved_position(opening.game, storage.files), games.position(playback.session)
    for key in keying.COMPARED or wanted:
        if found[key] != wanted[key]:
            raise UserError(f"{record}: by the keys, {key} ends as {found[key]!r}, not {wanted[key]!r}")
    reads = 1 + sum(
        _reads(page, list(run), keying) for page, run in groupby(table.presses, lambda press: press.page)
    )
    return Playthrough(opening.game, files, opening.answers, table.presses, found, len(playback.turns), reads)


def _reads(page: str, presses: list[Press], keying: Keying) -> int:
    if page in keying.UNREAD:
        # A page that refuses to be keyed blind has something new on it.
        return sum(not press.foreseen for press in presses)
    return 1 if page in ONE_READ_A_VISIT else len(presses)
