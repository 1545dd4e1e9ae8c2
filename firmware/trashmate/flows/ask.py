"""The questions that every game asks. Each is an entry, or a part of one."""

from trashmate.engine.generics import Generic, T, cast
from trashmate.ui import pictures
from trashmate.ui.blocks import (
    BODY_HEIGHT,
    CAPS,
    GAP,
    columns,
    height_of,
    paint_choice,
    paint_option,
    paint_tile,
    prompt,
    scene,
    strip,
    text,
)
from trashmate.ui.font import MEDIUM
from trashmate.ui.keys import OK
from trashmate.ui.page import START_OVER, GoBack, Page, Refusal
from trashmate.ui.pen import CENTRE
from trashmate.ui.text import t

from .entry import enter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

_PER_PAGE = 6
_TURN = object()


class Option(Generic[T]):
    """One thing to choose. A detail stands to its right, and a note under it."""

    marked = False

    def __init__(
        self, label: str, value: "T | Refusal | GoBack", picture: int = 0, detail: str = "", note: str = ""
    ) -> None:
        self.label = label
        self.value = value
        self.picture = picture
        self.detail = detail
        self.note = note


def _number_keys(
    page: "Page[T]", options: "Sequence[Option[T] | None]"
) -> "list[tuple[str, Option[T] | None]]":
    """Give each option its key, and return it with the cap to show: none if it is refused."""
    capped = []
    for key, option in enumerate(options, 1):
        if option:
            page.offer(key, option.label, option.value, in_foot=False)
        capped.append(("" if not option or isinstance(option.value, Refusal) else CAPS[key], option))
    return capped


def list_page(
    name: str, title: str, above: "list[Block]", options: "Sequence[Option[T] | None]"
) -> "Page[T]":
    """Up to six options, one under another. None leaves a key unused."""
    page: Page[T] = Page(name, title, [GAP] + above + [GAP] if above else [GAP])
    shown = [(cap, option) for cap, option in _number_keys(page, options) if option]
    tallest = 80 if not above and len(shown) < 4 else 59
    height = min(page.room() // (len(shown) or 1), tallest)
    for cap, option in shown:
        page.body.append(
            strip(
                height,
                paint_option,
                cap,
                option.picture,
                option.label,
                option.detail,
                option.note,
                option.marked,
            )
        )
    page.body.append(GAP)
    return page


def choices(page: "Page[T]", height: int, options: "Sequence[Option[T] | None]") -> "Block":
    """Up to four options that stand over their keys, for the foot of this page's body."""
    cells = [
        (cap, option.picture, option.label, option.note) if option else ("", 0, "", "")
        for cap, option in _number_keys(page, (list(options) + [None] * 3)[:4])
    ]
    return columns(height, paint_choice, cells)


def tile_page(
    name: str, title: str, above: "list[Block]", options: "Sequence[Option[T] | None]", size: int = MEDIUM
) -> "Page[T]":
    """Up to six options with short labels. Four or fewer stand over their keys, and more in two rows."""
    page: Page[T] = Page(name, title, [GAP] + above + [GAP])
    across = 3 if len(options) > 4 else 4
    rows = (len(options) + across - 1) // across
    cells = [
        (cap, option.picture, option.label, size) if option else ("", 0, "", size)
        for cap, option in _number_keys(page, (list(options) + [None] * across)[: rows * across])
    ]
    tallest = 110 if any(picture for _, picture, _, _ in cells) else 84
    height = min((BODY_HEIGHT - height_of(above)) // rows, tallest)
    page.body += [
        columns(height, paint_tile, cells[across * row : across * (row + 1)]) for row in range(rows)
    ]
    page.body += [GAP] * (rows > 1)
    return page


def pick(
    name: str, title: str, above: "list[Block]", options: "Sequence[Option[T]]", showing: object = None
) -> "Flow[T]":
    """A list of any length, opened at the option whose value is `showing`. OK turns its pages."""
    count = (len(options) + _PER_PAGE - 1) // _PER_PAGE
    values: list[object] = [option.value for option in options]
    first = values.index(showing) // _PER_PAGE if showing in values else 0
    turned = 0
    while True:
        number = (first + turned) % (count or 1)
        page = list_page(name, title, above, options[number * _PER_PAGE : (number + 1) * _PER_PAGE])
        if count > 1:
            # After the last page, going back to the first keeps the entry's draft short.
            page.offer(
                OK,
                t("key_label.more", number + 1, count),
                GoBack(turned) if turned == count - 1 else cast("T", _TURN),
            )
        value = yield from page
        if value is not _TURN:
            return value
        turned += 1


def choose(
    name: str, title: str, above: "list[Block]", options: "Sequence[Option[T]]", showing: object = None
) -> "Flow[T | None]":
    """`pick` as a whole entry. BACK gives None."""
    return enter(lambda: pick(name, title, above, options, showing))


def story(picture: int, headline: str, words: str = "") -> "list[Block]":
    """The body of a page with one thing to say."""
    return [GAP, scene(picture, headline), GAP] + ([text(words, MEDIUM, CENTRE), GAP] if words else [])


def ok_page(name: str, title: str, body: "list[Block]") -> "Page[bool]":
    page: Page[bool] = Page(name, title, body)
    page.offer(OK, t("key_label.go_on"), True)
    return page


def tell(name: str, title: str, body: "list[Block]") -> "Flow[bool | None]":
    """A page to read, as a whole entry. OK gives True, and BACK None."""
    return enter(lambda: iter(ok_page(name, title, body)))


def confirm(name: str, picture: int, question: str, yes: str, no: "GoBack" = START_OVER) -> "Flow[bool]":
    """A doubt about something that the table may really have done. "No" goes back in the entry."""
    # A doubled press repeats its key, so neither answer is on OK.
    options: list[Option[bool]] = [
        Option(t("question.no"), no, pictures.CROSS),
        Option(yes, True, pictures.TICK),
    ]
    return iter(list_page(name, t("question.sure"), [prompt(picture, question)], options))
