"""Most of a page outlasts many presses, so what is worked out from it is remembered."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from trashmate.engine.generics import T

_MOST_REMEMBERED = 400


def recall(remembered: "dict[object, T]", key: object, make: "Callable[[], T]") -> "T":
    """MicroPython has no `lru_cache`. A full table is simply emptied."""
    if key not in remembered:
        if len(remembered) >= _MOST_REMEMBERED:
            remembered.clear()
        remembered[key] = make()
    return remembered[key]
