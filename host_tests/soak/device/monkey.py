"""Seeded random presses, weighted so that games end and deep pages are reached."""

import random
from binascii import crc32

from trashmate.ui.keys import BACK, MENU, OK
from trashmate.ui.page import GoBack, Refusal
from trashmate.ui.text import t

_MOODS = ("play", "play", "play", "explore", "explore", "explore", "mash")
_TALLIES = 8191
_ENDINGS = ("summit", ("empty", True))  # The values of the keys with which players call the end.
_LEFT_BY_BACK = ("menu", "more", "goal", "points", "tools", "boxes", "box", "settings")


def usable(page):
    return sorted([key for key in page.keys if not isinstance(page.keys[key][1], Refusal)])


class Monkey:
    """
    onward   opens no menu, and does not call the end
    play     comes back from any menu, and plays to the end
    explore  prefers what it has pressed least
    mash     presses anything
    """

    def __init__(self, moods=_MOODS):
        self._moods = moods
        self.mood = moods[0]
        self._left = 0
        self._tried = bytearray(_TALLIES)  # Its size is fixed, so that the heap can be watched.

    def explore_from_here(self):
        self.mood, self._left = "explore", 30

    def key(self, app):
        if app.guard.stopped and self.mood != "mash":
            return OK
        if not self._left:
            before, self.mood = self.mood, random.choice(self._moods)
            self._left = random.randint(1, 60 if self.mood == "mash" else 200)
            # From anywhere in a game, MENU and then BACK lead to its turn.
            comes_back = self.mood == "play" and before != "play"
            if app.store.session and (comes_back or (self.mood == "explore" and random.random() < 0.5)):
                return MENU
        self._left -= 1
        if self.mood == "mash":
            return random.randint(1, 9)
        return self._explore(app.page) if self.mood == "explore" else _play(app.page, self.mood == "play")

    def _explore(self, page):
        keys = usable(page)
        places = [crc32(f"{page.name} {key} {page.keys[key][0]}".encode()) % _TALLIES for key in keys]
        weights = [
            _appeal(page, key) / (1 + self._tried[places[index]]) ** 0.5 for index, key in enumerate(keys)
        ]
        index = _weighted(weights)
        self._tried[places[index]] = min(self._tried[places[index]] + 1, 255)
        return keys[index]


def _appeal(page, key):
    label, value = page.keys[key]
    if key == MENU:
        return 3 if page.name == "menu" else 0.2
    if isinstance(value, GoBack):
        return 0.3
    return 4 if key == OK and label.startswith(t("key_label.more").split("{")[0]) else 1


def _play(page, to_the_end):
    keys = usable(page)
    if BACK in keys and page.name in _LEFT_BY_BACK:
        return BACK
    if not to_the_end:
        keys = [key for key in keys if key not in (BACK, MENU) and page.keys[key][1] not in _ENDINGS] or [
            BACK
        ]
    weights = {BACK: 0.001, MENU: 0.001, OK: 3 if page.name == "beaches" else 1}
    return keys[_weighted([weights.get(key, 1) for key in keys])]


def _weighted(weights):
    left = random.random() * sum(weights)
    for index, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return index
    return 0
