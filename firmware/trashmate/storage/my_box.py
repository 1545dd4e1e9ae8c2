"""My box: what the device has learned of the components. A value that it lacks has its game's default."""

from .slots import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ports import Storage

    BoxValues = dict[str, object]


def load_my_box(storage: "Storage") -> "Shelf[BoxValues]":
    return Shelf(storage, "box", {})
