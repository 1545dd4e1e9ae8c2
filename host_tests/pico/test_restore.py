"""A restore to a Pico whose power may go at any change to its flash, which is a folder here."""

import builtins
import itertools
import os
import shutil
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from trashmate.pico.storage import FlashStorage
from trashmate_tools.board import backups, link
from trashmate_tools.cli import main
from trashmate_tools.commands import restore
from trashmate_tools.host.checked_file import with_checksum

OLD = {name: with_checksum(2, "old" * 400) for name in ("box.a", "coop.a", "coop.1", "coop.2", "semi.a")}
NEW = {name: with_checksum(4, "new" * 400) for name in ("box.a", "coop.b")}


class Cable:
    """Runs the code that is sent to a Pico, as mpremote's transport has it run."""

    def __init__(self, flash, free_blocks, changes_left):
        self.changes_left = changes_left

        def at(path):
            return flash / path.lstrip("/")

        def changing(change):
            def changed(*paths):
                self.changes_left -= 1
                if self.changes_left < 0:
                    raise OSError("the power has gone")
                change(*map(at, paths))

            return changed

        system = SimpleNamespace(
            stat=lambda path: os.stat(at(path)),
            listdir=lambda path: os.listdir(at(path)),
            ilistdir=lambda path: [(each.name, each.stat().st_mode & 0xF000) for each in at(path).iterdir()],
            statvfs=lambda path: (0, 0, 0, free_blocks),
            **{name: changing(getattr(os, name)) for name in ("rename", "remove", "rmdir", "mkdir")},
        )
        self._printed = []
        own = {
            "__import__": lambda name, *rest: system if name == "os" else __import__(name),
            "open": lambda path, mode: at(path).open(mode),
            "print": lambda text, end: self._printed.append(text + end),
        }
        self._names = {"__builtins__": vars(builtins) | own}

    def exec(self, code):
        self._printed.clear()
        exec(code, self._names)
        return "".join(self._printed).encode()

    def eval(self, expression):
        return eval(expression, self._names)


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def restore_over(tmp_path, monkeypatch):
    """Gives the command's exit code, and the data that the firmware finds when it next starts."""
    put(tmp_path / "backup", NEW)
    flash = tmp_path / "flash"

    def run(old, free_blocks=300, changes=999):
        shutil.rmtree(flash, ignore_errors=True)
        put(flash / "data", old)
        board = link.Board("COM3", Cable(flash, free_blocks, changes))
        board.run(link._HELPERS)
        monkeypatch.setattr(restore, "connect", lambda port: nullcontext(board))
        code = main(["restore", str(tmp_path / "backup")])
        FlashStorage(str(flash / "data"))
        return code, contents(flash / "data")

    return run


def test_a_cut_at_any_moment_leaves_all_the_old_data_or_all_the_new(restore_over, capsys):
    for changes in itertools.count():
        code, found = restore_over(OLD, changes=changes)
        assert found in (OLD, NEW)
        assert "is kept in" in capsys.readouterr().out
        if not code:
            break
    assert found == NEW and changes > len(OLD) + len(NEW)


def test_only_earlier_turns_make_room_before_the_new_data_has_arrived(restore_over):
    saves = {name: OLD[name] for name in ("box.a", "coop.a", "semi.a")}
    for changes in itertools.count():
        code, found = restore_over(OLD, free_blocks=8, changes=changes)
        assert found == NEW or saves.items() <= found.items() <= OLD.items()
        if not code:
            break
    assert found == NEW
    assert restore_over(OLD, free_blocks=7) == (2, OLD)


def test_files_that_are_not_trashmates_are_kept_too(restore_over, user_folder):
    others = {"coop - Copy.a": OLD["coop.a"], "notes/a:b": b"mine", ".hidden": b"1", "film": bytes(70_000)}
    assert restore_over(OLD | others) == (0, NEW)
    (kept,) = (user_folder / "replaced").iterdir()
    assert sorted(contents(kept).values()) == sorted((OLD | others).values())
    assert "coop - Copy.a" in contents(kept)
    assert backups.read_backup(kept) == OLD
