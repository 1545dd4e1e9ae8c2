"""How cubes and regions are written. A cube is its shape, and a number beside a shape is always a count."""

from trashmate.ui import pictures
from trashmate.ui.text import t

from ...rules.board import REGIONS
from ...rules.cubes import COLOURS

SHAPES = {"R": "●", "G": "▲", "B": "□", "Y": "★", "T": "☺", "D": "≈"}
FADED = {"R": "◌", "G": "△", "B": "▫", "Y": "☆"}

_LANDSCAPES = ("city",) * 4 + ("forest", "mountain", "mountain", "forest") + ("beach",) * 4
REGION_PICTURES = (
    (pictures.CITY,) * 4
    + (pictures.FOREST, pictures.MOUNTAIN, pictures.MOUNTAIN, pictures.FOREST)
    + (pictures.BEACH,) * 4
)
ABILITY_PICTURES = {
    "skip": pictures.SKIP,
    "reverse": pictures.REVERSE,
    "back": pictures.GO_BACK,
    "reuse": pictures.REUSE,
    "ngo": pictures.NGO,
}

# Making a string is slow on the Pico, and each board shows twelve names and twelve piles.
_names: dict[str, list[str]] = {}
_piles: dict[str, str] = {}
_MOST_PILES = 24


def shapes(cubes: str) -> str:
    """One shape for each cube, or counts when there are more than the eye takes in."""
    shown = _piles.get(cubes)
    if shown is None:
        if len(_piles) >= _MOST_PILES:
            _piles.clear()
        shown = _piles[cubes] = each_cube(cubes, SHAPES) if len(cubes) <= 4 else counts(cubes)
    return shown


def each_cube(cubes: str, glyphs: dict[str, str]) -> str:
    return "".join([glyphs[colour] * cubes.count(colour) for colour in COLOURS if colour in cubes])


def counts(cubes: str) -> str:
    return " ".join([SHAPES[colour] + str(cubes.count(colour)) for colour in COLOURS if colour in cubes])


def region_names() -> list[str]:
    language = t("board.city")
    if language not in _names:
        _names.clear()
        _names[language] = [t("board." + _LANDSCAPES[region], region % 4 + 1) for region in REGIONS]
    return _names[language]


def region_name(region: int) -> str:
    return region_names()[region]


def place_name(regions: list[int]) -> str:
    return " + ".join([region_name(region) for region in regions])


def trash_name(colour: str, count: int = 2) -> str:
    return t("trash." + colour, count)
