"""The one-file form of `backup` and `restore`, between folders. test_phone.py has the browser's side."""

import json

import pytest

from trashmate_tools.board import backups
from trashmate_tools.cli import main
from trashmate_tools.host.storage import FolderStorage, claim_folder
from trashmate_tools.web.in_browser import datafile
from web.samples import BAD_FILES, FIXTURES, SAMPLE, SAMPLE_HOLDS


def contents(folder):
    return {name: (folder / name).read_bytes() for name in FolderStorage(folder).names()}


@pytest.fixture
def flash(tmp_path):
    """A simulator's folder, which holds the sample."""
    assert main(["restore", str(SAMPLE), "--data", str(tmp_path / "flash")]) == 0
    return tmp_path / "flash"


def test_the_sample_of_version_1_opens_whole(flash, capsys):
    assert contents(flash) == SAMPLE_HOLDS
    capsys.readouterr()
    assert main(["show", "--data", str(flash), "--json"]) == 0
    expected = json.loads((FIXTURES / "saves-1" / "expected.json").read_text())["coop"]["position"]
    assert json.loads(capsys.readouterr().out).items() >= expected.items()


@pytest.mark.parametrize("command", ["show", "export"])
def test_a_game_is_read_from_the_file_as_from_the_folder(command, flash, capsys):
    capsys.readouterr()
    said = [(main([command, "--data", str(data)]), capsys.readouterr().out) for data in (flash, SAMPLE)]
    assert said[0] == said[1] and said[1][0] == 0 and "coop" in said[1][1]


def test_any_bytes_survive_a_round_trip(flash, tmp_path):
    (flash / "coop.b").write_bytes(b"\xff\x00\r\n damaged")
    (flash / "light.a").write_bytes(b"")
    file = tmp_path / "new folder" / "Jogos do João.TRASHMATE"
    assert main(["backup", str(file), "--data", str(flash)]) == 0
    assert main(["restore", str(file), "--data", str(tmp_path / "other")]) == 0
    assert contents(tmp_path / "other") == contents(flash)


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), sort_keys=True).encode(),
    ],
)
def test_a_file_that_was_saved_again_under_another_name_still_opens(resave, tmp_path):
    (tmp_path / "games (1).txt").write_bytes(resave(SAMPLE.read_bytes()))
    assert backups.read_backup(tmp_path / "games (1).txt") == SAMPLE_HOLDS


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(name, flash, tmp_path, capsys):
    data, cause = BAD_FILES[name]
    (tmp_path / "x.trashmate").write_bytes(data)
    assert main(["restore", str(tmp_path / "x.trashmate"), "--data", str(flash)]) == 2
    assert cause in capsys.readouterr().err.partition("x.trashmate: ")[2]
    assert contents(flash) == SAMPLE_HOLDS


def test_a_second_backup_replaces_the_file_and_keeps_what_it_held(flash, tmp_path, user_folder):
    file = tmp_path / "games.trashmate"
    file.write_bytes(SAMPLE.read_bytes())
    (flash / "coop.1").unlink()
    assert main(["backup", str(file), "--data", str(flash)]) == 0
    assert datafile.unpack(file.read_text()) == contents(flash)
    assert [contents(kept) for kept in (user_folder / "replaced").iterdir()] == [SAMPLE_HOLDS]


def test_restore_keeps_what_the_folder_held(flash, tmp_path, user_folder):
    fewer = {name: SAMPLE_HOLDS[name] for name in ("box.a", "box.b")}
    (tmp_path / "box.trashmate").write_text(datafile.pack(fewer))
    assert main(["restore", str(tmp_path / "box.trashmate"), "--data", str(flash)]) == 0
    (kept,) = (user_folder / "replaced").iterdir()
    assert "coop.a" not in contents(flash)
    assert contents(kept) | contents(flash) == SAMPLE_HOLDS


@pytest.mark.parametrize("name", ["thesis.trashmate", "thesis.txt"])
def test_backup_never_overwrites_another_file(name, flash, tmp_path):
    (tmp_path / name).write_text("mine")
    assert main(["backup", str(tmp_path / name), "--data", str(flash)]) == 2
    assert (tmp_path / name).read_text() == "mine"


def test_a_folder_that_is_named_like_a_file_stays_a_folder(flash, tmp_path):
    (tmp_path / "old.trashmate").mkdir()
    assert main(["backup", str(tmp_path / "old.trashmate"), "--data", str(flash)]) == 0
    assert contents(tmp_path / "old.trashmate") == SAMPLE_HOLDS


def test_a_missing_empty_or_busy_folder_gives_no_file(flash, tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    with claim_folder(flash):
        for folder, cause in (("gone", "no such folder"), ("empty", "no Trashmate data"), ("flash", "using")):
            assert main(["backup", str(tmp_path / "x.trashmate"), "--data", str(tmp_path / folder)]) == 2
            assert cause in capsys.readouterr().err
    assert not (tmp_path / "x.trashmate").exists()
