"""Standard output and error that never end a command with a traceback, or halfway through its work."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.


class _Output(io.FileIO):
    """A pipe or a file. After a failure it drops what it is given, as Python tries again on exit."""

    failed = False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            if not self.failed:
                return super().write(data)
        except OSError as error:
            self.failed = True
            # A reader such as `head` may leave early, and a deploy or a restore must still finish.
            if error.errno not in _READER_HAS_GONE:
                raise OSError(error.errno, error.strerror, "the output") from None
        return memoryview(data).nbytes


def _made_safe(stream: TextIO | None) -> TextIO:
    if stream is None:  # It was closed before the command began.
        return open(os.devnull, "w", errors="backslashreplace")
    if stream.isatty() and isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
        return stream
    output = io.BufferedWriter(_Output(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(output, stream.encoding, "backslashreplace", line_buffering=True)


def make_streams_safe() -> None:
    """A character that the terminal lacks is then shown as an escape, such as \\xe3."""
    sys.stdout, sys.stderr = _made_safe(sys.stdout), _made_safe(sys.stderr)


def print_file(text: str) -> None:
    """Output that is saved as a file is UTF-8, as an escape in a card's name could not be read back."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")
