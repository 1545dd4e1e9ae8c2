"""A page in words, for a voice or a screen reader.

Each line is one thing to say. First comes what players must hear now: a refusal, the title, the question and
the keys. After an empty line comes how the table stands, which the voice leaves to the eye.
"""

from trashmate.ui.screen import arrange
from trashmate.ui.text import current_language

from .glyphs import in_words
from .memory import recall
from .phrases import phrase
from .sentences import NOW, SPEAKERS, TABLE, UNITS, Place
from .strokes import PaintedCell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from trashmate.ui.blocks import Cell
    from trashmate.ui.page import BasePage

_FRAME = ("screen._paint_title", "screen._paint_corner", "screen._paint_notice")
_FOOT = "screen._paint_foot"

_remembered: dict[object, str] = {}


def painter_name(painter: "Callable[..., None]") -> str:
    """Such as "board._paint_region". MicroPython's functions have no `__module__`."""
    return f"{painter.__globals__['__name__'].split('.')[-1]}.{painter.__name__}"


def spoken(page: "BasePage") -> str:
    parts: tuple[list[str], list[str]] = ([], [])
    marked: list[str] = []
    foot, unit = "", UNITS.get(page.name, "")
    rows = arrange(page)
    for top in sorted(rows):
        height, cells = rows[top]
        open_heading = ""
        for column, cell in enumerate(cells):
            name = painter_name(cell[2])
            words = "" if name in _FRAME else _said(name, cell, height, Place(column, len(cells), unit))
            if not words:
                continue
            part, _, heading = SPEAKERS.get(name, (NOW, None, ""))
            if name == _FOOT:
                foot = words
            elif name.endswith("_region") and cell[3][-1]:
                marked.append(words)
            elif heading and heading == open_heading:
                parts[part][-1] += "; " + words
            else:
                parts[part].append(f"{phrase(heading)}: {words}" if heading else words)
            open_heading = heading
    now, table = parts[NOW] + marked, parts[TABLE]
    if not (now or page.foreseen):
        now, table = table, []  # The table is all that this page has to tell.
    head = [in_words(words) for words in (page.notice, page.corner, _title(page.title))]
    return "\n\n".join([text for text in (_sentences(head + now + [foot]), _sentences(table)) if text])


def topic(page: "BasePage") -> str:
    """While this stays the same, the voice says only the lines that changed. With none, it says them all."""
    return "" if page.for_a_child else page.name if page.foreseen else f"{page.name} {page.title}"


def _title(title: str) -> str:
    words, _, last = title.rpartition(" ")
    return phrase("sheet", words, last) if words and "/" in last else title


def _said(name: str, cell: "Cell", height: int, place: Place) -> str:
    left, width, painter, arguments = cell
    key = (current_language(), name, arguments, place.column, place.columns, place.unit)

    def word_it() -> str:
        if name in SPEAKERS:
            words = SPEAKERS[name][1](place, *arguments)
        else:
            strokes = PaintedCell(left, 0, width, height, painter, arguments).of_kind("words")
            words = " ".join([stroke.words for stroke in strokes])
        return "\n".join([in_words(line) for line in words.split("\n")])

    return recall(_remembered, key, word_it)


def _sentences(texts: list[str]) -> str:
    """A full stop makes a voice pause, which a new line does not."""
    lines = [line for text in texts for line in text.split("\n") if line]
    return "\n".join(
        [line[0].upper() + line[1:] + "." * (line.rstrip('")')[-1:] not in ".!?:") for line in lines]
    )
