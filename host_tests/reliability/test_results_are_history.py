"""Over games, renames, edits, undos and restarts in any order, a listed result changes only when asked to.

The club keeps its own book, from the keys that it pressed and the sheets that it read.
"""

import random
from dataclasses import dataclass

import pytest

from players.evenings import Unit
from support.positions import BOX
from support.tables import result_rows, storage_with
from trashmate.app import navigator
from trashmate.menus import result_list, results
from trashmate.ui.seats import ANIMALS, seat_name, seat_names
from trashmate.ui.text import t


@dataclass(eq=False)
class Played:
    game: str
    names: list
    worth: int  # Of Nanners, in this game.
    row: str = ""
    winners: tuple = ()


class Club:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.names = list(ANIMALS[:4])
        self.unit = Unit(storage_with(BOX, {"asked_by_hand": True, "seats": self.names}), seed)
        self.saved = {}
        self.book = []  # The newest is first.
        self.worth = 7

    def home(self):
        self.unit.key("MM6" if self.unit.session else "M")

    def open(self, over):
        """Open a saved game that is over, or one that is not. Any new count is taken or left at random."""
        choice = [played for played in self.saved.values() if (played in self.book) == over]
        if not choice:
            return None
        played = self.rng.choice(choice)
        self.unit.pick("home_page.saved", "name." + played.game)
        if self.unit.page.name in ("count_it_again", "box_changed") and self.rng.random() < 0.5:
            self.unit.key("1")
            played.worth = self.worth
            if over:
                self.score_pandas(played)
        elif self.unit.page.name in ("count_it_again", "box_changed"):
            self.unit.key("2")
        self.unit.read("put_back")
        return played

    def start(self):
        game, players = self.rng.choice(("pandas", "pandas", "pandas", "light")), self.rng.randint(2, 4)
        self.unit.start(game, players, first=self.rng.randrange(players))
        self.saved[game] = played = Played(game, self.names[:players], self.worth)
        if self.rng.random() < 0.8:
            self.play_out(played)

    def finish(self):
        if played := self.open(over=False):
            self.play_out(played)

    def play_out(self, played):
        if played.game == "pandas":
            # The first seat has Nanners, and each other seat one more Blammo! than the seat before it.
            if self.unit.page.name != "stash":
                self.unit.pick("pandas.key_empty")
            while not self.unit.over:
                self.unit.key("6" * self.unit.state.seat * 2 or "5").key(".")
            self.score_pandas(played)
        else:
            self.unit.pick("stream.summit").key("2" + "25" * self.rng.choice((0, 5)) + ".")
            won = t("scoring.won") in self.unit.text
            score = self.unit.state.scores[0]
            played.row = f"{t('name.light')} {t('outcome.won' if won else 'outcome.awareness')}, {score}"
            played.winners = played.names if won else ()
        self.book.insert(0, played)

    def score_pandas(self, played):
        score, seat = max((played.worth, 0), (2 * len(played.names) - 2, len(played.names) - 1))
        played.winners = [played.names[seat]]
        played.row = f"{t('name.pandas')} {t('outcome.winner', t('animal.' + played.names[seat]))}, {score}"

    def undo(self):
        if played := self.open(over=True):
            self.unit.pick("game_menu.undo", "undoing.a_turn")
            if self.rng.random() < 0.3:
                self.unit.pick("undoing.redo").read("put_back")
                return
            self.book.remove(played)
            if self.rng.random() < 0.5:
                self.unit.power_cycle()

    def look(self):
        self.open(over=True)

    def rename(self):
        seat = self.rng.randrange(4)
        self.names[seat] = self.rng.choice([name for name in ANIMALS if name not in self.names])
        self.unit.pick("home_page.settings", "more.settings", "settings.names").key(str(seat + 1))
        if self.unit.page.name == "known_names":
            self.unit.pick("settings.another_name")
        self.unit.pick("animal." + self.names[seat])

    def correct_points(self):
        self.worth = self.rng.choice((1, 3, 5, 7, 9))  # Odd, so that nobody ties.
        self.unit.app.store.my_box.edit()["nanners"] = [self.worth, 0, 0]

    def restart(self):
        self.unit.power_cycle()
        if self.unit.page.name in ("count_it_again", "box_changed"):
            self.unit.key("2")

    def check(self):
        self.unit.pick("home_page.settings", "more.settings", "settings.results")
        rows = result_rows(self.unit) if self.book else self.unit.settings["results"]
        # An undo leaves room that a result which had dropped off the list does not take again.
        sure = 10 - len(self.saved)
        assert rows[:sure] == [played.row for played in self.book[:sure]], "the list differs"
        self.unit.key(".").pick("settings.names")
        for name in self.names:
            games = [played for played in self.book if name in played.names]
            count = t("seats.games_and_wins", len(games), sum(name in played.winners for played in games))
            assert f"{t('animal.' + name)} {count}" in self.unit.text, "the counts differ"


def club_nights(seed, acts=150):
    club = Club(seed)
    others = [club.finish, club.undo, club.look, club.rename, club.correct_points, club.restart]
    for _ in range(acts):
        for act in (club.rng.choice([club.start] * 3 + others), club.check):
            act()
            club.home()
    return club


@pytest.mark.parametrize("seed", range(4))
def test_a_listed_result_changes_only_when_asked_to_and_the_counts_agree(seed):
    assert len(club_nights(seed).book) > result_list.RESULTS_SHOWN


FAULTS = {
    "an undone result stays": (navigator, "_unlist_result", lambda *_: None, "list"),
    "a result shows today's names": (
        results,
        "seat_name",
        lambda seat, _: seat_name(seat, seat_names),
        "list",
    ),
    "an old result is not counted": (result_list, "_drop_oldest", lambda listed, _: listed[:10], "counts"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(fault, monkeypatch):
    *patch, what = FAULTS[fault]
    monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=f"the {what} differ"):
        club_nights(0)
