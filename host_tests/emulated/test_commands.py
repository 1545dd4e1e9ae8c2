"""The commands, with the real mpremote on the emulator's USB port."""

import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from pico.boot_rom import drag, used_flash
from trashmate.ui.keys import GREEN, NAMES
from trashmate_tools.board import link
from trashmate_tools.board.data import read_data, write_data
from trashmate_tools.board.image import files_in, read_uf2
from trashmate_tools.board.models import PICO
from trashmate_tools.cli import main
from trashmate_tools.commands import doctor
from trashmate_tools.emulator.chip import Chip
from trashmate_tools.emulator.live import LiveChip
from trashmate_tools.host.checked_file import with_checksum

pytestmark = pytest.mark.pico

DATA = {"other.a": with_checksum(2, "x" * 5000), "other.b": with_checksum(1, "é"), "other.3": b""}


def on_device(data):
    return {f"/data/{name}": content for name, content in data.items()}


def data_on(chip):
    files = files_in(chip.flash())
    return {path.removeprefix("/data/"): files[path] for path in files if path.startswith("/data/other")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("other*")}


def wait_for(done):
    deadline = time.monotonic() + 120
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def cable_pulled(monkeypatch, live, at_write):
    """Switch the chip off just before it would take its nth file."""
    write, count = link.Board.write, iter(range(1, 1000))

    def write_or_pull(board, path, data):
        if next(count) == at_write:
            live.set_power(False)
            wait_for(lambda: not live.status().on)
        write(board, path, data)

    with monkeypatch.context() as patch:
        patch.setattr(link.Board, "write", write_or_pull)
        yield
    live.set_power(True)


def test_deploy_after_a_pulled_cable_finishes_keeps_data_and_starts_the_game(
    new_chip, firmware, monkeypatch, capsys
):
    others = {"/main.py": b"print('blink')", "/trashmate/old/gone.mpy": b"?", "/trashmate/keys.py": b"1/0"}
    chip = new_chip(on_device(DATA) | others)
    with LiveChip(chip) as live:
        with cable_pulled(monkeypatch, live, at_write=5):
            assert main(["deploy", "--port", live.port]) == 2
        assert "run this again" in capsys.readouterr().err
        assert main(["deploy", "--port", live.port]) == 0
        assert f"Copying {len(firmware) - 4} of" in capsys.readouterr().out
        wait_for(lambda: chip.panel.refreshes)
        assert main(["deploy", "--port", live.port]) == 0
        assert "up to date" in capsys.readouterr().out
    files = {path: data for path, data in files_in(chip.flash()).items() if not path.startswith("/data/")}
    assert files == firmware | {"/main_before_trashmate.py": others["/main.py"]}
    assert data_on(chip) == DATA


def test_backup_then_restore_carries_the_data_to_another_pico(new_chip, firmware, tmp_path, user_folder):
    with LiveChip(new_chip(firmware | on_device(DATA))) as live:
        assert main(["backup", str(tmp_path / "backup"), "--port", live.port]) == 0
    assert contents(tmp_path / "backup") == DATA

    replaced = {"other.9": with_checksum(9, "old")}
    chip = new_chip(firmware | on_device(replaced))
    with LiveChip(chip) as live:
        assert main(["restore", str(tmp_path / "backup"), "--port", live.port]) == 0
    assert data_on(chip) == DATA
    assert [contents(folder) for folder in (user_folder / "replaced").iterdir()] == [replaced]


def test_one_file_carries_the_data_off_a_pico_and_onto_another(new_chip, tmp_path, user_folder):
    file = str(tmp_path / "games.trashmate")
    with LiveChip(new_chip(on_device(DATA))) as live:
        assert main(["backup", file, "--port", live.port]) == 0
    with LiveChip(new_chip({})) as live:
        assert main(["restore", file, "--port", live.port]) == 0
        assert main(["backup", str(tmp_path / "copy"), "--port", live.port]) == 0
    assert contents(tmp_path / "copy") == DATA


def test_restore_that_is_cut_off_or_too_large_leaves_the_old_data(new_chip, tmp_path, monkeypatch, capsys):
    for number in range(3):
        (tmp_path / f"other.{number}").write_bytes(with_checksum(number, "new"))
    chip = new_chip(on_device(DATA))
    with LiveChip(chip) as live:
        with cable_pulled(monkeypatch, live, at_write=3):
            assert main(["restore", str(tmp_path), "--port", live.port]) == 2
        for number in range(400):
            (tmp_path / f"other.{number}").write_bytes(with_checksum(number, "new" * 400))
        assert main(["restore", str(tmp_path), "--port", live.port]) == 2
    assert "Nothing was changed" in capsys.readouterr().err
    assert data_on(chip) == DATA


def test_restore_makes_room_when_old_and_new_do_not_both_fit(new_chip, tmp_path, user_folder):
    old, new = (
        {f"other.{number}": with_checksum(serial, "x" * 1200) for number in range(20)} for serial in (1, 2)
    )
    for name, data in new.items():
        (tmp_path / name).write_bytes(data)
    chip = new_chip(on_device(old) | {"/ballast": bytes(312 * 4096)})
    with LiveChip(chip) as live:
        assert main(["restore", str(tmp_path), "--port", live.port]) == 0
    assert data_on(chip) == new
    assert [contents(folder) for folder in (user_folder / "replaced").iterdir()] == [old]


def test_named_data_files_are_read_and_written(new_chip):
    with LiveChip(new_chip({})) as live, link.connect(live.port) as board:
        assert read_data(board, "box.a") is None
        write_data(board, "box.a", bytes(range(256)) * 20)
        assert read_data(board, "box.a") == bytes(range(256)) * 20


def test_mpremote_itself_breaks_into_the_running_game(new_chip, firmware):
    chip = new_chip(firmware)
    with LiveChip(chip) as live:
        wait_for(lambda: chip.panel.refreshes)
        command = [sys.executable, "-m", "mpremote", "connect", live.port, "eval", "6 * 7"]
        assert subprocess.run(command, capture_output=True, text=True, timeout=120).stdout.strip() == "42"


def test_combined_uf2_boots_and_its_page_answers_keys_and_the_power_switch(uf2, tmp_path):
    assert main(["uf2", str(uf2), "-o", str(tmp_path / "all.uf2")]) == 0
    with Chip(read_uf2(tmp_path / "all.uf2")) as chip, LiveChip(chip) as live:
        live.set_delay(False)
        # Home drops a press that comes before anyone could have seen it.
        wait_for(lambda: chip.panel.refreshes and chip.now > chip.panel.refreshes[-1].until + 300)
        first = chip.panel.glass
        live.press(1)
        wait_for(lambda: chip.panel.glass != first and live.status().frame == chip.panel.glass)
        live.set_power(False)
        wait_for(lambda: not live.status().on)
        status = live.status()
    assert first.strip(b"\xff")
    assert (status.frame, status.beeps, status.buzzes, status.fault) == (chip.panel.glass, 1, 0, "")


def test_combined_uf2_starts_the_game_on_a_pico_that_held_another_project(uf2, tmp_path):
    assert main(["uf2", str(uf2), "-o", str(tmp_path / "all.uf2")]) == 0
    with Chip(drag((tmp_path / "all.uf2").read_bytes(), used_flash(PICO, seed=1))) as chip:
        chip.power_on()
        assert chip.run_until(lambda: chip.panel.refreshes)
        assert not chip.serial
        assert not [path for path in files_in(chip.flash()) if "project" in path]


def test_deploy_and_doctor_recognise_a_pico_w_under_the_plain_image(new_chip, capsys):
    chip = new_chip({"/notes": b"mine"})
    chip.hidden_radio = True
    with LiveChip(chip) as live:
        assert main(["deploy", "--port", live.port]) == 2
        assert main(["doctor", "--port", live.port]) == 1
    for message in capsys.readouterr():
        assert "does not run on a Pico W" in message
    assert files_in(chip.flash()) == {"/notes": b"mine"}


def test_doctor_passes_a_sound_device(new_chip, firmware, capsys):
    with LiveChip(new_chip(firmware)) as live:
        assert main(["doctor", "--port", live.port]) == 0
    report = capsys.readouterr().out
    assert "ok   Partial refresh" in report
    assert "FAIL" not in report


def test_doctor_names_missing_and_changed_files(new_chip, firmware, capsys):
    torn, lost = [path for path in firmware if path.endswith(".mpy")][-2:]
    files = firmware | {torn: b"torn"}
    del files[lost]
    with LiveChip(new_chip(files)) as live:
        assert main(["doctor", "--port", live.port]) == 1
    report = capsys.readouterr().out
    assert f"missing: {lost}" in report
    assert f"changed: {torn}" in report


@pytest.mark.parametrize("flaw", ["stuck high", "stuck low"])
def test_doctor_names_the_pins_of_a_shorted_key_and_a_stuck_busy(new_chip, firmware, capsys, flaw):
    chip = new_chip(firmware)
    chip.panel.flaw = flaw
    chip.closed_keys.add(3)
    with LiveChip(chip) as live:
        assert main(["doctor", "--port", live.port]) == 1
    report = capsys.readouterr().out
    assert "FAIL BLUE: always down. Check GP2 (pin 4)" in report
    assert "BUSY GP13 (pin 17)" in report


def test_doctor_finds_an_unwired_key_with_the_self_test(new_chip, firmware, monkeypatch):
    lines = []

    def read_and_obey(line, **_):
        lines.append(line)
        if "Press" in line and "MENU" not in line:
            live.press(NAMES.index(line.split()[-1]) + 1)
        elif "GREEN: Yes" in line:
            live.press(GREEN)

    monkeypatch.setattr(doctor, "print", read_and_obey, raising=False)
    with LiveChip(new_chip(firmware)) as live:
        live.set_delay(False)
        assert main(["doctor", "--self-test", "--port", live.port]) == 1
    assert [line for line in lines if "FAIL" in line] == [
        "FAIL MENU: no press. Check GP7 (pin 10) and its ground wire."
    ]
