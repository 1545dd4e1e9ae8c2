"""What the device follows of a Trash Pandas table: the tokens taken, and who holds the die."""

from players import reading
from players.reading import blanks_on, cells_of
from trashmate.ui.text import t

_TOKENS = ("can", "tree", "either", "theft", "mask", "recycle")


def _tokens_named(names):
    return {token for token in _TOKENS if t("pandas." + token) in names}


def _face_won(page):
    """The token of the face that the page shows, unless that face is a bust."""
    cells = [cell for block in page.body for cell in cells_of(block) if len(cell) == 5]
    return set() if t("pandas.bust") in str(page) else _tokens_named([cell[1] for cell in cells])


class RaidTable:
    def __init__(self, players):
        self.players = players
        self.promised_extra = False
        self.clear()
        self.pieces = {"taken": set(), "seat": 0, "extra": False}

    def clear(self):
        self.pieces = dict.fromkeys(("taken", "seat", "extra"))

    def differences(self, state):
        device = {"taken": set(state.taken), "seat": state.seat, "extra": state.extra}
        if state.stashes:
            del device["seat"]  # Nobody has a turn any more, and each page names the stash that it asks for.
        return {
            name: (self.pieces[name], value) for name, value in device.items() if value != self.pieces[name]
        }

    def glance(self, page):
        if page.name == "pandas_roll":
            self.pieces["taken"] |= _face_won(page)
        elif page.name == "pandas_resolve":
            self.promised_extra = blanks_on(page, "pandas.all_six") is not None

    def move(self, kind, value, page):
        pieces = self.pieces
        if value == "blammo":
            pieces["taken"] -= _face_won(page)
        elif value in ("bust", ["done"]):
            pieces["extra"] = value == ["done"] and self.promised_extra
            pieces["seat"] = (pieces["seat"] + (not pieces["extra"])) % self.players
            pieces["taken"] = set()
        elif kind in ("empty", "stash"):
            pieces["seat"] = 0 if kind == "empty" else (pieces["seat"] + 1) % self.players
        elif kind == "fix" and value[0] in pieces:
            pieces[value[0]] = set(value[1]) if value[0] == "taken" else value[1]

    def obey(self, order):
        match order.text:
            case "tracked.taken":
                self.pieces["taken"] = _tokens_named(order.blanks[0].split(", "))
            case "tracked.seat":
                self.pieces["seat"] = reading.seat_named(order.blanks[0])
            case "tracked.extra":
                self.pieces["extra"] = order.blanks[0] == t("fixing.yes")
