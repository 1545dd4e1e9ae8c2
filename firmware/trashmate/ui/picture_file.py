"""Draws the pictures that pictures.py names, straight from flash.

They lie in the fonts' data file in the order of their numbers, each at its four sizes, smallest first.
A picture is its rows, each filled out to whole bytes, with 0 for ink.
"""

from trashmate.ui.font import data_file, scratch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ports import Frame

ICON = 20
BADGE = 32
FIGURE = 56
POSTER = 104

_FIRST_PICTURE = 4
_BYTES_BEFORE = {ICON: 0, BADGE: 60, FIGURE: 60 + 128, POSTER: 60 + 128 + 392}
_BYTES_PER_PICTURE = 60 + 128 + 392 + 1352


def draw_picture(frame: "Frame", picture: int, side: int, x: int, y: int, colour: int) -> None:
    """Draw a picture with its top left corner at `x`, `y`, leaving the paper as it is."""
    data_file.seek(_FIRST_PICTURE + (picture - 1) * _BYTES_PER_PICTURE + _BYTES_BEFORE[side])
    row_bytes = (side + 7) // 8
    strip_rows = len(scratch) // row_bytes
    for top in range(0, side, strip_rows):
        rows = min(strip_rows, side - top)
        data_file.readinto(scratch[: rows * row_bytes])
        frame.stamp(scratch, 0, side, rows, x, y + top, colour)
