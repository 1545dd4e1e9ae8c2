"""Each tracked field in words."""

from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.font import MEDIUM
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ...rules.board import REGIONS, RING
from ...rules.cubes import COLOURS
from ...rules.hike import ABILITIES
from ..widgets.board import board, squeezed
from ..widgets.piles import SHORT, piles_row
from ..widgets.words import REGION_PICTURES, SHAPES, place_name, region_name, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Container

    from trashmate.engine.description import Tracked
    from trashmate.ui.blocks import Block

    from ...rules.hike import Hike, Instruction

# With the cubes on the screen, the table has none of these.
CUBE_FIELDS = ("land", "ocean", "whale", "gear", "artists", "backpacks", "covered")

_PICTURES = {
    "ocean": pictures.WAVE, "whale": pictures.WHALE, "gear": pictures.GEAR, "artists": pictures.ART,
    "built": pictures.ART, "talkers": pictures.TALK, "solutions": pictures.IDEAS, "abilities": pictures.NGO,
    "space": pictures.TRAVELER, "stopped_in": pictures.TRAVELER, "tokens": pictures.TOKEN,
    "divers": pictures.DIVER, "backpacks": pictures.BACKPACK, "endangered": pictures.WARNING,
    "specialists": pictures.SPECIALIST, "enlisted": pictures.SPECIALIST, "monitoring": pictures.MONITORING,
    "goals": pictures.TARGET, "showing": pictures.CARD, "layout": pictures.IDEAS, "seat": pictures.PEOPLE,
    "withdrawn": pictures.PEOPLE, "missed_turns": pictures.CLOCK, "covered": pictures.GEAR,
    "pieces": pictures.ART,
}  # fmt: skip


def picture_of(field: "Tracked") -> int:
    return _PICTURES.get(field.name, pictures.TURTLE)


def seats_of(state: "Hike", field: "Tracked") -> "list[int | None]":
    return list(range(state.players)) if field.per_seat else [None]


def value_of(state: "Hike", field: "Tracked", seat: int | None) -> "Any":
    value = getattr(state, field.name)
    return value if seat is None else value[seat]


def label_of(field: "Tracked", seat: int | None) -> str:
    label = t("tracked." + field.name)
    return label if seat is None else t("tracked.of_seat", label, seat_name(seat))


def describe(state: "Hike", field: "Tracked", seat: int | None) -> str:
    kind, value = field.kind, value_of(state, field, seat)
    if kind in ("number", "turn"):
        return str(state.turn_number() if kind == "turn" else value)
    if kind == "seat":
        return seat_name(value)
    if kind == "tokens":
        return "; ".join(
            [
                t("board." + colour) + " " + (", ".join(value[index]) or "−")
                for index, colour in enumerate(COLOURS)
            ]
        )
    if kind == "points":
        parts = [str(points) for points in value]
    elif kind == "art":
        parts = [SHAPES[colour] + " " + region_name(value[colour]) for colour in COLOURS if colour in value]
    elif kind == "abilities":
        parts = [t("ability." + name) for name in ABILITIES if name in value]
    elif kind == "seats":
        parts = [seat_name(other) for other in sorted(value)]
    elif kind == "place":
        parts = [place_name(value)]
    elif kind in ("talkers", "solutions"):
        counts = [(region, value[region] if kind == "talkers" else value.count(region)) for region in RING]
        parts = [
            region_name(region) + (f" ×{count}" if count > 1 else "") for region, count in counts if count
        ]
    elif kind in ("cards", "layout") and value:
        from ..goals.words import card_title

        parts = [
            card_title(name) if kind == "cards" else region_name(RING[at]) + " " + t("solution." + name)
            for at, name in enumerate(value)
        ]
    else:
        parts = [shapes(value)] if value else []
    return ", ".join(parts) or t("tracked.none")


def field_line(state: "Hike", field: "Tracked", seat: int | None, size: int = MEDIUM) -> "Block":
    return line(picture_of(field), label_of(field, seat) + ": " + describe(state, field, seat), size=size)


def whole_land(state: "Hike", marked: "Container[int]" = ()) -> "list[Block]":
    """The board, and the counts of any region that is too full to show them."""
    crowded = [
        region for region in REGIONS if len(state.land[region]) > 5 and not squeezed(state.land[region])
    ]
    return board(state, marked) + [
        line(REGION_PICTURES[region], region_name(region) + ": " + shapes(state.land[region]))
        for region in crowded
    ]


def fields_touched(instruction: "Instruction") -> list[str]:
    """The fields that an instruction asks players to change."""
    kind, _, _, words = instruction
    moves_nothing = kind in ("took", "ngo") and not words.strip()
    return [] if moves_nothing else _TOUCHED.get(kind, "").split()


_TOUCHED = {
    "setup": "land specialists", "layout": "layout", "lay_out": " ".join(CUBE_FIELDS), "took": "land artists",
    "ngo": "land artists", "built": "artists built", "spill": "backpacks", "spent": "backpacks",
    "solution": "solutions talkers", "whale": "land whale", "gear": "gear", "cleanup": "ocean artists divers",
    "cleanup_empty": "divers", "monitoring": "monitoring", "slide": "land ocean", "art": "land",
    "add": "land", "flip": "tokens",
}  # fmt: skip


def light_checks(pending: "list[Instruction]", size: int) -> "list[Block]":
    """The Light game has no board to show, so this says how to tell that the end of a turn was done."""
    blocks = []
    for kind, _, _, words in pending:
        if kind == "flip":
            blocks.append(line(pictures.FLIP, t("work.flipped", words.replace(" ", ", ")), size=size))
        elif kind == "add":
            blocks[:0] = [
                line(pictures.EYES, t("work.check_cities"), size=size),
                piles_row(words.split(" "), SHORT),
            ]
        elif kind == "draw":
            blocks.insert(0, line(pictures.EYES, t("work.check_events"), size=size))
    return blocks
