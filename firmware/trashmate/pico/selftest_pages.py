"""What the self-test shows. It needs no pins, so a computer can check that it fits."""

from trashmate.ui.blocks import BODY_HEIGHT, GAP, banner, headline, height_of, text
from trashmate.ui.font import FONTS, MEDIUM, SMALL
from trashmate.ui.page import Page
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block

    Keys = dict[int, tuple[str, int]]  # The label and the value of each key that a prompt offers.

_ROOM = BODY_HEIGHT - FONTS[SMALL].height  # The last line is the tip's.


def _page(body: "list[Block]", tip: str) -> "Page[int]":
    page: Page[int] = Page("selftest", t("selftest.title"), body)
    page.tip = tip
    return page


def prompt_page(words: str, keys: "Keys", tip: str) -> "Page[int]":
    page = _page([GAP, headline(words), GAP], tip)
    for key in sorted(keys):
        page.offer(key, *keys[key])
    return page


def verdict_page(verdict: str, failed: list[str], passed: list[str], tip: str) -> "Page[int]":
    """Faults come first. If they do not all fit, it says how many are left out."""
    body = [banner(verdict)] + [text(line, MEDIUM) for line in failed]
    if height_of(body) > _ROOM:
        body[1:] = [text(line, SMALL) for line in failed]
    shown = len(failed)
    while height_of(body) > _ROOM:
        shown -= 1
        body[1 + shown :] = [text(t("selftest.more", len(failed) - shown), SMALL)]
    for block in [text(line, SMALL) for line in passed]:
        if height_of(body) + block[0] <= _ROOM:
            body.append(block)
    return _page(body, tip)
