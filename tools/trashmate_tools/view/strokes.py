"""Paints a page with a pen that notes its calls, in place of setting pixels."""

from trashmate.ui.font import FONTS, SMALL
from trashmate.ui.pen import BLACK, LEFT, Pen
from trashmate.ui.screen import arrange

from .memory import recall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from trashmate.ui.page import BasePage

_remembered: dict[object, list[tuple[str, int, int]]] = {}


class Stroke:
    """One call of the pen, in pixels from its cell's corner.

    kind     "fill", "outline", "rounded", "border", "pattern", "picture" or "words"
    words    for "words", one line
    number   the size of its type, the number of a picture, or the width of an outline
    rows     for "pattern", its bitmap
    """

    def __init__(self, kind: str, x: int, y: int, width: int, height: int, ink: int) -> None:
        self.kind = kind
        self.x, self.y, self.width, self.height = x, y, width, height
        self.ink = ink
        self.words = ""
        self.number = 0
        self.rows = b""

    def pieces(self) -> list[tuple[str, int, int]]:
        """Each sign and each run of letters, with its left edge and its width."""
        line = (self.words, self.number, self.x)
        return recall(_remembered, line, lambda: _cut(*line))


def _cut(words: str, size: int, x: int) -> list[tuple[str, int, int]]:
    font, found = FONTS[size], []
    runs = [""]
    for character in words:
        runs += [character, ""] if is_sign(character) else [runs.pop() + character]
    for run in runs:
        if run.strip():
            indent = font.width(run) - font.width(run.lstrip())
            found.append((run.strip(), x + indent, font.width(run.strip())))
        x += font.width(run)
    return found


def is_sign(character: str) -> bool:
    """Whether it is one of the glyphs that Trashmate draws itself, such as a cube or a key's cap."""
    return character >= "→" and character != "−"


class PaintedCell(Pen):
    """A cell of the page, which is also the pen that its painter is given."""

    def __init__(
        self,
        left: int,
        top: int,
        width: int,
        height: int,
        painter: "Callable[..., None]",
        arguments: tuple[object, ...],
    ) -> None:
        self.left, self.top, self.width, self.height = left, top, width, height
        self.painter = painter
        self.subject = painter.__name__.partition("paint_")[2]  # Such as "region".
        self.arguments = arguments
        self.ink = BLACK
        self.strokes: list[Stroke] = []
        painter(self, *arguments)

    def of_kind(self, kind: str) -> list[Stroke]:
        return [stroke for stroke in self.strokes if stroke.kind == kind]

    def _note(self, kind: str, x: int, y: int, width: int, height: int) -> Stroke:
        stroke = Stroke(kind, x, y, width, height, self.ink)
        if width > 0 and height > 0:
            self.strokes.append(stroke)
        return stroke

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        self._note("fill", x, y, width, height)

    def outline(self, x: int, y: int, width: int, height: int, edge: int = 1) -> None:
        self._note("outline", x, y, width, height).number = edge

    def rounded(self, x: int, y: int, width: int, height: int) -> None:
        self._note("rounded", x, y, width, height)

    def border(self) -> None:
        self._note("border", 1, 1, self.width - 2, self.height - 2)

    def write(self, words: str, size: int, x: int, y: int, room: int, align: int = LEFT) -> int:
        font = FONTS[size]
        width = font.width(words)
        if width > room and size > SMALL:
            return super().write(words, size, x, y, room, align)  # It comes back here in smaller type.
        stroke = self._note("words", x + (room - width) * align // 2, y, width, font.height)
        stroke.words, stroke.number = words, size
        return width

    def picture(self, picture: int, side: int, x: int, y: int) -> None:
        if picture:
            self._note("picture", x, y, side, side).number = picture

    def pattern(self, rows: bytes, width: int, x: int, y: int) -> None:
        self._note("pattern", x, y, width, len(rows) // ((width + 7) // 8)).rows = rows


def painted(page: "BasePage") -> list[PaintedCell]:
    """From the title to the foot, and each row from left to right."""
    rows = arrange(page)
    return [
        PaintedCell(left, top, width, rows[top][0], painter, arguments)
        for top in sorted(rows)
        for left, width, painter, arguments in rows[top][1]
    ]
