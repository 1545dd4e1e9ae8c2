"""The saved games of a data folder or a data file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from trashmate.games.catalogue import SAVED
from trashmate.storage.checked_file import LARGEST
from trashmate.storage.my_box import load_my_box
from trashmate.storage.reading import Newer
from trashmate.storage.session import Session
from trashmate.storage.settings import load_settings
from trashmate.storage.slots import Slots
from trashmate.storage.turns import TURNS_KEPT, TurnFiles
from trashmate_tools.board.backups import is_data_file, read_backup, set_aside
from trashmate_tools.errors import UserError
from trashmate_tools.host.checked_file import split_checked
from trashmate_tools.host.storage import FolderStorage, MemoryStorage, claim_folder
from trashmate_tools.records.games import rules_of
from trashmate_tools.records.history import stored_turns

if TYPE_CHECKING:
    from trashmate_tools.records.playback import AnySession

TROUBLE = {
    "older": "a file of {0} is damaged or missing; the last good copy is used, so the last step may be lost",
    "lost": "the files of {0} are damaged or missing, and no good copy is left",
    "newer": "a newer Trashmate saved {0}; the files are left untouched, so update Trashmate to use them",
    "history": "the file of {0} is damaged or missing; the position is whole, but its history starts later",
}


def _copy_of(folder: Path) -> MemoryStorage:
    """Looking mends nothing on disk, so the device still gives its own warning."""
    if is_data_file(folder):
        return MemoryStorage(read_backup(folder))
    if not folder.is_dir():
        raise UserError(f"{folder}: no such folder")
    disk = FolderStorage(folder)
    ours = [name for name in disk.names() if name.split(".")[0] in (*SAVED, "settings", "box")]
    return MemoryStorage({name: disk.read(name, LARGEST) or b"" for name in ours})


def _warn(folder: Path, trouble: str, what: str) -> None:
    if trouble:
        print(f"{folder}: warning: {TROUBLE[trouble].format(what)}", file=sys.stderr)


@contextmanager
def saved_game(folder: Path, name: str | None) -> "Iterator[AnySession]":
    """The named game, or the one last played."""
    storage = _copy_of(folder)
    shelf = load_settings(storage)
    _warn(folder, shelf.slots.trouble, "the settings")
    _warn(folder, load_my_box(storage).slots.trouble, "My box")
    saved = [game for game in SAVED if {f"{game}.a", f"{game}.b"} & set(storage.names())]
    last = shelf.values["last"] if shelf.values["last"] in SAVED else ""
    name = name or last or (saved[0] if len(saved) == 1 else "")
    if not name and saved:
        raise UserError(f"{folder}: choose a game with --game: {', '.join(saved)}")
    if name not in (*saved, last) or not name:
        raise UserError(f"{folder}: no {name + ' ' if name else ''}game is saved here")
    session = Session(rules_of(name), storage)
    if not session.exists:
        raise UserError(f"{folder}: {TROUBLE[session.slots.trouble or 'lost'].format(f'the {name} game')}")
    _warn(folder, session.slots.trouble, f"the {name} game")
    try:
        _check_history(folder, session)
        yield session
    except (UserError, OSError):
        raise
    except Exception as error:
        # A checksum cannot vouch for a file that was edited and given a new one.
        raise UserError(f"{folder}: the saved {name} game is not a possible position ({error!r})") from None


def _check_history(folder: Path, session: "AnySession") -> None:
    turns = stored_turns(session)
    if not turns[0].link:
        return
    turn = session.state.turn - len(turns)
    trouble = "history"
    try:
        if (
            split_checked(session.slots.storage.read(f"{session.name}.{turn % TURNS_KEPT}", LARGEST) or b"")[
                0
            ]
            > turn
        ):
            return  # A later turn has taken its place, as in any long game.
    except Newer:
        trouble = "newer"
    except ValueError:
        pass
    _warn(folder, trouble, f"turn {turn} of the {session.name} game")


def store(session: "AnySession", folder: Path) -> None:
    """Make a replayed game the saved one, and the one that switching on resumes."""
    if not session.state.todo:
        session.state.forget_instructions()  # No table waits for the last turn of a record.
    with claim_folder(folder) as storage:
        # The save is made on a copy first, so that the folder gets all of it or none.
        copy = _copy_of(folder)
        before = dict(copy.files)
        for name in (session.name, "settings"):
            if _trouble(copy, name) == "newer":
                raise UserError(f"{folder}: {TROUBLE['newer'].format(name)}")
        old = Session(session.rules, copy)
        is_saved = any(name.startswith(f"{session.name}.") for name in before)
        replaces_a_game = is_saved and (not old.exists or old.snapshot() != session.snapshot())
        shelf = load_settings(copy)
        # The record says who rolls and by which house rules, whatever the settings said before now.
        session.notes["revisions"] = dict(shelf.values["revisions"])
        session.notes["seats"] = shelf.values["seats"]
        session.slots, session.files = old.slots, TurnFiles(copy, session.name)
        session.slots.overwrite_both = True
        try:
            session.save()
        except OSError:
            raise UserError(f"{folder}: the record's last turn is too long to be saved.") from None
        _warn(folder, shelf.slots.trouble, "the settings")
        shelf.edit()["last"] = session.name
        shelf.save()

        # All the data is kept, because `restore` leaves a Pico with nothing but the folder that it is given.
        if replaces_a_game and (
            kept := set_aside({name: (folder / name).read_bytes() for name in before}, {})
        ):
            print(f"{folder}: the {session.name} game that was saved here is kept in {kept}", file=sys.stderr)
        try:
            storage.write_together(
                {name: data for name, data in copy.files.items() if data != before.get(name)}
            )
        except OSError as error:
            raise UserError(f"{folder}: {error.strerror}. The replayed game was not stored.") from None


def _trouble(storage: MemoryStorage, name: str) -> str:
    slots = Slots(storage, name)
    slots.load(str)
    return slots.trouble
