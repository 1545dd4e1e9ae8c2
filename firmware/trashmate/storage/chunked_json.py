"""JSON in short pieces, because the Pico's heap may have no gap that is long enough for the whole text."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

_LONG = 300  # A longer piece is cut again, between two strings of a list.
_GOES_ON = " "  # A piece that starts with this continues the member that the one before it began.


class Pieces:
    """A dict or a list as JSON, in pieces of `per_piece` members. Each is made only when it is read."""

    def __init__(self, value: "Any", per_piece: int = 6) -> None:
        self._value = value
        self._per_piece = per_piece

    def __iter__(self) -> "Iterator[str]":
        value, per_piece = self._value, self._per_piece
        is_dict = isinstance(value, dict)
        members = list(value)
        for first in range(0, len(members) or 1, per_piece):
            some = members[first : first + per_piece]
            text = json.dumps(
                {name: value[name] for name in some} if is_dict else some, separators=(",", ":")
            )
            start, lead = (1 if first else 0), ""
            while (cut := text.find('","', start + _LONG)) > 0:
                yield lead + text[start : cut + 2]
                start, lead = cut + 2, _GOES_ON
            is_last = first + per_piece >= len(members)
            yield lead + (text[start:] if is_last else text[start:-1] + ",")


def encode(value: object, per_piece: int = 6) -> list[str]:
    return list(Pieces(value, per_piece))


def decode(pieces: list[str]) -> "Any":
    if len(pieces) == 1:
        return json.loads(pieces[0])
    if pieces[0][:1] != "{":
        return [member for some in _members(pieces, "[", "]") for member in some]
    table = {}
    for some in _members(pieces, "{", "}"):
        table.update(some)
    return table


def _members(pieces: list[str], opening: str, closing: str) -> "Iterator[Any]":
    """A few at a time, as a list or a dict of their own."""
    run = [""]  # The very first piece has its own opening bracket.
    for index, piece in enumerate(pieces, 1):
        if index < len(pieces) and pieces[index].startswith(_GOES_ON):
            run.append(piece)
        else:
            yield json.loads("".join(run + [piece[:-1], closing]))
            run = [opening]
