"""Flows inside flows, without filling the Pico's stack.

The stack holds 8 KB, and the keys' interrupts may need 2 KB of it at any moment. MicroPython does not
check all of that, and what overflows lands in the heap. Each `yield from` that a press passes through
takes about 200 bytes, so a flow that opens many pages is started with `yield from apart(flow)`. That means
the same as `yield from flow`, but presses then reach it directly.
"""

from trashmate.engine.generics import cast
from trashmate.ui.page import BasePage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generator, TypeVar

    from trashmate.ui.page import Flow

    T = TypeVar("T")
    SomeFlow = Generator["BasePage | SomeFlow", object, object]


def apart(flow: "Flow[T]") -> "Flow[T]":
    """Not for use inside an entry, which is run by `enter` and may yield only pages."""
    return cast("T", (yield cast("BasePage", flow)))


class OpenFlows:
    """A flow that never ends, and those that were started apart inside it."""

    def __init__(self, outermost: "Flow[None]") -> None:
        self.nested = [cast("SomeFlow", outermost)]

    def send(self, value: object, error: Exception | None = None) -> BasePage:
        """Give the innermost flow a key, or raise an error in it. Returns the next page."""
        nested = self.nested
        while True:
            try:
                given = nested[-1].throw(error) if error else nested[-1].send(value)
            except StopIteration as stop:
                nested.pop()
                value, error = stop.value, None
            except Exception as raised:
                nested.pop()
                if not nested:
                    raise
                error = raised
            else:
                if isinstance(given, BasePage):
                    return given
                nested.append(given)
                value = error = None

    def close(self) -> None:
        while self.nested:
            self.nested.pop().close()
