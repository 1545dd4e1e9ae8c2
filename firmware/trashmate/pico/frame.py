"""The frame port on `framebuf`. It needs no pins, so the browser uses it too."""

from framebuf import GS8, MONO_HLSB, FrameBuffer

_SWAP_INK = (b"\x80", 2, 1, MONO_HLSB)  # As a palette, it draws ink white.
_FEWEST_BYTES = 40  # For a smaller area, one slow call beats three calls.


class Frame:
    def __init__(self, pixels: bytearray) -> None:
        self.pixels = pixels
        self._bits = FrameBuffer(pixels, 400, 300, MONO_HLSB)
        self.fill_bits = self._bits.fill_rect
        # framebuf fills one-bit pixels one by one. Seen as 8-bit grey, the same memory fills by rows.
        self._fill_bytes = FrameBuffer(pixels, 50, 300, GS8).fill_rect

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        # The whole bytes of each row run from `left` to `right`. The ragged ends are filled bit by bit.
        left = (x + 7) >> 3
        right = (x + width) >> 3
        if (right - left) * height < _FEWEST_BYTES:
            self.fill_bits(x, y, width, height, colour)
        else:
            self.fill_bits(x, y, left * 8 - x, height, colour)
            self._fill_bytes(left, y, right - left, height, 255 * colour)
            self.fill_bits(right * 8, y, (x + width) & 7, height, colour)

    def stamp(
        self, rows: "bytes | memoryview", at: int, width: int, height: int, x: int, y: int, colour: int
    ) -> None:
        bitmap = (memoryview(rows)[at:], width, height, MONO_HLSB)
        # MicroPython's stubs omit that `blit` takes tuples.
        self._bits.blit(bitmap, x, y, 1 - colour, _SWAP_INK if colour else None)  # type: ignore[arg-type]
