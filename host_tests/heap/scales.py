"""Runs on MicroPython's WebAssembly build, where weigh.mjs calls it."""

import gc
import json
from binascii import crc32

from trashmate.app.loop import App
from trashmate.flows import heap
from trashmate.pico.frame import Frame

from .recorded_chance import recorded_chance
from .scripted import ScriptedDevice
from .storage import FOLDER, FlashStorage


class SavesKeptInMemory(FlashStorage):
    """The heap cannot be weighed in the middle of a save here, so what the save held is kept until it is."""

    largest = None

    def read(self, name, limit, start=0):
        # This build has another number than the Pico for the error of a missing file.
        return super().read(name, limit, start) if name in self.names() else None

    def write(self, name, parts):
        super().write(name, parts)
        if not self.largest or parts.size > self.largest.size:
            self.largest = parts


pixels = bytearray(15_000)
storage = SavesKeptInMemory(FOLDER)
device = ScriptedDevice(Frame(pixels), storage)
app = None


def switch_on():
    global app
    with open("/answers.json") as file:
        app = App(device, recorded_chance(json.load(file)))
    device.settle(app)


def press(key):
    """Gives the checksum of the frame."""
    storage.largest = None
    device.tap(key)
    device.settle(app)
    return str(crc32(pixels))


def tidy_up():
    """The firmware does this before a save, and gives up what it can if the heap is tight."""
    heap.collect()


def collect():
    gc.collect()


def in_use():
    return gc.mem_alloc()
