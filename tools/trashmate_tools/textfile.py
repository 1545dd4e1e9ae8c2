"""Reads a text file however an editor saved it."""

import re
import stat
from pathlib import Path

import chardet

from trashmate_tools.errors import UserError

_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
]
# Joining files leaves byte-order marks inside. The second form is UTF-8's mark, before Windows-1252 text.
_MARK = re.compile("\ufeff|ï»¿")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


def read_text(path: Path | str, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with LF line ends."""
    try:
        mode = Path(path).stat().st_mode
        if stat.S_ISDIR(mode):
            raise UserError(f"{path}: this is a folder, not a file")
        # Opening a pipe, or reading a terminal, can wait for ever.
        if not stat.S_ISREG(mode):
            raise UserError(f"{path}: this is a pipe or a device, not a file; save the text to a file first")
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise UserError(f"{path}: no such file") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise UserError(f"{path}: the file is too large; the limit is {_size(limit)}")
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    """The text of `data`, with LF line ends. `name` starts the message of a refusal."""
    # DOS tools end a file with Ctrl-Z, which the library would take for a sign of binary data.
    found = chardet.detect(data.replace(b"\x1a", b" "), include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    refusal = UserError(
        f"{name}: the file is binary, or not UTF-8, UTF-16, UTF-32 or Windows-1252 text; save it as UTF-8"
    )
    if not found["encoding"]:
        raise refusal
    try:
        text = _MARK.sub("", data.decode(found["encoding"]))
    except UnicodeDecodeError:
        raise refusal from None
    text = text.removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise UserError(f"{name}: the file is binary, not text (a control character on line {line})")
    return text


def _size(count: int) -> str:
    for unit, size in (("MB", 1024**2), ("KB", 1024), ("MB", 1000**2), ("KB", 1000)):
        if count % size == 0:
            return f"{count // size} {unit}"
    return f"{count} bytes"
