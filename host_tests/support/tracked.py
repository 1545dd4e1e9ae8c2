"""The names of the fields that mirror something on the table, in any game."""

from trashmate.games.pandas.pages.table import TRACKED
from trashmate.games.travelers.pages.table.tracked import tracked_fields


def tracked_names(description):
    if description.name == "pandas":
        return [name for name, _, _ in TRACKED]
    return [field.name for field in tracked_fields(description)]
