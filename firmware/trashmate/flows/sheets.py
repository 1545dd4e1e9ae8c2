"""Lists that may need several screens."""

from trashmate.engine.generics import T
from trashmate.ui.blocks import BODY_HEIGHT
from trashmate.ui.keys import OK
from trashmate.ui.page import Page
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow


def must_list(listed: list[str], name: str, differs: object) -> bool:
    """For Undo's lists: once a thing has differed, players may have moved it, so it stays listed."""
    if differs and name not in listed:
        listed.append(name)
    return name in listed or "*" in listed


def into_sheets(blocks: "list[Block]") -> "list[list[Block]]":
    sheets: list[list[Block]] = []
    room = -1
    for block in blocks:
        if block[0] > room:
            sheets.append([])
            room = BODY_HEIGHT
        sheets[-1].append(block)
        room -= block[0]
    return sheets


def read_sheets(
    name: str, title: str, blocks: "list[Block]", add_keys: "Callable[[Page[T | None]], None]"
) -> "Flow[T | None]":
    """OK turns the sheets, and gives None on the last. `add_keys` gives each sheet its other keys."""
    sheets = into_sheets(blocks) or [[]]
    for number, body in enumerate(sheets, 1):
        page: Page[T | None] = Page(name, title, body)
        add_keys(page)
        last = number == len(sheets)
        page.offer(OK, t("key_label.done") if last else t("key_label.more", number, len(sheets)), None)
        value = yield from page
        if value is not None:
            return value
    return None
