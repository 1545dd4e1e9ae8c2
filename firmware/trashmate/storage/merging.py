"""Merging two copies of a box value. Its description says what its parts are, and each part merges alone.

No copy is changed in place.
"""

from trashmate.engine.description import BY_NAME, BY_PLACE, WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from trashmate.engine.description import BoxValue

    Parts = dict[str, Any]


def merged(value: "BoxValue", older: object, newer: object) -> object:
    """All that either copy knows. Where both know a part equally well, the newer one has it right."""
    if _starts_as_a_guess(value):
        return newer
    parts = _parts(value, older)
    for key, part in _parts(value, newer).items():
        parts[key] = _fuller(value, part, parts.get(key))
    return _joined(value, parts, newer if value.merges == BY_PLACE else older, newer)


def taught(
    value: "BoxValue", mine: "Any", old: "Any", new: "Any", corrected: bool, foreknown: "Parts"
) -> object:
    """My box's copy, once a game's copy has gone from `old` to `new`. Only the parts that changed count.

    A correction replaces a part, but forgets only what the game showed. An answer in play only adds.
    BACK may take that answer back, so `foreknown` keeps each part that My box had from elsewhere.
    """
    parts, before, after = _parts(value, mine), _parts(value, old), _parts(value, new)
    for key in set(list(before) + list(after)):
        held, was, now = parts.get(key), before.get(key), after.get(key)
        if was == now:
            continue
        place = value.name + " " + key
        own = foreknown.pop(place, None)
        if corrected:
            parts[key] = now if held == was else _fuller(value, now, held)
            continue
        if held != _fuller(value, own, was):
            own = held
        if own is not None:
            foreknown[place] = own
        parts[key] = _fuller(value, own, now)
    resized = corrected and value.merges == BY_PLACE and len(old) != len(new)
    return _joined(value, parts, new if resized else mine, new)


def _starts_as_a_guess(value: "BoxValue") -> bool:
    """Such a value has no unknown parts, so a 0 in it is a real 0."""
    default = value.default
    return any(default) if isinstance(default, list) else bool(default)


def _key_of(part: object) -> str:
    return str(part).split()[0]


def _parts(value: "BoxValue", copy: "Any") -> "Parts":
    if value.merges == BY_NAME:
        return {_key_of(part): part for part in copy}
    listed = [copy] if value.merges == WHOLE else copy
    return {str(index): part for index, part in enumerate(listed) if part or _starts_as_a_guess(value)}


def _fuller(value: "BoxValue", first: "Any", second: "Any") -> object:
    """The part that knows more, or else the first. None knows nothing."""
    if first is None or second is None:
        return second if first is None else first
    return second if value.merges == WHOLE and isinstance(first, list) and len(second) > len(first) else first


def _joined(value: "BoxValue", parts: "Parts", model: "Any", other: "Any") -> object:
    """A value made of these parts. `model` gives its length, or the order in which names come first."""
    default: Any = value.default
    if value.merges == BY_NAME:
        found = [parts.pop(_key_of(part), None) for part in model + other]
        found = [part for part in found if part][: value.most]
        return sorted(found or model) if _starts_as_a_guess(value) else found
    blanks = [default] if value.merges == WHOLE else default[:1] * len(model)
    found = [blank if parts.get(str(at)) is None else parts[str(at)] for at, blank in enumerate(blanks)]
    return found[0] if value.merges == WHOLE else found
