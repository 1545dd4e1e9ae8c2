"""The frame port for CPython, which has no `framebuf`."""

WIDTH = 400
HEIGHT = 300
_ROW = (1 << WIDTH) - 1


def _place(bits: int, x: int, width: int) -> int:
    """Shift `width` bits to column `x` of a row, cutting off what leaves the frame."""
    shift = WIDTH - x - width
    return (bits << shift if shift >= 0 else bits >> -shift) & _ROW


class Frame:
    """Each row is one integer, leftmost pixel highest; 1 is white."""

    def __init__(self) -> None:
        self._rows = [0] * HEIGHT

    def __bytes__(self) -> bytes:
        return b"".join(row.to_bytes(WIDTH // 8) for row in self._rows)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        mask = _place((1 << max(width, 0)) - 1, x, width)
        for row in range(max(y, 0), min(y + height, HEIGHT)):
            self._rows[row] = self._rows[row] | mask if colour else self._rows[row] & ~mask

    def stamp(
        self, rows: bytes | memoryview, at: int, width: int, height: int, x: int, y: int, colour: int
    ) -> None:
        stride = (width + 7) // 8
        for line in range(max(-y, 0), min(height, HEIGHT - y)):
            start = at + line * stride
            paper = int.from_bytes(rows[start : start + stride]) >> (stride * 8 - width)
            ink = _place(paper ^ (1 << width) - 1, x, width)
            row = self._rows[y + line]
            self._rows[y + line] = row | ink if colour else row & ~ink
