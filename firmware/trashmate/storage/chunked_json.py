"""JSON in short pieces, because the Pico's heap may have no gap that is long enough for the whole text."""

import json

from trashmate.engine.generics import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    Members = dict[object, object] | list[object]

_LONG = 300  # A list with more text than this, such as the goal cards, is written member by member.
_GOES_ON = " "  # A piece that starts with this continues the one before it.
_SMALL_MEMBERS = 6


class Pieces:
    """A dict or a list as JSON, in pieces of `per_piece` members. Each is made only when it is read.

    Ask for fewer members in a piece if one may be long. Only then are they looked into, which is slow.
    """

    def __init__(self, value: "Any", per_piece: int = _SMALL_MEMBERS) -> None:
        self._value = value
        self._per_piece = per_piece

    def __iter__(self) -> "Iterator[str]":
        value, per_piece = self._value, self._per_piece
        is_dict = isinstance(value, dict)
        members = list(value)
        for first in range(0, len(members) or 1, per_piece):
            some: Members = members[first : first + per_piece]
            if is_dict:
                some = {name: value[name] for name in some}
            is_last = first + per_piece >= len(members)
            if per_piece >= _SMALL_MEMBERS or not _is_long(
                list(some.values()) if isinstance(some, dict) else some
            ):
                text, start = _as_json(some), (1 if first else 0)
                yield text[start:] if is_last else text[start:-1] + ","
                continue
            opening, closing = ("{", "}") if is_dict else ("[", "]")
            parts = _spread(some, "" if first else opening, closing if is_last else ",")
            while parts:  # Recursion would be plainer, but the stack has no room for it.
                lead, member = parts.pop(0)
                if _is_long(member):
                    parts[:0] = _spread(cast("Members", member), lead + "[", "]")
                else:
                    yield lead if member is ... else lead + _as_json(member)


def _as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _is_long(value: object) -> bool:
    """Whether it is a long list, or holds one. A list of many members is judged by the one in its middle."""
    inside = [value]
    while inside:
        value = inside.pop()
        if isinstance(value, (list, tuple)):
            if len(value) <= _SMALL_MEMBERS:
                inside.extend(value)
            elif len(value) * len(_as_json(value[len(value) // 2])) > _LONG:
                return True
    return False


def _spread(value: "Members", lead: str, closing: str) -> list[tuple[str, object]]:
    """Each member with the text that comes before it, and then the closing text with no member."""
    parts: list[tuple[str, object]] = []
    for member in value:
        if isinstance(value, dict):
            lead, member = lead + _as_json(member) + ":", value[member]
        parts.append((lead, member))
        lead = _GOES_ON + ","
    return parts + [(_GOES_ON + closing, ...)]


def encode(value: object, per_piece: int = _SMALL_MEMBERS) -> list[str]:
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
