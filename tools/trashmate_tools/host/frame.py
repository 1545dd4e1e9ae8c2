"""The frame port for CPython, which has no `framebuf`."""

from functools import lru_cache

WIDTH = 400
HEIGHT = 300
_ROW = (1 << WIDTH) - 1


def _place(bits: int, x: int, width: int) -> int:
    """Shift `width` bits to column `x` of a row, cutting off what leaves the frame."""
    shift = WIDTH - x - width
    return (bits << shift if shift >= 0 else bits >> -shift) & _ROW


@lru_cache(maxsize=1 << 14)
def _ink(bitmap: bytes, width: int, x: int) -> tuple[tuple[int, int], ...]:
    """Each line that has ink, with that ink in its place in a row. The same glyphs come again and again."""
    stride = (width + 7) // 8
    papers = (
        int.from_bytes(bitmap[at : at + stride]) >> -width % 8 for at in range(0, len(bitmap), stride or 1)
    )
    inks = (_place(paper ^ (1 << width) - 1, x, width) for paper in papers)
    return tuple((line, ink) for line, ink in enumerate(inks) if ink)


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
        frame = self._rows
        for line, ink in _ink(bytes(rows[at : at + (width + 7) // 8 * height]), width, x):
            if 0 <= (row := y + line) < HEIGHT:
                frame[row] = frame[row] | ink if colour else frame[row] & ~ink
