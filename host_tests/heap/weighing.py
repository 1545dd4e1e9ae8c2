"""How much of the Pico's heap a sitting would leave free, from MicroPython's WebAssembly build."""

import json
import subprocess
from base64 import b64encode
from functools import cache
from pathlib import Path

from trashmate.pico import storage
from trashmate_tools.bench.emulated import HEAP
from trashmate_tools.board.build import link_program
from trashmate_tools.driver.programs import sources
from trashmate_tools.nodejs import find_node

HERE = Path(__file__).parent

LEAST_FREE = 35_000
LEAST_FREE_IN_HEAVIEST = 30_000

# What the benchmark's Pico holds beyond this build: mostly the drivers, and the buffers of open files.
# `make test-pico` fails if the two stop agreeing, and says what this should then be.
PICO_HOLDS_MORE = 18_000


@cache
def _scales():
    own = {"scales": HERE / "scales.py", "storage": Path(storage.__file__)}
    texts = {f"on_device.{name}": path.read_text("utf-8") for name, path in own.items()}
    return link_program(sources("recorded_chance", "scripted") | texts)


def least_free_heap(sitting, firmware, micropython_wasm):
    files = {**firmware, **_scales(), "/answers.json": json.dumps(sitting.answers).encode()}
    files |= {f"{storage.FOLDER}/{name}": data for name, data in sitting.files.items()}
    job = {
        "files": {path: b64encode(data).decode() for path, data in files.items()},
        "keys": [press.key for press in sitting.presses],
        "room": HEAP - PICO_HOLDS_MORE,
    }
    command = [find_node(), HERE / "weigh.mjs", micropython_wasm]
    run = subprocess.run(command, input=json.dumps(job), capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr[-2000:]
    report = json.loads(run.stdout)
    for number, (press, frame) in enumerate(zip(sitting.presses, report["frames"], strict=True), 1):
        assert frame == str(press.frame), f"press {number}, on the page {press.page}, drew another frame"
    return HEAP - PICO_HOLDS_MORE - max(report["used"])
