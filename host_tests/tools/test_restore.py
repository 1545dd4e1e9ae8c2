"""A restore or a backup is all or nothing, and keeps whatever it removes."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from trashmate_tools.board import backups
from trashmate_tools.cli import main
from trashmate_tools.host import storage
from trashmate_tools.host.checked_file import with_checksum
from trashmate_tools.web.in_browser import datafile

OLD = {name: with_checksum(2, "old") for name in ("box.a", "coop.a", "coop.1", "semi.a")}
NEW = {
    "box.a": with_checksum(4, "new"),
    "box.b": with_checksum(5, "new"),
    "coop.a": with_checksum(4, "new" * 2000),
}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def folder_of(name, files):
    Path(name).mkdir()
    for file, data in files.items():
        Path(name, file).write_bytes(data)
    return name


def contents(folder):
    """Drafts too, which are hidden."""
    paths = [path for path in Path(folder).iterdir() if path.name != ".lock"]
    return {path.name: path.read_bytes() if path.is_file() else None for path in paths}


def kept_in(user_folder):
    (kept,) = (user_folder / "replaced").iterdir()
    return kept


def test_a_copy_that_the_owner_made_of_a_save_stays_where_it_is(user_folder):
    own = {"coop - Copy.a": OLD["coop.a"], "coop.game": b"game coop", "box.toml": b"version = 2"}
    assert main(["restore", folder_of("backup", NEW), "--data", folder_of("data", OLD | own)]) == 0
    assert contents("data") == NEW | own
    assert contents(kept_in(user_folder)) == OLD


@pytest.mark.parametrize("spoilt", [b"", b"garbled"])
@pytest.mark.parametrize("good", [{}, OLD])
def test_empty_and_damaged_saves_are_replaced_and_kept(spoilt, good, user_folder):
    names = ("settings.a", "coop.b", "light.a", "light.b", "light.7", "pandas.a.bad")
    before = good | dict.fromkeys(names, spoilt)
    assert main(["restore", folder_of("backup", NEW), "--data", folder_of("data", before)]) == 0
    assert contents("data") == NEW
    assert contents(kept_in(user_folder)) == before


@pytest.mark.parametrize("fault", [OSError(errno.EIO, "Input/output error"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", range(5))
def test_a_restore_that_stops_at_any_file_changes_none(step, fault, monkeypatch):
    left = iter(range(step, -99, -1))

    def failing(real):
        def change(path, *args, **options):
            if "data" in path.parts and not next(left):
                raise fault
            return real(path, *args, **options)

        return change

    for change in ("replace", "unlink"):
        monkeypatch.setattr(Path, change, failing(getattr(Path, change)))
    assert main(["restore", folder_of("backup", NEW), "--data", folder_of("data", OLD)]) in (2, 130)
    assert contents("data") == OLD


def run_with_small_files(user_folder, *args):
    """No file may grow beyond 4 KB, as on a disk that fills up."""
    program = (
        "import pathlib, resource, sys\n"
        "from trashmate_tools import cli\n"
        "from trashmate_tools.board import backups\n"
        f"backups.user_data_path = lambda *_, **__: pathlib.Path({str(user_folder)!r})\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))\n"
        "sys.exit(cli.main())"
    )
    return subprocess.run([sys.executable, "-B", "-c", program, *args], capture_output=True, text=True)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_restore_that_runs_out_of_room_changes_nothing_and_says_so(user_folder):
    args = ("restore", folder_of("backup", NEW), "--data", folder_of("data", OLD))
    result = run_with_small_files(user_folder, *args)
    assert contents("data") == OLD
    assert result.returncode == 2
    assert result.stderr == (
        f"data: File too large. Nothing was changed. A copy of the old data is in {kept_in(user_folder)}\n"
    )


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_backup_that_runs_out_of_room_leaves_the_earlier_one_and_no_draft(user_folder):
    earlier = {"games.trashmate": datafile.pack(OLD).encode()}
    target = os.path.join(folder_of("shelf", earlier), "games.trashmate")
    result = run_with_small_files(user_folder, "backup", target, "--data", folder_of("data", NEW))
    assert contents("shelf") == earlier
    assert result.returncode == 2
    assert result.stderr.startswith(f"{target}: File too large. Nothing was changed.")


@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS])
def test_a_folder_that_cannot_be_written_can_be_backed_up(code, monkeypatch):
    # The lock is all that a backup writes there. Its refusal is staged, as root may write anywhere.
    def refuse(path):
        raise OSError(code, os.strerror(code), str(path))

    monkeypatch.setattr(storage, "FileLock", refuse)
    assert main(["backup", "games.trashmate", "--data", folder_of("data", OLD)]) == 0
    assert backups.read_backup(Path("games.trashmate")) == OLD


def test_backups_in_the_data_folder_hold_no_other_and_outlast_a_restore():
    folder_of("data", NEW)
    names = [f"{day}.trashmate" for day in range(7)] + ["0.trashmate", "Jogos do João.TRASHMATE"] * 2
    for name in names:
        assert main(["backup", f"data/{name}", "--data", "data"]) == 0
        assert backups.read_backup(Path("data", name)) == NEW
    assert backups.read_backup(Path("data")) == NEW
    assert main(["restore", "data/3.trashmate", "--data", "data"]) == 0
    assert contents("data").keys() == {*NEW, *names}
