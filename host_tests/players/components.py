"""The components that the device does not track, which only the screen's words can keep right."""

import random
from collections import Counter

EASY, HARD = "easy", "hard"
_ON_SHOW = {EASY: 3, HARD: 2}
_GOALS_OF_A_KIND = 10
_EVENT_CARDS = 28


class EventDeck:
    """Made-up cards, each of which is in the deck or has been turned over."""

    def __init__(self):
        self._rng = rng = random.Random("event cards")
        self.face_down = ["".join(rng.choices("RGBY", k=rng.randint(2, 4))) for _ in range(_EVENT_CARDS)]
        self.turned_over = []  # The last four lie above the cities, and the others are the discards.

    def turn_over_four(self, shuffle):
        assert not (shuffle and self.face_down), "told to shuffle, with cards still in the deck"
        assert shuffle or self.face_down, "told to draw from an empty deck, and not to shuffle"
        if shuffle:
            self.face_down, self.turned_over = self._rng.sample(self.turned_over, _EVENT_CARDS), []
        self.turned_over += [self.face_down.pop() for _ in range(4)]

    def leave(self, count):
        """Move cards to or from the top of the deck, until it has this many."""
        cards = self.face_down + self.turned_over[::-1]
        self.face_down, self.turned_over = cards[:count], cards[count:][::-1]


def kind_of_goal(points):
    return EASY if points <= 15 else HARD


class GoalDecks:
    """How many goal cards of each kind are face down, and how many are on show."""

    def __init__(self):
        self.set_out(Counter())

    def set_out(self, achieved):
        """As they must be when goals of these points have been achieved."""
        taken = Counter(map(kind_of_goal, achieved.elements()))
        left = {kind: max(_GOALS_OF_A_KIND - taken[kind], 0) for kind in _ON_SHOW}
        self.on_show = {kind: min(left[kind], count) for kind, count in _ON_SHOW.items()}
        self.face_down = {kind: left[kind] - self.on_show[kind] for kind in _ON_SHOW}

    def take(self, points):
        self.on_show[kind_of_goal(points)] = max(self.on_show[kind_of_goal(points)] - 1, 0)

    def turn_up(self, kind):
        assert self.face_down[kind], f"told to turn up a card from the empty {kind} deck"
        self.face_down[kind] -= 1
        self.on_show[kind] += 1

    def faults(self):
        return {
            f"{kind} goals on show": (self.on_show[kind], count)
            for kind, count in _ON_SHOW.items()
            if self.on_show[kind] > count or (self.on_show[kind] < count and self.face_down[kind])
        }
