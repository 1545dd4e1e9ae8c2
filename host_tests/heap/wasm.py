"""Run a script of this folder, which drives MicroPython's WebAssembly build."""

import json
import subprocess
from base64 import b64encode
from pathlib import Path

from trashmate_tools.nodejs import find_node


def run_on_wasm(driver, micropython_wasm, files, **job):
    """What it prints."""
    job["files"] = {path: b64encode(data).decode() for path, data in files.items()}
    command = [find_node(), Path(__file__).with_name(driver), micropython_wasm]
    run = subprocess.run(command, input=json.dumps(job), capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout
