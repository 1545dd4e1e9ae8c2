"""Play on while littlefs is full, the flash fails, the battery is empty, or a save runs out of memory."""

import os

from pico_drivers.storage import FlashStorage

from trashmate.app.error_log import LOG, LOG_BYTES
from trashmate.ui.keys import OK
from trashmate.ui.text import t

from .flash import BLOCK, Flash
from .monkey import Monkey
from .unit import fill, position, press, read_json, rest, switch_on


def _fill_up(names):
    for name in names:
        try:
            with open(name, "wb") as file:
                file.write(bytes(BLOCK - 100))
        except OSError:
            return
    raise AssertionError("the flash is not full")


def _full(flash, device, on):
    if on:
        for name in device.storage.names():
            if name[-1].isdigit():
                device.storage.remove(name)  # or it would give way
        _fill_up(f"/flash/other{number}" for number in range(999))
    else:
        for number in range(8):
            os.remove(f"/flash/other{number}")


def _failing(flash, device, on):
    flash.failing = on


def _battery(flash, device, on):
    device.level = "empty" if on else "ok"


def _no_memory(flash, device, on):
    def write(name, parts):
        if on and name != LOG:
            raise MemoryError
        FlashStorage.write(device.storage, name, parts)

    device.storage.write = write


TROUBLES = [_full, _failing, _battery, _no_memory]


def _play_a_turn(app):
    """Gives the troubles that were shown on the way."""
    monkey = Monkey(("onward",))
    turn = app.store.session.state.turn
    shown = []
    for _ in range(2000):
        if app.page.name == "notice":
            shown.append(app.notices[0][0])
            press(app, OK)
        elif app.store.session.state.turn > turn:
            rest(app)
            return shown
        else:
            press(app, monkey.key(app))
    raise AssertionError(f"play does not go on:\n{app.page}")


def outage(files, trouble):
    flash = Flash()
    app = switch_on(fill(flash.mount(), files))
    rest(app)
    name, saved = app.store.session.name, position(app.store.session)
    trouble(flash, app.device, True)
    blocks = list(flash.blocks)
    shown = _play_a_turn(app)
    assert trouble is not _battery or flash.blocks == blocks, "the flash was written on an empty battery"
    assert shown.count("unsaved") == 1, shown
    assert t("app.unsaved") in app.page.corner, "the corner gives no warning"
    log = app.device.storage.read(LOG, LOG_BYTES) or b""
    assert trouble is not _no_memory or b"MemoryError" in log, "the lack of memory was not logged"
    during = Flash(flash.blocks)

    played = position(app.store.session)
    if trouble is _full and not app.store.session.changed:
        saved = played  # A save of up to 512 bytes needs no block of its own, so it may still fit.
    app.go("")
    app.go(name)
    app.device.settle(app)
    assert position(app.store.session) == played, "leaving the game lost what was not saved"

    trouble(flash, app.device, False)
    _play_a_turn(app)
    assert t("app.unsaved") not in app.page.corner, "the warning stays"
    for then, expected in ((flash, position(app.store.session)), (during, saved)):
        app = switch_on(then.mount())
        assert position(app.store.session) == expected and not app.notices, "a save was lost"


def crowded(files):
    """The flash is full of other games' turns."""
    flash = Flash()
    storage = fill(flash.mount(), files)
    _fill_up(f"/flash/data/other.{number}" for number in range(999))
    app = switch_on(storage)
    assert not _play_a_turn(app), "old turns did not give way"
    played = position(app.store.session)
    app = switch_on(flash.mount())
    session = app.store.session
    assert position(session) == played and session.files.read(session.state.turn - 1, session.turn.link)


def run(job):
    cases = 0
    for path in job["openings"]:
        for trouble in TROUBLES:
            outage(read_json(path), trouble)
            cases += 1
        crowded(read_json(path))
        cases += 1
    return cases
