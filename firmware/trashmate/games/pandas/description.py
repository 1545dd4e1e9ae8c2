"""What Trash Pandas is made of: its box values and house rules."""

from trashmate.engine.description import BoxValue, Description

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypedDict

    class Box(TypedDict):
        """Points for first, second and third place; and for each Blammo! card."""

        shiny: list[int]
        yumyum: list[int]
        feesh: list[int]
        pie: list[int]
        nanners: list[int]
        blammo: int

    HouseRule = Literal["no_extra_turn", "skip_places", "shared_win", "nanners_stops"]

_PLACES = ("first", "second", "third")
_POINTS = (0, 99)

# These come from a fan's program, since the rules summary does not give them.
BOX_VALUES = (
    BoxValue("shiny", [3, 0, 0], "pandas.shiny", _POINTS, _PLACES),
    BoxValue("yumyum", [4, 2, 0], "pandas.yumyum", _POINTS, _PLACES),
    BoxValue("feesh", [5, 3, 1], "pandas.feesh", _POINTS, _PLACES),
    BoxValue("pie", [6, 2, 1], "pandas.pie", _POINTS, _PLACES),
    BoxValue("nanners", [7, 0, 0], "pandas.nanners", _POINTS, _PLACES),
    BoxValue("blammo", 1, "pandas.blammo", _POINTS),
)

PANDAS = Description(
    "pandas",
    (2, 4),
    BOX_VALUES,
    {"no_extra_turn": 2, "skip_places": 2, "shared_win": 2, "nanners_stops": 2},
)
