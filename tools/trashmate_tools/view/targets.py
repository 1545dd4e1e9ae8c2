"""What can be touched on a page. A touch stands for keys, so the firmware knows nothing of touch."""

from trashmate.games.travelers.rules.board import RING
from trashmate.ui import pictures
from trashmate.ui.blocks import CAPS
from trashmate.ui.keys import BACK, BLUE, DIVE, MENU, OK, TALK
from trashmate.ui.page import Refusal, cap
from trashmate.ui.text import t

from .strokes import PaintedCell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import BasePage

    # Its left edge, top, width and height on the screen, and its keys. A later one lies over an earlier one.
    Target = tuple[int, int, int, int, tuple[int, ...]]

SHAPES = ("", "●", "▲", "□", "★")  # By key.
_OF_A_COLOUR = ("", "●♟♙", "▲♝♗", "□♜♖", "★♛♕")  # Its cube, and its volunteers in hand.
# Cubes elsewhere only say how things stand, and a touch on one would be a surprising move.
_TO_PICK_FROM = ("region", "figures")
_FINGER = 36  # A small sign is easier to hit with this much room around it.


def targets(page: "BasePage", cells: list[PaintedCell]) -> "list[Target]":
    found: list[Target] = []
    regions = [cell for cell in cells if cell.subject == "region"]
    for cell in cells:
        if cell.subject == "foot":
            found += _in_foot(cell)
        elif cell in regions:
            region = regions.index(cell)
            found += _in_region(page, cell, region) + _bonus_cubes(page, cell, region)
        elif cell.subject == "scene" and page.name == "pandas_roll" and page.hands_busy:
            found.append(_whole(cell, DIVE))  # It says to roll, and a turn's first roll cannot bust.
        else:
            found += _for_a_child(page, cell) + _cubes(page, cell) + _places(page, cell) + _caps(cell)
    return [target for target in found if target[4][0] in page.keys]


def label(page: "BasePage", key: int) -> str:
    return page.keys[key][0] if key in page.keys else ""


def _whole(cell: PaintedCell, *keys: int) -> "Target":
    return cell.left, cell.top, cell.width, cell.height, keys


def _signs(cell: PaintedCell, by_key: tuple[str, ...]) -> "list[Target]":
    """Each sign in the cell that stands for a key, in its own box."""
    return [
        (cell.left + x, cell.top + stroke.y, width, stroke.height, (key,))
        for stroke in cell.of_kind("words")
        for piece, x, width in stroke.pieces()
        for key, signs in enumerate(by_key)
        if signs and piece in signs
    ]


def _with_room(cell: PaintedCell, signs: "list[Target]") -> "list[Target]":
    """The room around all of them lies under the signs themselves."""
    roomy = []
    for x, y, width, height, keys in signs:
        left, top = max(x + (width - _FINGER) // 2, cell.left), max(y + (height - _FINGER) // 2, cell.top)
        right, bottom = (
            min(left + _FINGER, cell.left + cell.width),
            min(top + _FINGER, cell.top + cell.height),
        )
        roomy.append((left, top, right - left, bottom - top, keys))
    return roomy + signs


def _caps(cell: PaintedCell) -> "list[Target]":
    """A row, a tile or a token starts with the cap of its key. A sentence may only mention one."""
    signs = _signs(cell, CAPS)
    if cell.subject == "map":  # It is the whole board in one cell.
        width, height = cell.width // 4, cell.height // 3
        return [
            (x - x % width, y - (y - cell.top) % height, width, height, keys) for x, y, _, _, keys in signs
        ]
    if len(signs) == 1 and any(stroke.words[0] in CAPS for stroke in cell.of_kind("words")):
        return [_whole(cell, *signs[0][4])]
    return _with_room(cell, signs)


def _cubes(page: "BasePage", cell: PaintedCell) -> "list[Target]":
    """Where the keys mean colours, a cube or a volunteer stands for its key."""
    if cell.subject not in _TO_PICK_FROM and not page.for_a_child:
        return []
    signs = [sign for sign in _signs(cell, _OF_A_COLOUR) if label(page, sign[4][0]) == SHAPES[sign[4][0]]]
    return [_whole(cell, *signs[0][4])] if len({sign[4] for sign in signs}) == 1 else _with_room(cell, signs)


def _places(page: "BasePage", cell: PaintedCell) -> "list[Target]":
    """In a walk, the speech bubble and the diver stand over their keys."""
    if cell.subject != "place" or label(page, TALK) != t("walking.talk"):
        return []
    return [_whole(cell, TALK if cell.arguments[0] == pictures.TALK else DIVE)]


def _for_a_child(page: "BasePage", cell: PaintedCell) -> "list[Target]":
    """In the first hike, all of a page that asks for one key stands for it, and a token for its number."""
    if not page.for_a_child or cell.subject == "title":
        return []
    asked = [key for key in page.keys if key not in (BACK, MENU) and label(page, key)]
    if len(asked) == 1:
        return [_whole(cell, *asked)]
    return [_whole(cell, int(cell.of_kind("words")[0].words[-1]))] if cell.subject == "token" else []


def _in_region(page: "BasePage", cell: PaintedCell, region: int) -> "list[Target]":
    column, row = region % 4 + 1, region // 4 + 1
    if label(page, column) == t("board.column", column):
        # A walk that may start anywhere asks for its row and its way together.
        asks_row = page.name != "start_anywhere" and not isinstance(page.keys[column][1], Refusal)
        return [_whole(cell, column, row) if asks_row else _whole(cell, column)]
    named = [key for key in page.keys if label(page, key) == cell.arguments[1]] or _ways_to(page, region)
    if named or page.name == "row":
        return [_whole(cell, named[0] if named else BACK)]
    if page.for_a_child:
        return _for_a_child(page, cell)
    if not cell.arguments[-1]:  # It is not the marked one.
        return []
    found = _cubes(page, cell)
    if label(page, TALK) == t("walking.talk"):
        found += [(x, y, 36, 18, (TALK,)) for x, y, _, _, _ in _signs(cell, ("⬭",))]
    return found


def _bonus_cubes(page: "BasePage", cell: PaintedCell, region: int) -> "list[Target]":
    """A bonus asks for a colour, a column and a row. A touch on a cube takes back any that are keyed."""
    if page.name == "bonus":
        back, cubes = 0, _cubes(page, cell)
    elif page.name == "bonus_from":
        back, cubes = 1, _with_room(cell, _signs(cell, SHAPES))
    elif page.name == "row" and page.title in [t("question.bonus_from", shape) for shape in SHAPES]:
        back, cubes = 2, _with_room(cell, _signs(cell, SHAPES))
    else:
        return []
    place = (region % 4 + 1, region // 4 + 1)
    return [(x, y, width, height, (BACK,) * back + keys + place) for x, y, width, height, keys in cubes]


def _ways_to(page: "BasePage", region: int) -> list[int]:
    """Where a walk has only its way left to choose, the next region on either side stands for that way."""
    if page.name != "start" or BLUE in page.keys:
        return []
    ways = [(key, value) for key, (_, value) in page.keys.items() if isinstance(value, list)]
    return [
        key for key, (start, heading) in ways if RING[(RING.index(start) + heading) % len(RING)] == region
    ]


def _in_foot(cell: PaintedCell) -> "list[Target]":
    """The label of a single key can be touched too."""
    found: list[Target] = []
    alone = False
    for stroke in cell.of_kind("words"):
        named = [key for key in (BACK, MENU, OK) if stroke.ink and stroke.words == cap(key)]
        pieces = stroke.pieces()
        keys = [signs.index(piece) for piece, _, _ in pieces for signs in (CAPS, SHAPES) if piece in signs]
        if named:
            found.append((cell.left + stroke.x - 4, cell.top, stroke.width + 8, cell.height, (named[0],)))
        elif len(keys) == len(pieces):
            found += [
                (cell.left + x, cell.top, width, cell.height, (key,))
                for (_, x, width), key in zip(pieces, keys)
            ]
        elif alone:
            x, y, _, height, key = found.pop()
            found.append((x, y, cell.left + stroke.x + stroke.width - x, height, key))
        alone = bool(named) or len(keys) == len(pieces) == 1
    return found
