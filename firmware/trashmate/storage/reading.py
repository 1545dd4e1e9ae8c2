"""Reading a stored file of any released format as today's."""

from .checked_file import FORMAT, CheckedFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .checked_file import Lines

# What reading raises when a file has a right checksum and impossible contents.
UNUSABLE = (ValueError, TypeError, LookupError, AttributeError, RuntimeError)


def current_lines(name: str, file: CheckedFile) -> "Lines":
    if file.version == FORMAT:
        return file.take_lines()
    from .migrations import upgrade

    return upgrade(name, file)
