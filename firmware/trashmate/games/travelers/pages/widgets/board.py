"""The twelve regions, with their cubes, the Traveler, the art and the waiting volunteers."""

from trashmate.ui import pictures
from trashmate.ui.blocks import columns
from trashmate.ui.font import FONTS, MEDIUM, SMALL
from trashmate.ui.pen import BLACK, RIGHT, WHITE
from trashmate.ui.picture_file import ICON

from ...rules.board import REGIONS
from ...rules.cubes import COLOURS
from .words import FADED, REGION_PICTURES, SHAPES, each_cube, region_names, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Container

    from trashmate.ui.blocks import Block
    from trashmate.ui.page import BasePage
    from trashmate.ui.pen import Pen

    from ...rules.hike import Hike

_ROW_HEIGHT = 40
_CUBES_ROOM = 94
_TALKERS = ("", "☺", "☺☺")


def _paint_region(
    pen: "Pen", picture: int, name: str, cubes: str, talkers: str, art: str, traveler: bool, marked: bool
) -> None:
    width = pen.width
    edge, top = (2, 1) if marked else (1, 2)
    pen.fill(width - edge, 0, edge, _ROW_HEIGHT)
    pen.fill(0, _ROW_HEIGHT - edge, width, edge)
    if marked:
        # Only the name turns white on black: the cubes must look the same in every region.
        pen.fill(0, 0, width, ICON + 1)
        pen.fill(0, 0, edge, _ROW_HEIGHT)
        pen.ink = WHITE
    elif picture == pictures.CITY:
        pen.fill(0, 0, width, 1)
    right = width - 3
    if traveler:
        right -= ICON - 2
        pen.picture(pictures.TRAVELER, ICON, right - 1, top)
    right -= pen.write(talkers, SMALL, 0, 2, right, RIGHT)
    if art:
        right -= pen.write(art, SMALL, 0, 2, right, RIGHT)
        if right > ICON + 2:
            right -= ICON
            pen.picture(pictures.ART, ICON, right, top)
    # To make room for what stands in a region, its name shrinks to its number, and then goes.
    if right > ICON + 3:
        pen.picture(picture, ICON, 3, top)
    if FONTS[SMALL].width(name) <= right - 25:
        pen.write(name, SMALL, 25, 2, right - 25)
    elif right > 35:
        pen.write(name[-1], SMALL, 25, 2, right - 25)
    pen.ink = BLACK
    pen.write(cubes, MEDIUM, 2, 19, width - 6, RIGHT)


def squeezed(cubes: str, room: int = _CUBES_ROOM) -> str:
    """A large pile's counts; or "", if they do not fit even in small type."""
    for shown in (shapes(cubes), shapes(cubes).replace(" ", "")):
        if FONTS[SMALL].width(shown) <= room:
            return shown
    return ""


def colours_and_total(cubes: str) -> str:
    return "".join([SHAPES[colour] for colour in COLOURS if colour in cubes]) + f" {len(cubes)}"


def _cubes(left: str, taken: str) -> str:
    """Cubes that volunteers have taken stay in the picture, faded, while there is room for them."""
    if len(left) > 5:
        return squeezed(left) or colours_and_total(left)
    shown = each_cube(left, SHAPES) if len(left) == 5 else shapes(left)
    return shown + each_cube(taken, FADED) if taken and len(left) + len(taken) <= 5 else shown


def board(state: "Hike | None", marked: "Container[int]" = (), in_walk: bool = False) -> "list[Block]":
    """Without a game, it shows only the regions' names."""
    names = region_names()
    land, talkers = (state.land, state.talkers) if state else ([""] * 12, [0] * 12)
    here = state.traveler_regions() if state else ()
    art = [""] * 12
    taken = [""] * 12
    if state:
        for colour in COLOURS:
            if colour in state.built:
                art[state.built[colour]] += SHAPES[colour]
        for region, task in state.placed if in_walk else ():
            if task not in "TD":
                taken[region] += task
    cells = [
        (
            REGION_PICTURES[at],
            names[at],
            _cubes(land[at], taken[at]),
            _TALKERS[min(talkers[at], 2)],
            art[at],
            at in here,
            at in marked,
        )
        for at in REGIONS
    ]
    return [columns(_ROW_HEIGHT, _paint_region, cells[first : first + 4]) for first in (0, 4, 8)]


def shows_board(page: "BasePage") -> bool:
    return any(cells and cells[0][2] is _paint_region for _, cells in page.body)
