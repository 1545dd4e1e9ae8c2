"""The fields of the state that mirror something on the table. Fix, Undo, Pack up and records read this."""

from trashmate.ui import pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic, Literal, TypedDict

    from trashmate.engine.generics import T

    from ...description import Variant
    from ...types import Field

    # fmt: off
    ValueKind = Literal[
        "number", "cubes", "land", "art", "talkers", "solutions", "abilities", "tokens", "points", "cards",
        "layout", "seat", "seats", "place", "colour", "turn",
    ]
    # fmt: on

    class ByKind(TypedDict, Generic[T]):
        """A table of this type has a row for every kind, or the type checker names what it lacks."""

        number: T
        cubes: T
        land: T
        art: T
        talkers: T
        solutions: T
        abilities: T
        tokens: T
        points: T
        cards: T
        layout: T
        seat: T
        seats: T
        place: T
        colour: T
        turn: T


class Tracked:
    """
    kind      says how the value is shown, keyed and written in a record
    most      the largest number, or the most cubes of one colour
    is_cubes  with the cubes on the screen, the table does not have it
    """

    def __init__(
        self,
        name: "Field",
        kind: "ValueKind",
        picture: int = pictures.TURTLE,
        most: int = 0,
        per_seat: bool = False,
        is_cubes: bool = False,
    ) -> None:
        self.name = name
        self.kind = kind
        self.picture = picture
        self.most = most
        self.per_seat = per_seat
        self.is_cubes = is_cubes


def tracked_fields(variant: "Variant") -> list[Tracked]:
    """Made anew for each use, so that they take no room in between."""
    fields = [
        Tracked("ocean", "cubes", pictures.WAVE, 400, is_cubes=True),
        Tracked("whale", "number", pictures.WHALE, 200, is_cubes=True),
    ]
    if variant.fishing_gear:
        fields.append(Tracked("gear", "number", pictures.GEAR, 200, is_cubes=True))
    if variant.follows_land:
        fields += [
            Tracked("land", "land", most=40, is_cubes=True),
            Tracked("artists", "cubes", pictures.ART, 400, is_cubes=True),
            Tracked("built", "art", pictures.ART),
            Tracked("talkers", "talkers", pictures.TALK, 2),
            Tracked("solutions", "solutions", pictures.IDEAS, 3, per_seat=True),
            Tracked("abilities", "abilities", pictures.NGO),
        ]
    if variant.knows_trail:
        fields += [
            Tracked("space", "number", pictures.TRAVELER, 200),
            Tracked("tokens", "tokens", pictures.TOKEN),
        ]
    elif variant.follows_land:
        fields += [
            Tracked("stopped_in", "place", pictures.TRAVELER),
            Tracked("covered", "colour", pictures.GEAR, is_cubes=True),
        ]
    if variant.has_backpacks:
        fields += [
            Tracked("divers", "number", pictures.DIVER, 32),
            Tracked("backpacks", "cubes", pictures.BACKPACK, 400, per_seat=True, is_cubes=True),
            Tracked("endangered", "cubes", pictures.WARNING, 1, per_seat=True),
            Tracked("saved", "cubes", pictures.TURTLE, 120, per_seat=True),
            Tracked("spares", "cubes", pictures.TURTLE, 99),
            Tracked("specialists", "cubes", pictures.SPECIALIST, 1, per_seat=True),
            Tracked("enlisted", "cubes", pictures.SPECIALIST, 1),
            Tracked("monitoring", "number", pictures.MONITORING, 3, per_seat=True),
        ]
    if variant.scoring == "target":
        fields.append(Tracked("goals", "points", pictures.TARGET))
    if variant.scoring == "seats":
        fields.append(Tracked("withdrawn", "seats", pictures.PEOPLE))
    if variant.goal_cards:
        fields += [Tracked("showing", "cards", pictures.CARD), Tracked("layout", "layout", pictures.IDEAS)]
    if not variant.follows_land:
        fields += [
            Tracked("pieces", "number", pictures.ART, 99),
            Tracked("kept", "number", pictures.TURTLE, 99),
            Tracked("released", "number", pictures.TURTLE, 99),
        ]
    return fields + [
        Tracked("seat", "seat", pictures.PEOPLE),
        Tracked("missed_turns", "turn", pictures.CLOCK),
    ]
