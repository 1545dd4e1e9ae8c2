"""Runs the firmware for page/link.js. Only text and numbers pass between the two."""

import io
import json
import sys
from binascii import a2b_base64

from trashmate.app.guard import Guard
from trashmate.app.loop import App
from trashmate.storage.my_box import load_my_box
from trashmate.ui.text import current_language
from trashmate_tools.view.controls import controls
from trashmate_tools.view.scene import scene
from trashmate_tools.view.speech import spoken, topic
from trashmate_tools.view.strokes import painted

from . import datafile
from .ports import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import BasePage

    from .ports import Store

FAULTS_IN_A_ROW = 3


class _GuardThatNeverStops(Guard):
    """A stop is for players who key ahead of a slow screen. Here they see each page and each faded key."""

    def refuse(self, page: "BasePage", reason: str, stop: bool) -> None:
        super().refuse(page, reason, False)


class Unit:
    def __init__(self, store: "Store") -> None:
        self._device = Device(store)
        self._app = App(self._device)
        self._app.guard = _GuardThatNeverStops(self._device.buzzer)

    def prefer(self, language: str) -> None:
        """The language of a device that has no settings yet. It is stored only with the first real change."""
        app = self._app
        if language != current_language() and not any(
            name.startswith("settings.") for name in self._device.storage.names()
        ):
            app.store.settings.values["language"] = language
            app.context.apply_settings()
            app.go("")

    def silence(self) -> bool:
        """Turn the Sound setting off. False if that could not be saved."""
        app = self._app
        app.store.settings.edit()["sound"] = False
        app.context.apply_settings()
        app.save_now()
        return not app.store.settings.changed

    def press(self, key: int) -> None:
        self._device.keys.waiting.append((key, self._device.clock.now()))
        self._device.buzzer.beep()
        self.run()
        # A tab can be closed at any moment, so the save cannot wait until the player pauses.
        self._app.save_now()
        self.run()

    def take_up_box(self) -> bool:
        """After My box's files have changed. As at power-on, an open game then asks whether to use it."""
        store = self._app.store
        open_game = store.session.name if store.session else ""
        store.my_box = self._app.context.my_box = load_my_box(store.storage)
        self._app.go(open_game)
        self._app.asleep = False  # Otherwise only a press wakes it, and the old page would stay in view.
        return self.run()

    def run(self) -> bool:
        """Let the firmware do all that it can do now. False if that was nothing."""
        faults = 0
        worked = False
        while True:
            try:
                if not self._app.step():
                    return worked
            except Exception as error:
                faults += 1
                if faults == FAULTS_IN_A_ROW:
                    raise
                trace = io.StringIO()
                sys.print_exception(error, trace)  # type: ignore[attr-defined]
                print(trace.getvalue())
                self._app.recover(trace.getvalue())
            worked = True

    def status(self) -> str:
        buzzer = self._device.buzzer
        cells = painted(self._app.page)
        labels, targets = controls(self._app, cells)
        return json.dumps(
            {
                "frame": self._device.display.glass,
                "text": spoken(self._app.page),
                "topic": topic(self._app.page),
                "scene": scene(cells),
                "labels": labels,
                "targets": targets,
                "language": current_language(),
                "beeps": buzzer.beeps,
                "buzzes": buzzer.buzzes,
                "refusals": buzzer.refusals,
            }
        )


def pack(files: str) -> str:
    """The text of a data file, from JSON that gives each stored file in base64."""
    return datafile.pack({name: a2b_base64(data) for name, data in json.loads(files).items()})


def unpack(text: str) -> str:
    """JSON with either `files`, each in base64, or the cause for which the text is `refused`."""
    try:
        files = datafile.unpack(text)
    except datafile.Refused as refusal:
        return json.dumps({"refused": refusal.args[0]})
    # MicroPython's json.dumps takes ten seconds over a megabyte. Nothing here needs escaping.
    members = [f'"{name}":"{datafile.to_base64(data)}"' for name, data in files.items()]
    return '{"files":{' + ",".join(members) + "}}"
