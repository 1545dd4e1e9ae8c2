"""The two alternating slots that every stored thing lives in."""

from trashmate.engine.generics import Generic, T
from trashmate.engine.json_data import with_defaults

from .checked_file import LARGEST, FileToWrite, Newer, read_checked
from .chunked_json import Pieces, decode
from .reading import UNUSABLE, current_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.ports import Storage

    from .checked_file import Lines, LinesToWrite


class Slots:
    """Saves go to NAME.a and NAME.b in turn, so the one before the last is always whole.

    After `load`, `trouble` is "" or one of:
      older  a slot was damaged or gone, so the very last save may be missing
      lost   no slot could be read
      newer  newer firmware wrote it; the files are left alone

    Loading writes nothing, so the trouble is found again at each boot until the next save.
    """

    def __init__(self, storage: "Storage", name: str) -> None:
        self.storage = storage
        self.name = name
        self.trouble = ""
        self.overwrite_both = False  # Set for a new game, so that the game it replaces cannot come back.
        self._serial = -1
        self._damaged: list[int] = []  # The next save keeps these slots aside.

    def _file(self, serial: int) -> str:
        return f"{self.name}.{'ab'[serial % 2]}"

    def load(self, parse: "Callable[[Lines], T]") -> "T | None":
        """What `parse` makes of the newest slot that it can use."""
        if self._serial > 0 and not self.trouble:
            # Both slots were found sound or written a moment ago, and reading the older one is slow.
            try:
                name = self._file(self._serial)
                file = read_checked(self.storage, name)
                if file and file.serial == self._serial:
                    return parse(current_lines(name, file))
            except UNUSABLE + (OSError, Newer):
                pass  # Reading both will tell what is wrong.
            self._serial = -1
        good = []
        damaged = []
        ever_saved = False
        for slot in (0, 1):
            try:
                file = read_checked(self.storage, self._file(slot))
                if file:
                    ever_saved = True
                    good.append((file.serial, slot, file))
            except Newer:
                self.trouble = "newer"
                return None
            except (OSError, ValueError) as error:
                # A cut during the very first save leaves only an empty NAME.a.
                ever_saved = ever_saved or bool(slot) or error.args != ("empty",)
                damaged.append(slot)
        good.sort()
        found = None
        while good and found is None:
            serial, slot, file = good[-1]
            try:
                found = parse(current_lines(self._file(slot), file))
                self._serial = serial
            except UNUSABLE:
                good.pop()
                damaged.append(slot)
        if ever_saved and len(good) < 2 and self._serial:
            self.trouble = "older" if good else "lost"
            self._damaged = damaged
        return found

    def save(self, lines: "LinesToWrite") -> None:
        if self.trouble == "newer":
            raise OSError("newer format")
        while self._damaged:
            name = self._file(self._damaged[-1])
            self.storage.rename(name, name + ".bad")
            self._damaged.pop()
        # The first save is written three times. From then on, a missing slot is always a loss.
        for _ in range(3 if self._serial < 1 else 2 if self.overwrite_both else 1):
            file = FileToWrite(self._serial + 1, lines)
            if file.size > LARGEST:
                raise OSError("too large")
            self.storage.write(self._file(self._serial + 1), file)
            self._serial += 1
        self.overwrite_both = False


class Shelf(Generic[T]):
    """A stored table of named values, such as the settings or My box."""

    def __init__(self, storage: "Storage", name: str, defaults: T) -> None:
        self.slots = Slots(storage, name)
        stored = self.slots.load(lambda lines: with_defaults(decode(lines[0]), defaults))
        self.values = stored or defaults
        self.changed = bool(self.slots.trouble)
        self.edits = 0

    def edit(self) -> T:
        """The values, for changing. They will be saved."""
        self.changed = True
        self.edits += 1
        return self.values

    def save(self) -> None:
        # Under newer files nothing is written, so changes last only until the power goes.
        if self.changed and self.slots.trouble != "newer":
            self.slots.save([Pieces(self.values, 2)])
        self.changed = False
