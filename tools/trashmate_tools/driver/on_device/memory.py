"""The storage port, in memory."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class MemoryStorage:
    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.files = dict(files or {})

    def names(self) -> list[str]:
        return sorted(self.files)

    def read(self, name: str, limit: int, start: int = 0) -> bytes | None:
        return self.files[name][start : start + limit] if name in self.files else None

    def write(self, name: str, parts: "Iterable[bytes]") -> None:
        self.files[name] = b"".join(parts)

    def remove(self, name: str) -> None:
        del self.files[name]

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)
