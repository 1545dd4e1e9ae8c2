"""The device on CPython, for the checks that also run the `trashmate` command."""

import contextlib
import io
import random
from functools import cache
from unittest.mock import patch

from soak import openings
from soak.device.monkey import Monkey
from trashmate.app.loop import REST_MS, App
from trashmate.engine.json_data import clone
from trashmate.ui.keys import OK
from trashmate_tools import cli
from trashmate_tools.driver.on_device.scripted import ScriptedDevice
from trashmate_tools.host.storage import MemoryStorage

_MOST_RECOVERIES = 3  # As in the Pico's loop.


class NoFrame:
    """Pages are laid out and painted, but no pixel is kept."""

    def fill_rect(self, *_):
        pass

    stamp = fill_rect


class Unit:
    def __init__(self, storage, battery="ok", recover=False):
        """With `recover`, an error is handled as on the Pico; otherwise it is raised."""
        self.device = ScriptedDevice(NoFrame(), storage)
        self.device.level = battery
        self.app = App(self.device)
        self.store = self.app.store
        self._recoveries = _MOST_RECOVERIES if recover else 0
        assert recover or ("error", "") not in self.app.notices, storage.read("errors.log", 2000)
        self.settle()

    def settle(self):
        for left in range(self._recoveries, -1, -1):
            try:
                return self.device.settle(self.app)
            except Exception as error:
                if not left:
                    raise
                self.app.recover(repr(error))
        return None

    def press(self, *keys):
        for key in keys:
            self.device.tap(key)
            self.settle()

    def rest(self):
        """Take the hands off the keys, so that quick presses are saved too."""
        self.device.time += REST_MS
        self.settle()

    def read_notices(self):
        """Dismiss the notices that are on the screen, and give them."""
        read = []
        while self.app.page.name == "notice":
            read.append(self.app.notices[0])
            self.press(OK)
        return read

    def position(self):
        return self.store.session and clone(vars(self.store.session.state))

    def play(self, until):
        """Press on at random until `until()`."""
        monkey = Monkey(("onward",))
        for _ in range(5000):
            if until():
                return
            self.press(monkey.key(self.app))
        raise AssertionError(f"play is stuck on this page:\n{self.app.page}")


@cache
def _played(name):
    random.seed(1)
    storage = MemoryStorage(openings.roomy(name))
    unit = Unit(storage)
    session = unit.store.session
    unit.store.my_box.edit()["blammo"] = 2  # This makes the two slots of My box differ.
    unit.play(lambda: session.state.turn > 2)
    slots = dict(storage.files)
    unit.play(lambda: storage.files != slots)
    unit.store.settings.edit()["sound"] = False
    unit.rest()
    return storage.files


def played(name):
    """The files of a device in the third turn of a game."""
    return dict(_played(name))


_parser = cache(cli.build_parser)


def command(*arguments):
    """The exit status, output and errors of `trashmate`."""
    out, errors = io.StringIO(), io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(errors),
        patch.object(cli, "build_parser", _parser),
    ):
        status = cli.main(list(map(str, arguments)))
    return status, out.getvalue(), errors.getvalue()


def lay_out(folder, files):
    for path in folder.iterdir():
        path.unlink()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder
