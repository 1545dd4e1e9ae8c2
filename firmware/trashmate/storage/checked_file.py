"""Checked, versioned files: `TRASHMATE CRC VERSION SERIAL`, then lines of text.

A line is held as a list of short pieces, and written with a tab between them, which JSON ignores.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from trashmate.ports import Storage

    Lines = list[list[str]]
    LinesToWrite = list[Iterable[str]]  # Each is read twice: for the checksum, and to be written.

FORMAT = 3
LARGEST = 16000  # No file has more bytes than this, in any format.
_CHUNK = 900
_CHECKED_FROM = 19  # The CRC covers all that follows it.


class Newer(Exception):
    """The file was written in a format that this firmware does not know."""


class CheckedFile:
    def __init__(self, version: int, serial: int, chunks: list[bytes], checksum: str) -> None:
        self.version = version
        self.serial = serial
        self.checksum = checksum
        self._chunks = chunks

    def take_lines(self) -> "Lines":
        """Once only. It is slow, and the older of two slots seldom needs it."""
        lines: Lines = [[]]
        rest = b""  # A chunk may end in the middle of a piece.
        while self._chunks:
            chunk = self._chunks.pop(0)
            start, view = 0, memoryview(chunk)  # Slices of a view make no copies, and so less garbage.
            while ends := [at for at in (chunk.find(b"\t", start), chunk.find(b"\n", start)) if at >= 0]:
                end = min(ends)
                lines[-1].append(str(rest + chunk[start:end] if rest else view[start:end], "utf-8"))
                if chunk[end] == ord("\n"):
                    lines.append([])
                start, rest = end + 1, b""
            rest += chunk[start:]
        lines[-1].append(rest.decode())
        return lines[1:]


class FileToWrite:
    """A file that is ready to be written. Its parts are made one at a time, to spare the heap."""

    def __init__(self, serial: int, lines: "LinesToWrite") -> None:
        self._serial = serial
        self._lines = lines
        crc, self.size = 0, _CHECKED_FROM
        for part in self._checked_parts():
            crc = crc32(part, crc)
            self.size += len(part)
        self.checksum = f"{crc:08x}"

    def __iter__(self) -> "Iterator[bytes]":
        yield _stamp(self.checksum)
        yield from self._checked_parts()

    def _checked_parts(self) -> "Iterator[bytes]":
        # Every format starts like this, so that older firmware can tell a newer file from a damaged one.
        yield f"{FORMAT} {self._serial}".encode()
        for line in self._lines:
            for index, piece in enumerate(line):
                yield b"\t" if index else b"\n"
                yield piece.encode()


def _stamp(checksum: str) -> bytes:
    return f"TRASHMATE {checksum} ".encode()


def read_checked(storage: "Storage", name: str) -> CheckedFile | None:
    """None if there is no such file. Raises ValueError if it is damaged."""
    try:
        return _read_in_chunks(storage, name, _CHUNK)
    except MemoryError:
        return _read_in_chunks(storage, name, _CHUNK // 4)  # This is slower, but fits into short gaps.


def _read_in_chunks(storage: "Storage", name: str, length: int) -> CheckedFile | None:
    chunk = storage.read(name, length)
    if chunk is None:
        return None
    stamp, size = chunk[:_CHECKED_FROM], len(chunk)
    chunk = chunk[_CHECKED_FROM:]
    crc = 0
    chunks = []
    while chunk:
        crc = crc32(chunk, crc)
        chunks.append(chunk)
        chunk = b"" if size % length or size >= LARGEST else storage.read(name, length, size) or b""
        size += len(chunk)
    checksum = f"{crc:08x}"
    if stamp != _stamp(checksum):
        raise ValueError("checksum" if size else "empty")
    version, serial = (b"".join(chunks[:1])[:40].split(b"\n")[0].split(b" ") + [b""])[:2]
    if int(version) > FORMAT:
        raise Newer
    return CheckedFile(int(version), int(serial), chunks, checksum)
