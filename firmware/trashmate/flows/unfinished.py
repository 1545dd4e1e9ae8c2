"""An entry that was left half keyed says so when it is opened again, or players would key it twice."""

from trashmate.ui import pictures
from trashmate.ui.blocks import CAPS, GAP, paint_option, prompt, strip
from trashmate.ui.keys import BACK
from trashmate.ui.page import Page
from trashmate.ui.text import t


def unfinished_page(keys: list[int], title: str) -> "Page[list[int] | None]":
    """Gives the keys to go on from, or None for BACK. `ask` needs `entry`, so it cannot make this page."""
    above = prompt(pictures.HOURGLASS, t("question.unfinished"))
    page: Page[list[int] | None] = Page("unfinished_entry", title, [GAP, above, GAP])
    for key, name, picture, kept in (
        (1, "go_on_keying", pictures.TICK, keys),
        (2, "start_again", pictures.BIN, []),
    ):
        text = "question." + name
        page.offer(key, t(text), kept, in_foot=False)
        page.body.append(strip(59, paint_option, CAPS[key], picture, t(text), "", t(text + "_is"), False))
    page.body.append(GAP)
    page.keys[BACK] = (t("key_label.back"), None)
    return page
