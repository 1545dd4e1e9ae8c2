"""A frame whose `stamp` is compiled to machine code. It sets eight pixels at a time, and `framebuf` one.

Viper, the compiler for it, takes only its own few types as annotations, and `None` is not among them.
"""

from trashmate.pico.frame import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    import micropython  # The compiler knows this decorator by its name, and nothing of it is left to run.


class QuickFrame(Frame):
    @micropython.viper
    def stamp(self, rows: object, at: int, width: int, height: int, x: int, y: int, colour: int):  # type: ignore[no-untyped-def]  # noqa: ANN201
        # Nothing checks a pointer, so whatever crosses the frame's edge is left to `framebuf` to cut off.
        if x < 0 or y < 0 or x + width > 400 or y + height > 300:
            Frame.stamp(self, rows, at, width, height, x, y, colour)  # type: ignore[arg-type]
            return
        source, pixels = ptr8(rows), ptr8(self.pixels)  # type: ignore[arg-type]  # noqa: F821
        shift = 8 - (x & 7)
        blacken = colour - 1  # Every bit is set for black, and none for white.
        for row in range(y, y + height):
            target = row * 50 + (x >> 3)
            remaining = width
            while remaining > 0:
                ink = source[at] ^ 0xFF
                if remaining < 8:
                    ink &= 0xFF00 >> remaining  # The rest of the row's last byte is padding.
                ink <<= shift  # It now lies across two bytes of the frame.
                pixels[target] = (pixels[target] | ink >> 8) ^ (ink >> 8 & blacken)
                target += 1
                if ink & 0xFF:
                    pixels[target] = (pixels[target] | ink) ^ (ink & blacken)
                at += 1
                remaining -= 8
