"""An owner who plays, edits, pushes, declines, undoes and restarts in any order, and watches My box.

What My box knows is a set of facts. A fact may go only when the owner has asked for just that.
"""

import random
from collections import Counter

from support.tables import BETWEEN_TURNS, new_device
from trashmate.games.travelers.description import GOAL_CARDS
from trashmate.ui.text import t
from trashmate_tools.boxfile.layout import named_keys
from trashmate_tools.boxfile.merge import merge
from trashmate_tools.boxfile.store import StoredBox
from trashmate_tools.driver.table import SHEETS

_KEYS = named_keys()
_ROOMY = {"ocean": [99] * 4, "art": [99] * 4, "gear": 99}
_CARDS = ["RG", "BBY", "RY", "GGB"]
_PRESSES_A_SPELL = 45  # About a turn and a half.


def facts(box):
    found = {("deck", count) for count in range(len(box.get("deck", [])))}
    found |= {("goal_cards", card) for card in box.get("goal_cards", [])}
    for name in ("trail", "ocean", "art", "backpack"):
        found |= {(name, place, str(item)) for place, item in enumerate(box.get(name, [])) if item}
    return found | {(name, box[name]) for name in ("whale", "gear") if box.get(name)}


class Collector:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.table = new_device(_ROOMY, seed, asked_by_hand=True, by_hand=["cards"])
        self.counts = Counter()
        self.known = facts(self.table.my_box())
        self.answered = set()  # What only this game's answers have taught, which BACK may take back.
        self.new_game()

    def look(self, deed, may_go=lambda fact: False):
        now = facts(self.table.rest().my_box())
        lost = {fact for fact in self.known - now if not may_go(fact)}
        assert not lost, f"after {deed}, My box no longer knows {sorted(lost, key=str)}"
        gained, self.known = now - self.known, now
        self.counts[deed] += 1
        return gained

    def in_play(self):
        return self.table.session and self.table.state.todo

    def press(self):
        table, page = self.table, self.table.page.name
        if page == "box_changed":
            answer = self.random.choice(["use", "leave", "leave"])
            table.pick("box." + answer)
            self.look("offers answered: " + answer)
            return
        if page in ("check", "look", "put_back", *SHEETS):
            table.key(".")
        elif page == "cards":
            table.key(".".join(self.random.choices(_CARDS, k=4)) + ".")
        elif page == "walk" and 6 in table.usable_keys():
            table.key("D")
        elif page == "reveal" and t("goals.another_card") in table.text and self.random.random() < 0.5:
            self.key_goal_card()
        else:
            usable = [key for key in table.usable_keys() if key not in (7, 8)]
            table.press(self.random.choice(usable or [7]))
        self.answered |= self.look("presses")

    def key_goal_card(self):
        self.table.pick("goals.another_card").number(self.random.randrange(10, 80, 5))
        self.table.pick("learning.add", "solution.music").number(self.random.randint(1, 3))
        self.table.pick("learning.done")

    def play(self):
        for _ in range(self.random.randrange(_PRESSES_A_SPELL)):
            if self.in_play():
                self.press()
                if self.random.random() < 0.12:
                    self.back()

    def back(self):
        if self.in_play() and self.table.page.name != "box_changed":
            self.table.tap(7)
            self.look("presses of BACK", lambda fact: fact in self.answered)
            if self.table.page.notice:
                self.table.tap(9)

    def between_turns(self):
        """Play on to where the menus are the same every time. Returns False if the game ends first."""
        while self.in_play() and self.table.page.name not in BETWEEN_TURNS:
            self.press()
        return self.in_play()

    def go_home(self):
        if self.between_turns():
            self.table.more("more.home")
        else:
            self.table.key("M")
            while self.table.page.name != "home":
                self.table.key("M") if self.table.offers(t("more.home")) is None else self.table.pick(
                    "more.home"
                )

    def new_game(self):
        table = self.table
        if table.session:
            self.go_home()
        table.start("coop")
        self.answered = set()
        if self.between_turns() and not table.state.goal_tracking and self.random.random() < 0.7:
            table.more("more.this_game", "goals.track", "goals.track_on")
        self.look("games")

    def restart(self):
        self.table = self.table.rest().switch_off_and_on()
        self.look("restarts")

    def undo(self):
        if self.between_turns() and self.table.state.turn > 1:
            self.table.undo(self.random.choice(["step", "turn"]))
            if self.random.random() < 0.3:
                self.restart()
            self.look("undos")

    def edit(self):
        """Key something in the list of box values, and leave it. It must reach My box."""
        table, name = self.table, self.random.choice(["whale", "goal_cards", "deck"])
        box = table.state.box if table.session else table.my_box()
        if name == "whale":
            size = self.random.randrange(60, 99)
            before = table.state.box["whale"] if table.session else None
            table.pick("box.whale").number(size)
            assert size in (before, table.rest().my_box().get("whale")), "a correction did not reach My box"
        elif name == "goal_cards" and len(box.get(name, [])) < GOAL_CARDS:
            table.pick("box.goal_cards", "box.add_card")
            self.key_goal_card()
        elif name == "deck" and "28/28" not in table.text:
            table.pick("box.deck").key("1 BY.")
        self.look("edits", lambda fact: fact[0] == name == "whale")
        table.key("M")

    def edit_at_home(self):
        if self.between_turns():
            self.table.more("more.home", "home_page.settings").key("1")
            self.edit()
            self.table.key("<")

    def fix(self):
        if self.between_turns():
            self.table.fix("box")
            self.edit()
            self.table.key("<")

    def push(self):
        storage, dice = self.table.rest().device.storage, self.random
        stored = StoredBox(lambda name: storage.files.get(name))
        deck = stored.values["deck"]
        given = {_KEYS["events.cards"]: (deck + dice.choices(_CARDS, k=dice.choice([2, 6, 28])))[:28]}
        for space, regions in enumerate(stored.values["trail"], 1):
            if not regions and dice.random() < 0.5:
                given[_KEYS[f"trail.{space}"]] = [dice.choice([0, 1])]
        if len(stored.values["goal_cards"]) < 20:
            given[_KEYS["goals.cards"]] = [f"pushed{len(stored.values['goal_cards'])} 25 art=1"]
        stored.save(merge(stored.values, given), lambda name, data: storage.write(name, [data]))
        self.table = self.table.switch_off_and_on()
        self.look("pushes")


def collect(seed, deeds=14):
    owner = Collector(seed)
    choices = [owner.edit_at_home, owner.fix, owner.push, owner.undo, owner.restart] * 2 + [owner.new_game]
    for _ in range(deeds):
        owner.random.choice(choices)() if owner.in_play() else owner.new_game()
        owner.play()
    return owner.counts
