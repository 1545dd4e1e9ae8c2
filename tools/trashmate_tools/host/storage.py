"""The storage port: a folder that stands for the device's flash."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from trashmate_tools.driver.on_device.memory import MemoryStorage
from trashmate_tools.errors import UserError

__all__ = ["FolderStorage", "MemoryStorage", "claim_folder"]


class FolderStorage:
    """Names that start with a dot are the host's own, and hidden from the firmware."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        return sorted(p.name for p in self.folder.iterdir() if p.is_file() and not p.name.startswith("."))

    def read(self, name: str, limit: int, start: int = 0) -> bytes | None:
        try:
            with (self.folder / name).open("rb") as file:
                file.seek(start)
                return file.read(limit)
        except FileNotFoundError:
            return None

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        # Like littlefs, leave the file wholly old or wholly new.
        self.write_together({name: b"".join(parts)})

    def write_together(self, files: Mapping[str, bytes], removing: Iterable[str] = ()) -> None:
        """Make every change or none. A full disk shows before the first, and a later fault undoes them."""
        names = [*files, *removing]
        with TemporaryDirectory(prefix=".draft", dir=self.folder) as drafts:
            new = {name: Path(drafts, f"new{number}") for number, name in enumerate(files)}
            old = {name: Path(drafts, f"old{number}") for number, name in enumerate(names)}
            for name, draft in new.items():
                with draft.open("wb") as file:
                    file.write(files[name])
                    file.flush()
                    os.fsync(file.fileno())
            if len(names) == len(new) == 1:  # One rename cannot stop halfway.
                new[names[0]].replace(self.folder / names[0])
                return
            for name in names:
                with suppress(FileNotFoundError):
                    shutil.copyfile(self.folder / name, old[name])
            begun = []
            try:
                for name in names:
                    begun.append(name)
                    self._put(new.get(name), name)
            except BaseException:
                for name in begun:
                    self._put(old[name] if old[name].exists() else None, name)
                raise

    def _put(self, draft: Path | None, name: str) -> None:
        if draft:
            draft.replace(self.folder / name)
        else:
            (self.folder / name).unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        (self.folder / name).unlink()

    def rename(self, name: str, new_name: str) -> None:
        (self.folder / name).replace(self.folder / new_name)


@contextmanager
def claim_folder(folder: Path) -> Iterator[FolderStorage]:
    """Create the data folder if need be, and keep other writers out of it."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder}: this is a file; --data takes a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        raise UserError(
            f"{folder}: another trashmate is using this folder. Stop it, or choose another with --data."
        ) from None
    with lock:
        yield FolderStorage(folder)
