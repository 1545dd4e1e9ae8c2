"""The benchmark's boot on the Pico: the game with a record's chance, and notes over USB."""

import gc
import json

from trashmate.pico.boot import start
from trashmate.pico.device import Pico
from trashmate.pico.loop import run

from .recorded_chance import recorded_chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from trashmate.app.loop import App


def boot(pixels: bytearray) -> None:
    run(Pico(pixels), _start)


def _start(pico: "Any") -> "App":
    taken = []
    take = pico.keys.take

    def noting_keys() -> "Any":
        press = take()
        if press:
            taken.append(press[0])
        return press

    def noting_heap(call: "Any") -> "Any":
        # After the call, so that a press does not wait for this; the page or the save is still alive.
        def noted(*arguments: "Any") -> None:
            call(*arguments)
            gc.collect()
            print("probe", gc.mem_alloc(), *taken)  # type: ignore[attr-defined]
            taken.clear()

        return noted

    pico.keys.take = noting_keys
    pico.display.show = noting_heap(pico.display.show)
    pico.storage.write = noting_heap(pico.storage.write)
    with open("/job.json") as file:
        job = json.load(file)
    pico.seed = lambda: job["seeds"].pop(0)
    return start(pico, recorded_chance(job["answers"]))
