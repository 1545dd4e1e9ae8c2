"""What each painter's cell says, where its words alone would not do.

A speaker takes the cell's place and then the painter's own arguments. It may leave glyphs in what it returns.
"""

from trashmate.ui import pictures
from trashmate.ui.text import t

from .glyphs import CUBES, colours, counted, is_number, pile
from .phrases import listed, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PICTURE_NAMES = {getattr(pictures, name): name for name in dir(pictures) if name.isupper()}
_FADED = "◌△▫☆"
_OPEN_SEATS = "○▵◻✩"
_TAKEN_SEATS = "◉◭▣✪"
_SURE = "♟♝♜♛"
_UNSURE = "♙♗♖♕"
_LANDSCAPES = ("city",) * 4 + ("forest", "mountain", "mountain", "forest") + ("beach",) * 4
_SAFE, _DEPENDS, _LOST = range(3)

# What a bare figure counts, on the pages whose layout alone tells the eye.
UNITS = {
    "box": "known",
    "teach_my_box": "known",
    "trail_from": "spaces",
    "goal": "points",
    "goal_cards": "points",
    "last_goals": "points",
    "new_goal_card": "points",
    "other_goal": "points",
    "points": "points",
    "results": "points",
    "reveal": "points",
    "seat_score": "points",
    "winners": "points",
}


class Place:
    """A cell's column from 0, how many its row has, and the unit of its page's bare figures."""

    def __init__(self, column: int, columns: int, unit: str) -> None:
        self.column = column
        self.columns = columns
        self.unit = unit


def _join(*parts: object) -> str:
    said = ""
    for part in parts:
        if part:
            said += ("" if not said else " " if said[-1] in ".!?" and said[-2:-1].isalpha() else ", ") + str(
                part
            )
    return said


def _labelled(label: str, *parts: object) -> str:
    rest = _join(*parts)
    return f"{label}: {rest}" if label and rest else label or rest


def _named(picture: int) -> str:
    return phrase(_PICTURE_NAMES[picture])


def _spaces(span: str) -> str:
    return phrase("spaces" if "-" in span else "space", span)


def _with_unit(place: Place, figure: str) -> str:
    if place.unit == "points" and is_number(figure[figure[:1] == "-" :]):
        return phrase("points", int(figure))
    if place.unit == "spaces" and is_number(figure[:1]):
        return _spaces(figure)
    return phrase("known", figure) if place.unit == "known" and figure.count("/") == 1 else figure


def _choice(cap: str, *parts: object) -> str:
    return _labelled(cap or phrase("not_now"), *parts)


def _option(place: Place, cap: str, picture: int, label: str, detail: str, note: str, marked: bool) -> str:
    if label == t("box.backpack") and detail.count("/") == 2:
        detail = phrase("by_players", *detail.split("/"))
    elif "?" in detail and detail.count("/") == len(CUBES) - 1:
        detail = listed([f"{cube} {size}" for cube, size in zip(CUBES, detail.split("/"))])
    return _labelled(
        cap, label, _with_unit(place, detail), note, marked and detail != "✓" and phrase("marked")
    )


def _tile(place: Place, cap: str, picture: int, label: str, size: int) -> str:
    return label and _choice(cap, _with_unit(place, label))


def _over_its_key(_: Place, cap: str, picture: int, label: str, note: str) -> str:
    return label and _choice(cap, f"{label} {note}")


def _line(_: Place, picture: int, lines: tuple[str, ...], size: int, detail: str) -> str:
    return _join(" ".join(lines), pile(detail) if detail[-1:] == "?" and len(detail) > 1 else detail)


def _large_figure(place: Place, picture: int, side: int, value: str, label: str) -> str:
    return _labelled(label, _with_unit(place, value))


def _foot(_: Place, keys: tuple[tuple[str, str], ...], extras: tuple[str, ...]) -> str:
    """BACK and MENU mean the same everywhere, so they are left out."""
    said = []
    for cap, label in keys:
        if cap == "≈":
            said.append(_labelled(_named(pictures.DIVER), *label.split()))
        else:
            keys_named = phrase("colour_key") if cap == CUBES else colours(cap, last="or") or cap
            said.append(_labelled(keys_named, label))
    return "; ".join(said)


def _talkers(talkers: str) -> str:
    unknown = talkers.count("☺") + talkers.count("⍰")
    waiting = pile(talkers, _TAKEN_SEATS)
    seats = talkers.partition("⬭")[2]
    for taken, free in zip(_TAKEN_SEATS, _OPEN_SEATS):  # noqa: B905
        seats = seats.replace(taken, free)
    return _join(
        seats and phrase("seats", colours(seats, _OPEN_SEATS)),
        waiting and phrase("waiting", waiting),
        unknown and phrase("talking", unknown),
    )


def _region(
    _: Place,
    picture: int,
    name: str,
    cubes: str,
    talkers: str,
    art: str,
    traveler: bool,
    target: str,
    number: int,
    marked: bool,
) -> str:
    picked = pile(cubes, _FADED) if any(glyph in cubes for glyph in _FADED) else ""
    return _labelled(
        _join(name, marked and phrase("marked")),
        pile(cubes) or phrase("clean"),
        picked and phrase("picked", picked),
        traveler and phrase("traveler_here"),
        art and phrase("art_here", colours(art)),
        _talkers(talkers),
        target and phrase("wanted"),
    )


def _token_region(_: Place, picture: int, name: str, token: str, marked: bool) -> str:
    return _labelled(_join(name, marked and phrase("marked")), colours(token) or token)


def _gauge(_: Place, words: tuple[str, ...], numbers: tuple[int, int, int], paced: bool, losing: bool) -> str:
    count, coming, size = numbers
    return _join(
        f"{colours(words[0])} {count}/{size or '?'}",
        coming and phrase("coming", coming),
        losing and phrase("losing"),
    )


def _small_figure(_: Place, picture: int, figure: str) -> str:
    name = phrase("to_summit") if picture == pictures.SUMMIT else _named(picture)
    return _labelled(name, figure if figure[0] not in CUBES + "?" else pile(figure))


def _progress(_: Place, picture: int, words: str) -> str:
    """Where there is no room for its picture, a figure is still the score."""
    is_bare = words[:1] and words[0] in "-0123456789" and phrase("points", 1)[2:] not in words
    return _labelled(_named(pictures.TROPHY), words) if is_bare else words


def _trail(_: Place, length: int, space: int, words: str, signs: tuple[tuple[int, str], ...]) -> str:
    return "; ".join(
        [_join(phrase("on_trail", space, length), words)] + [phrase("lands", keys, at) for at, keys in signs]
    )


def _map(
    _: Place,
    caps: tuple[str, ...],
    runs: tuple[tuple[str, ...], ...],
    bridges: tuple[tuple[int, int, str], ...],
) -> str:
    lines = [
        _labelled(_join(cap, t("board." + _LANDSCAPES[at], at % 4 + 1)), *map(_spaces, runs[at]))
        for at, cap in enumerate(caps)
        if cap or runs[at]
    ]
    return "\n".join(lines + [_labelled(phrase("bridge"), _spaces(span)) for _, _, span in bridges])


def _shore(place: Place, cubes: str) -> str:
    return cubes and phrase("falls", place.column + 1, pile(cubes))


def _pile(place: Place, label: str, upper: str, lower: str, current: bool) -> str:
    """A row of four stands under the cities that its cubes go to."""
    label = label or (t("board.city", place.column + 1) if place.columns == 4 else phrase("card"))
    name = _join(label, current and phrase("keying"))
    return _labelled(name, pile(upper + lower) or phrase("none"))


def _in_hand(_: Place, figures: str) -> str:
    return _join(
        pile(figures, _SURE),
        *[phrase("perhaps", count, phrase(colour, count)) for count, colour in counted(figures, _UNSURE)],
        "⌒" in figures and phrase("specialist", colours(figures[1], _SURE) or colours(figures[1], _UNSURE)),
    )


def _waiting_divers(_: Place, picture: int, who: str) -> str:
    return who and _labelled(_named(picture), pile(who) + "…" * ("…" in who))


def _hand_key(_: Place, key: str, count: str) -> str:
    task = key[1:] or {"⑤": "☺", "⑥": "≈"}.get(key, "")
    return task + f" ({_named(pictures.DIVER)}: {count})" * bool(key and count)


def _task_key(_: Place, cap: str, shape: str, picture: int) -> str:
    return cap and (shape or ("☺" if picture == pictures.TALK else "≈"))


def _volunteer(_: Place, task: str, is_next: bool, is_specialist: bool) -> str:
    """The title counts those that are still to be placed."""
    return phrase("specialist", task) if is_specialist else task


def _way(_: Place, key: str, region: str) -> str:
    return _labelled(key[:1], key[2:], region)


def _face(_: Place, words: str, face: int, sight: int, eaten: str) -> str:
    return phrase("eats", face, phrase("cubes", int(eaten))) if eaten else phrase("loses_gear", face)


def _risk(_: Place, risk: str, odds: str, rescue: str, faces: tuple[tuple[str, int], ...]) -> str:
    lines = [risk, odds, rescue]
    for name, wanted in (("faces_lose", _LOST), ("faces_may_lose", _DEPENDS), ("faces_safe", _SAFE)):
        found = [face for face, verdict in faces if verdict == wanted]
        if found:
            lines.append(phrase(name, listed(found)))
    return "\n".join(lines)


def _number_token(place: Place, cap: str, first: str, second: str, cubes: str) -> str:
    collected = cubes if cubes in ("−", "?") else pile(cubes)
    return cap and _labelled(cap, first, second, phrase("collects", collected))


def _score_item(_: Place, picture: int, points: str, label: str, count: str) -> str:
    return _labelled(label, count[1:], phrase("points", int(points)))


def _holding(_: Place, count: str, out_of: str) -> str:
    if "✓" in count:
        return phrase("built", count[0])
    return f"{count[0]} {count[1:]}{out_of}" if count[0] in CUBES else count + out_of


def _aside(_: Place, picture: int, figure: str, label: str) -> str:
    return f"{figure} {label}" if figure[0].isdigit() else _labelled(label, figure)


def _pictured(_: Place, picture: int, cubes: str) -> str:
    """`cubes` may also be a figure."""
    return _labelled(_named(picture), pile(cubes) if cubes[:1] in CUBES else cubes)


def _panda_face(_: Place, picture: int, name: str, label: str, large: str, bust: bool) -> str:
    return name + "\n" + _labelled(label, large)


def _round_row(_: Place, picture: int, label: str, first: str, second: str, size: int) -> str:
    return label and phrase("rounds", label, first, second)


NOW, TABLE = range(2)  # What players must hear now, and how the table stands.

# By module and painter: the part of the page that it belongs to, its speaker, and perhaps a heading under
# which the cells of a row share one line.
SPEAKERS: "dict[str, tuple[int, Callable[..., str], str]]" = {
    "blocks.paint_option": (NOW, _option, ""),
    "blocks.paint_tile": (NOW, _tile, ""),
    "blocks.paint_choice": (NOW, _over_its_key, ""),
    "blocks._paint_line": (NOW, _line, ""),
    "blocks._paint_banner": (NOW, lambda _, words, size, detail: words + "\n" + detail, ""),
    "blocks._paint_figure": (NOW, _large_figure, ""),
    "screen._paint_foot": (NOW, _foot, ""),
    "board._paint_region": (TABLE, _region, ""),
    "discussions._paint_region": (TABLE, _token_region, ""),
    "gauges._paint_gauge": (TABLE, _gauge, "ocean"),
    "gauges.paint_figure": (TABLE, _small_figure, ""),
    "progress._paint_words": (TABLE, _progress, ""),
    "trail_strip._paint_trail": (TABLE, _trail, ""),
    "trail_map._paint_map": (TABLE, _map, ""),
    "thinking._paint_shore": (TABLE, _shore, ""),
    "piles._paint_pile": (NOW, _pile, ""),
    "keying._paint_key": (NOW, lambda _, words: words[2:] and _labelled(words[0], words[2:]), ""),
    "hand._paint_figures": (TABLE, _in_hand, "in_hand"),
    "hand._paint_place": (TABLE, _waiting_divers, ""),
    "hand._paint_key": (TABLE, _hand_key, "can_press"),
    "walk._paint_task": (NOW, _task_key, "can_press"),
    "walk._paint_volunteer": (TABLE, _volunteer, "placed"),
    "walk._paint_way": (NOW, _way, ""),
    "hike._paint_colour": (NOW, lambda _, cap, shape: cap and shape, "can_press"),
    "check._paint_face": (TABLE, _face, ""),
    "risk._paint_risk": (NOW, _risk, ""),
    "token._paint_token": (NOW, _number_token, ""),
    "diving._paint_roll": (NOW, lambda _, words, face, sight, side, beside: words + "\n" + beside, ""),
    "hint._paint_hint": (NOW, lambda _, picture, sign, step, why: step + "\n" + " ".join(why), ""),
    "score._paint_item": (NOW, _score_item, ""),
    "result._paint_bar": (NOW, lambda _, label, count, size: label, "chart"),
    "rounds._paint_row": (NOW, _round_row, ""),
    "backpacks._paint_holding": (NOW, _holding, ""),
    "turtle._paint_turtle": (NOW, lambda _, side, lines, size, press: " ".join(lines) + "\n" + press, ""),
    "views._paint_card": (TABLE, _pictured, ""),
    "views._paint_picture": (TABLE, _pictured, ""),
    "views._paint_aside": (TABLE, _aside, ""),
    "views._paint_score": (TABLE, lambda _, words: _labelled(_named(pictures.TROPHY), words), ""),
    "views._paint_token": (TABLE, lambda _, words: phrase("token", words), ""),
    "turn._paint_token": (TABLE, lambda _, picture, taken: taken, "tokens_taken"),
    "turn._paint_face": (NOW, _panda_face, ""),
}
