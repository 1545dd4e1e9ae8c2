"""What the two small fonts draw pixel by pixel, because the typeface's own shapes blur at their size.

Each table is by the typeface's size. A drawing is its rows from the top, with # for ink.
"""

from pen import INK
from PIL import Image

_ACUTE = "\N{COMBINING ACUTE ACCENT}"
_GRAVE = "\N{COMBINING GRAVE ACCENT}"
_CIRCUMFLEX = "\N{COMBINING CIRCUMFLEX ACCENT}"
_TILDE = "\N{COMBINING TILDE}"

ACCENTS = {
    16: {_ACUTE: ".## #..", _GRAVE: "##. ..#", _CIRCUMFLEX: ".###. #...#", _TILDE: ".##..# #..##."},
    18: {
        _ACUTE: "..## .##. ##..",
        _GRAVE: "##.. .##. ..##",
        _CIRCUMFLEX: "..##.. .####. ##..##",
        _TILDE: ".###..## ######## ##..###.",
    },
}
DIGITS = {
    16: {
        "8": "..###.. .#...#. .#...#. .#...#. ..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..",
    },
    18: {
        "8": """...####... .########. .###..###. .###..###. .###..###. ..######..
                .########. ###....### ###....### ###....### .########. ..######..""",
    },
}


def pixels(drawing: str) -> Image.Image:
    rows = drawing.split()
    return Image.frombytes("L", (len(rows[0]), len(rows)), bytes(INK * (c == "#") for c in "".join(rows)))
