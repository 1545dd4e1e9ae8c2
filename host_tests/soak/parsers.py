"""Fuzz the readers of records, box files and saves."""

import re
import subprocess
import sys
from pathlib import Path

from soak.micro import in_shares, scratch
from soak.table import played
from trashmate.games.catalogue import GAMES
from trashmate_tools.boxfile import writer
from trashmate_tools.host.checked_file import split_checked
from trashmate_tools.paths import RECORDS

RUNS = {"record": 10_000, "box": 20_000, "raw_save": 300, "checksummed_text": 500, "checksummed_values": 1500}
HOST_TESTS = Path(__file__).parent.parent


def samples(reader):
    """Good inputs, for a fuzzer to spoil."""
    if reader == "record":
        return [path.read_bytes() for path in sorted(RECORDS.glob("*.game"))]
    if reader == "box":
        return [writer.template().encode(), (HOST_TESTS / "fixtures/box/version-1.toml").read_bytes()]
    return [
        bytes([game, index])
        + {"raw_save": data, "checksummed_text": split_checked(data)[1].encode()}.get(reader, b"abc")
        for game, name in enumerate(GAMES)
        for index, (_, data) in enumerate(sorted(played(name).items()))
    ]


def fuzz(reader):
    corpus = scratch()
    for number, sample in enumerate(samples(reader)):
        (corpus / str(number)).write_bytes(sample)
    options = [f"-runs={RUNS[reader]}", "-seed=1", "-timeout=30", f"-artifact_prefix={corpus}/"]
    options += ["-max_len=20"] * (reader == "checksummed_values")
    run = subprocess.run(
        [sys.executable, "-m", "soak.fuzz", reader, *options, corpus],
        cwd=HOST_TESTS,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert not run.returncode, f"{reader}:\n{run.stdout[-4000:]}{run.stderr[-2000:]}"
    return int(re.findall(r"Done (\d+) runs", run.stderr)[-1])


def soak(pool):
    if sys.platform != "linux":
        return {"not run": "atheris needs Linux"}
    return {f"{reader}, inputs": runs for reader, runs in zip(RUNS, in_shares(pool, fuzz, RUNS), strict=True)}
