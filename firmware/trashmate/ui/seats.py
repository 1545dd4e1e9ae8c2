"""What the players are called."""

from . import pictures
from .text import t

ANIMALS = ("owl", "fox", "crab", "penguin", "octopus", "rabbit")  # In the order of their pictures.

# For each seat: one of ANIMALS, a name in capitals, or "". It holds those of the open game.
seat_names = [""] * 4


def seat_name(seat: int, names: list[str] = seat_names) -> str:
    name = names[seat]
    return t("animal." + name) if name in ANIMALS else name or t("app.player", seat + 1)


def seat_picture(seat: int, names: list[str] = seat_names) -> int:
    name = names[seat]
    return pictures.OWL + ANIMALS.index(name) if name in ANIMALS else pictures.PEOPLE
