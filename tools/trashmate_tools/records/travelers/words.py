"""Regions, colours, cubes and sizes, as records write them."""

from trashmate.games.travelers.rules.board import RING
from trashmate.games.travelers.rules.cubes import COLOURS, sort
from trashmate_tools.records.lines import Line, quote

REGIONS = (
    *("city1", "city2", "city3", "city4"),
    *("forest1", "mountain2", "mountain3", "forest4"),
    *("beach1", "beach2", "beach3", "beach4"),
)
MOST_IN_A_PILE = 20


def region(line: Line, word: str) -> int:
    return REGIONS.index(line.one_of(word, REGIONS, "a region"))


def ring_region(line: Line, word: str) -> int:
    if region(line, word) not in RING:
        line.fail(f"{word} is not on the ring")
    return region(line, word)


def place(line: Line, words: list[str]) -> list[int]:
    """One region, or the two of a bridge."""
    regions = sorted(region(line, word) for word in words)
    if not 1 <= len(regions) == len(set(regions)) <= 2:
        line.fail("name one region, or the two different regions of a bridge")
    return regions


def colour(line: Line, word: str) -> str:
    if len(word) != 1 or word.upper() not in COLOURS:
        line.fail(f"{quote(word)} is not a colour; use R, G, B or Y")
    return word.upper()


def cubes(line: Line, word: str, most: int = MOST_IN_A_PILE) -> str:
    if word == "-":
        return ""
    if not word or word.strip("rgby"):
        line.fail(f"{quote(word)} is not cubes; use the letters R, G, B and Y, or - for none")
    if len(word) > most:
        line.fail(f"{len(word)} cubes are too many here; the limit is {most}")
    return sort(word.upper())


def piles(cubes: list[str]) -> str:
    return " ".join(pile or "-" for pile in cubes)


def spaced(values: list[object]) -> str:
    return " ".join(map(str, values))


def sizes(size: object) -> str:
    """One size, or one for each colour if they differ."""
    parts = size if isinstance(size, list) else [size]
    return ",".join(str(part or "?") for part in (parts if len(set(parts)) > 1 else parts[:1]))


def names(regions: list[int], joint: str = " ") -> str:
    return joint.join(REGIONS[region] for region in regions) or "-"
