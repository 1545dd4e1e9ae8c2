"""The storage port on littlefs, which commits a file when it is closed."""

import os
from errno import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Iterable

FOLDER = "/data"

_OPEN_FILE_BYTES = 1152  # An open file takes this much of the heap, in one piece.


class FlashStorage:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._spare_gap: bytearray | None = bytearray(_OPEN_FILE_BYTES)
        try:
            os.mkdir(folder)
            # This is there only if the power went just as `restore` was swapping the folders.
            os.rename(folder + ".old", folder)
        except OSError:
            pass  # It exists, or is new; or the flash has failed, and each call will say so.

    def names(self) -> list[str]:
        return sorted(os.listdir(self._folder))

    def read(self, name: str, limit: int, start: int = 0) -> bytes | None:
        try:
            with self._open(name, "rb") as file:
                file.seek(start)
                data: bytes = file.read(limit)
                return data
        except OSError as error:
            if error.errno == ENOENT:
                return None
            raise

    def write(self, name: str, parts: "Iterable[bytes]") -> None:
        try:
            with self._open(name, "wb") as file:
                for part in parts:
                    file.write(part)
        except MemoryError:
            # The file took the last long gap, and a part needed one. A second try has both.
            self._spare_gap = None
            raise
        del file  # Its place in the heap may be needed for the spare gap.
        self._keep_spare_gap()

    def remove(self, name: str) -> None:
        os.remove(self._path(name))

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._path(name), self._path(new_name))

    def _open(self, name: str, mode: str) -> "IO[bytes]":
        """The pieces of a large save may have taken every long gap, so one is kept for the file."""
        path = self._path(name)
        try:
            return open(path, mode)  # noqa: SIM115
        except MemoryError:
            self._spare_gap = None
            return open(path, mode)  # noqa: SIM115

    def _keep_spare_gap(self) -> None:
        try:
            self._spare_gap = self._spare_gap or bytearray(_OPEN_FILE_BYTES)
        except MemoryError:
            pass  # The next write tries again.

    def _path(self, name: str) -> str:
        return self._folder + "/" + name
