import os
from hashlib import sha256
from types import SimpleNamespace

import pytest
import serial

from trashmate_tools.board import backups, ports
from trashmate_tools.board.install import Differences, differences
from trashmate_tools.cli import main
from trashmate_tools.errors import UserError
from trashmate_tools.host.checked_file import with_checksum
from trashmate_tools.host.storage import FolderStorage

SAVE = with_checksum(2, "{}")


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch, tmp_path):
    """The ports that the computer seems to have. No test may reach a real one."""
    found = []
    monkeypatch.setattr(ports, "comports", lambda: found)
    monkeypatch.setattr(backups, "user_data_path", lambda *_, **__: tmp_path / "user")
    return found


def folder_of(path, files):
    path.mkdir()
    for name, data in files.items():
        (path / name).write_bytes(data)
    return path


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


@pytest.mark.parametrize("command", ["deploy", "doctor"])
def test_no_board_is_explained(command, capsys):
    assert main([command]) == 2
    assert "cable that carries data" in capsys.readouterr().err


def test_one_pico_is_chosen_and_two_are_listed(plugged_in):
    plugged_in += [
        SimpleNamespace(device="modem", vid=1, pid=5),
        SimpleNamespace(device="A", vid=0x2E8A, pid=5),
    ]
    assert ports.find_port() == "A"
    plugged_in.append(SimpleNamespace(device="B", vid=0x2E8A, pid=5))
    with pytest.raises(UserError, match="A, B. Choose one with --port"):
        ports.find_port()


def test_missing_port_is_explained_and_leaves_no_backup_folder(tmp_path, capsys):
    assert main(["backup", str(tmp_path / "new"), "--port", str(tmp_path / "tty")]) == 2
    assert "cannot be opened" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_busy_port_is_explained(tmp_path, capsys):
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as other:
        assert main(["backup", str(tmp_path / "new"), "--port", other.port]) == 2
    for end in ends:
        os.close(end)
    assert "is busy. Close Thonny" in capsys.readouterr().err


def test_installed_files_are_sorted_into_missing_changed_and_stale():
    same = sha256(b"1").hexdigest()
    installed = {"/t/same": same, "/t/edited": same, "/t/old/a": same, "/t/old/": "", "/t/": ""}
    found = differences(installed, {"/t/same": b"1", "/t/edited": b"2", "/t/new": b"3"})
    assert found == Differences(["/t/new"], ["/t/edited"], ["/t/old/a", "/t/old"])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "no such folder"),
        ({}, "no Trashmate data"),
        ({"photo.jpg": b"..."}, "no Trashmate data"),
        ({"coop.a": SAVE, "coop.b": SAVE[:-1]}, "coop.b: this save is damaged"),
        ({"coop.a": SAVE, "film": bytes(70_000)}, "film: this is not Trashmate's"),
    ],
)
def test_bad_backup_is_refused_before_a_pico_is_looked_for(tmp_path, capsys, files, cause):
    if files is not None:
        folder_of(tmp_path / "backup", files)
    assert main(["restore", str(tmp_path / "backup")]) == 2
    assert cause in capsys.readouterr().err


def test_second_backup_replaces_the_first_and_keeps_a_copy_of_it(tmp_path):
    first = {"coop.a": SAVE, "coop.7": SAVE}
    folder = folder_of(tmp_path / "backup", first | {"notes": b"mine"})
    kept = backups.write_backup(FolderStorage(folder), {"coop.a": with_checksum(4, "{}")})
    assert contents(folder) == {"coop.a": with_checksum(4, "{}"), "notes": b"mine"}
    assert contents(kept) == first


@pytest.mark.parametrize(
    ("before", "device"),
    [({"coop.a": SAVE}, {}), ({"thesis": b"..."}, {"coop.a": SAVE}), ({}, {"..\\up": SAVE})],
)
def test_backup_that_could_do_harm_changes_nothing(tmp_path, before, device):
    folder = folder_of(tmp_path / "backup", before)
    with pytest.raises(UserError):
        backups.write_backup(FolderStorage(folder), device)
    assert contents(folder) == before
