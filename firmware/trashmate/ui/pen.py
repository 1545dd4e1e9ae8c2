"""Drawing inside one cell of the screen. Places are counted from the cell's top left corner."""

from .font import FONTS, SMALL
from .picture_file import draw_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ports import Frame

LEFT = 0
CENTRE = 1
RIGHT = 2

BLACK = 0
WHITE = 1

_SMALL_AREA = 600


class Pen:
    def __init__(self, frame: "Frame") -> None:
        self._frame = frame
        # The Pico's frame has a second fill, which is the quicker one for lines and dots.
        self._fill_small = getattr(frame, "fill_bits", frame.fill_rect)
        self._left = self._top = self.width = self.height = 0
        self.ink = BLACK

    def move_to(self, left: int, top: int, width: int, height: int) -> None:
        """Draw in this cell from now on."""
        self._left, self._top, self.width, self.height = left, top, width, height
        self.ink = BLACK

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        fill = self._fill_small if width * height < _SMALL_AREA else self._frame.fill_rect
        fill(self._left + x, self._top + y, width, height, self.ink)

    def outline(self, x: int, y: int, width: int, height: int, edge: int = 1) -> None:
        self.fill(x, y, width, edge)
        self.fill(x, y + height - edge, width, edge)
        self.fill(x, y, edge, height)
        self.fill(x + width - edge, y, edge, height)

    def rounded(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y + 3, width, height - 6)
        for edge, inset, tall in ((0, 3, 1), (1, 1, 2)):
            self.fill(x + inset, y + edge, width - 2 * inset, tall)
            self.fill(x + inset, y + height - edge - tall, width - 2 * inset, tall)

    def blacken(self) -> None:
        """Make the cell black, and the ink white."""
        self.rounded(1, 1, self.width - 2, self.height - 2)
        self.ink = WHITE

    def border(self) -> None:
        """A frame with rounded corners, just inside the cell."""
        width, height = self.width, self.height
        for x, y in ((2, 2), (width - 4, 2), (2, height - 4), (width - 4, height - 4)):
            self.fill(x, y, 2, 2)
        for y in (1, height - 2):
            self.fill(4, y, width - 8, 1)
        for x in (1, width - 2):
            self.fill(x, 4, 1, height - 8)

    def write(self, words: str, size: int, x: int, y: int, room: int, align: int = LEFT) -> int:
        """One line, in smaller type if it does not fit `room`. Returns its width."""
        if not words:
            return 0
        font = FONTS[size]
        width = font.width(words)
        if width > room and size > SMALL:
            return self.write(
                words, size - 1, x, y + (font.height - FONTS[size - 1].height) // 2, room, align
            )
        font.draw(self._frame, words, self._left + x + (room - width) * align // 2, self._top + y, self.ink)
        return width

    def centre(self, words: str, size: int, y: int) -> None:
        self.write(words, size, 3, y, self.width - 6, CENTRE)

    def picture(self, picture: int, side: int, x: int, y: int) -> None:
        if picture:
            draw_picture(self._frame, picture, side, self._left + x, self._top + y, self.ink)

    def pattern(self, rows: bytes, width: int, x: int, y: int) -> None:
        """A small bitmap with 0 for black, such as a wave or a patch of grey."""
        height = len(rows) // ((width + 7) // 8)
        self._frame.stamp(rows, 0, width, height, self._left + x, self._top + y, BLACK)
