"""The device's own data (saves, My box and settings): a flat folder of named files."""

import math
from collections.abc import Iterable

from trashmate.pico.storage import FOLDER
from trashmate_tools.board.build import Files
from trashmate_tools.board.link import Board
from trashmate_tools.board.models import BLOCK
from trashmate_tools.errors import UserError
from trashmate_tools.progress import progress

_INCOMING = FOLDER + ".new"
_OUTGOING = FOLDER + ".old"
_INLINE = BLOCK // 8  # littlefs gives no block of its own to a file this small
_SPARE_BLOCKS = 8  # for the folder itself, and for the next save


def data_names(board: Board) -> list[str]:
    listing = f"[entry[0] for entry in os.ilistdir({FOLDER!r}) if entry[1] == 0x8000]"
    return sorted(board.value(f"{listing} if exists({FOLDER!r}) else []"))


def read_data(board: Board, name: str) -> bytes | None:
    """None if there is no such file."""
    path = f"{FOLDER}/{name}"
    return board.read(path) if board.exists(path) else None


def write_data(board: Board, name: str, data: bytes) -> None:
    board.write(f"{FOLDER}/{name}", data)


def read_all_data(board: Board) -> dict[str, bytes]:
    return {name: board.read(f"{FOLDER}/{name}") for name in progress(data_names(board), "Reading", "file")}


def read_whole_folder(board: Board) -> dict[str, bytes]:
    """All that `replace_all_data` removes, which includes any folder that an owner has put there."""
    return {name: board.read(f"{FOLDER}/{name}") for name in progress(_sizes(board), "Reading", "file")}


def _sizes(board: Board) -> dict[str, int]:
    found = board.value(f"[(path, os.stat(path)[6]) for path in walk({FOLDER!r}) if path[-1] != '/']")
    return {path.removeprefix(FOLDER + "/"): size for path, size in found}


def replace_all_data(board: Board, files: Files) -> None:
    """The old data stays until all of the new has arrived. If both do not fit, its earlier turns go first."""
    board.remove(_INCOMING)
    board.remove(_OUTGOING)
    turns = {name: size for name, size in _sizes(board).items() if name.rpartition(".")[2].isdigit()}
    short = _blocks(map(len, files.values())) + _SPARE_BLOCKS - board.free_blocks()
    if short > _blocks(size for size in turns.values() if size > _INLINE):
        raise UserError(
            "This data does not fit in the Pico's flash. Nothing was changed."
            " Leave out the numbered files, which only undo and export read."
        )
    if short > 0:
        for name in progress(turns, "Making room", "file"):
            board.remove(f"{FOLDER}/{name}")
    for name, data in progress(files.items(), "Writing", "file"):
        board.write(f"{_INCOMING}/{name}", data)
    # The firmware takes the outgoing folder back if it finds no data, so that name never holds only a part.
    board.run(
        f"had_data = exists({FOLDER!r})\n"
        f"if had_data: move({FOLDER!r}, {_OUTGOING!r})\n"
        f"move({_INCOMING!r}, {FOLDER!r})\n"
        f"if had_data: move({_OUTGOING!r}, {_INCOMING!r})"
    )
    board.remove(_INCOMING)


def _blocks(sizes: Iterable[int]) -> int:
    # A small file shares its folder's blocks, which come in pairs and split when half full.
    return math.ceil(sum(size // BLOCK + 1 if size > _INLINE else (size + 64) * 4 / BLOCK for size in sizes))
