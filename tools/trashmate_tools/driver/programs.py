"""The benchmark's own programs, linked against the firmware as it is deployed."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from trashmate_tools.board.build import link_program

_FOLDER = Path(__file__).parent / "on_device"


def sources(*names: str) -> dict[str, str]:
    """By module name, the files of `on_device` that have these names, and the package itself."""
    return {f"on_device.{name}": (_FOLDER / f"{name}.py").read_text("utf-8") for name in ("__init__", *names)}


@cache
def program(*names: str) -> Mapping[str, bytes]:
    """The same as .mpy files, by their path on the device."""
    return link_program(sources(*names))


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Lay out in a folder what a device would hold."""
    for path, data in files.items():
        file = folder / path.lstrip("/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
