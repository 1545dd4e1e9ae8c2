"""Bitmap fonts, from the one file of fonts and pictures that tools/fonts/build.py writes.

The file starts with the offset of its first font, in four bytes. The pictures follow, and then the fonts.
Numbers are little-endian. Glyphs 0-127 are ASCII, and the rest are the same in every font.

    the characters beyond ASCII   their length in two bytes, then UTF-8 with a space between each two
    each font                     line height (1 byte), how many bytes of glyphs stay in RAM (2), how many
                                  there are (2), each glyph's advance (1), each glyph's offset (2), the glyphs
    a glyph                       left + 4, top, width, height, then its rows, with 0 for ink
"""

from array import array

from trashmate.ui.text import PACKAGE_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ports import Frame

SMALL = 0
MEDIUM = 1
LARGE = 2
HUGE = 3

_QUESTION_MARK = 63
_A_GRAVE = 0xC3A0  # In UTF-8. The small letters of Latin-1 follow it.
_WITHOUT_ACCENTS = b"aaaaaa?ceeeeiiii?nooooo?ouuuuy?y"

# Opened once and shared with the pictures, because each open file costs the Pico over 1 KB.
data_file = open(PACKAGE_FOLDER + "/fonts/screen.font", "rb")  # noqa: SIM115
scratch = memoryview(bytearray(416))  # Holds one glyph, or one strip of a picture.


def _read_number(length: int) -> int:
    return int.from_bytes(data_file.read(length), "little")


def _read_extras() -> "tuple[str, dict[int, int]]":
    """The characters beyond ASCII, and each one's glyph by its UTF-8 bytes taken as one number."""
    data_file.seek(_read_number(4))
    extras = data_file.read(_read_number(2)).split(b" ")
    glyphs = {int.from_bytes(extra, "big"): 128 + index for index, extra in enumerate(extras)}
    return b"".join(extras).decode(), glyphs


_EXTRAS, _GLYPHS = _read_extras()
_last_text = ""
_last_glyphs: "bytes | bytearray" = b""


def glyph_numbers(text: str) -> "bytes | bytearray":
    """The number of each character's glyph. One that has none loses its accent, or becomes "?"."""
    global _last_text, _last_glyphs
    if text is _last_text:  # A line is measured, and then drawn.
        return _last_glyphs
    _last_text = text
    _last_glyphs = raw = text.encode()
    if len(raw) == len(text):
        return raw
    _last_glyphs = glyphs = bytearray(len(text))
    at = -1
    code = 0
    # Decoded here because MicroPython interns every character that a loop over a str yields.
    for byte in raw:
        if byte < 0x80:
            at += 1
            glyphs[at] = byte
        elif byte >= 0xC0:
            at += 1
            code = byte
        else:
            code = code << 8 | byte
            if code >> 12 != 0xE:  # Two bytes that start with 0xE have a third to come.
                plain = _WITHOUT_ACCENTS[code - _A_GRAVE] if 0 <= code - _A_GRAVE < 32 else _QUESTION_MARK
                glyphs[at] = _GLYPHS.get(code, plain)
    return glyphs


class Font:
    """The next font of the data file. Its commonest glyphs come first there, and only they stay in RAM."""

    def __init__(self) -> None:
        self.extras = _EXTRAS
        self.height = _read_number(1)
        kept, length = _read_number(2), _read_number(2)
        self._advances = data_file.read(128 + len(_EXTRAS))
        self._offsets = array("H", data_file.read(2 * len(self._advances)))
        self._start = data_file.tell()
        self.kept = memoryview(data_file.read(kept))
        data_file.seek(self._start + length)

    def width(self, text: str) -> int:
        advances = self._advances
        width = 0
        for glyph in glyph_numbers(text):
            width += advances[glyph]
        return width

    def draw(self, frame: "Frame", text: str, x: int, y: int, colour: int) -> None:
        """Draw one line, whose top is at `y`, leaving the paper as it is."""
        advances, offsets, kept = self._advances, self._offsets, self.kept
        kept_length = len(kept)
        x -= 4
        for glyph in glyph_numbers(text):
            at = offsets[glyph]
            if at:  # Spaces have the offset 0.
                if at < kept_length:
                    source = kept
                else:
                    source = scratch
                    data_file.seek(self._start + at)
                    data_file.readinto(source)
                    at = 0
                width, height = source[at + 2], source[at + 3]
                frame.stamp(source, at + 4, width, height, x + source[at], y + source[at + 1], colour)
            x += advances[glyph]


FONTS = (Font(), Font(), Font(), Font())
