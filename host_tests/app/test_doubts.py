"""A move that is unlikely, but that the table may really have made, gets a question."""

import pytest

from support.positions import BOX, Game
from support.tables import at_table, new_device

EVERYWHERE_BUT_CITY_1 = [0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1]


def dived():
    return at_table(Game("light", ocean="RRG")).key("6 5").go_on()


def font(**fields):
    table = at_table(Game(backpacks=["R" * 10, ""], box={"backpack": [12] * 3}, **fields))
    return table.pick("token.goals", "goals.other").key("3")


def set_up(name):
    table = new_device(BOX, asked_by_hand=True).start(name, deal="keyed")
    return table.key("RRR RRR RRG GGG BB BB YY YY GB GB YG YB .")


# For each doubt: the page that asks, the way to it, and what "yes" must have done.
DOUBTS = {
    "a second Light roll": ("second_roll", lambda: dived().key("6 5"), lambda state: state.todo[0] == "die"),
    "a second Light cleanup": (
        "second_cleanup",
        lambda: dived().key("6 R").go_on().key("6 R"),
        lambda state: state.ocean == "G",
    ),
    "the NGO on an empty region": (
        "empty_ngo",
        lambda: at_table(Game()).menu("ability.ngo").key("22"),
        lambda state: "ngo" not in state.abilities,
    ),
    "the streamlined NGO on an empty region": (
        "empty_ngo",
        lambda: at_table(Game("streamlined")).key("R 11").menu("ability.ngo").key("11"),
        lambda state: not state.abilities,
    ),
    "a far bridge on the trail": (
        "far_bridge",
        lambda: at_table(Game(box={"trail": [[]] * 40})).key("R1 5 6 11 43"),
        lambda state: state.regions == [0, 11],
    ),
    "a far streamlined bridge": (
        "far_bridge",
        lambda: at_table(Game("streamlined")).key("R 5 11 31"),
        lambda state: state.regions == [0, 2],
    ),
    "eight of a colour at set-up": ("too_many", lambda: set_up("coop"), lambda state: state.land[1] == "RRR"),
    "eight of a colour at the streamlined set-up": (
        "too_many",
        lambda: set_up("streamlined"),
        lambda state: state.land[1] == "RRR",
    ),
    "a font goal without its solution": ("font_solution", font, lambda state: state.goals == [15]),
    "more kept animals than the boards hold": (
        "no_animal",
        lambda: at_table(Game("light", kept=8)).pick("light_game.keep"),
        lambda state: state.kept == 9,
    ),
    "more released animals than the box holds": (
        "no_animal",
        lambda: at_table(Game("light", released=24)).pick("light_game.release"),
        lambda state: state.released == 25,
    ),
    "more animals than the box holds, by a fix": (
        "no_animal",
        lambda: at_table(Game()).fix("saved").key("1 RRRRRRR ."),
        lambda state: state.saved[0] == "R" * 7,
    ),
    "more Light animals than the box holds, by a fix": (
        "fix_doubt",
        lambda: at_table(Game("light")).fix("kept").number(40),
        lambda state: state.kept == 40,
    ),
    "a fifth art piece": (
        "no_piece",
        lambda: at_table(Game("light", pieces=4)).pick("light_game.easy", "light_game.art"),
        lambda state: state.pieces == 5,
    ),
    "a withdrawal": (
        "withdraw_sure",
        lambda: at_table(Game("semi", 3)).more("more.this_game", "seats.withdraw").key("1"),
        lambda state: (state.withdrawn, state.seat) == ([0], 1),
    ),
    "an unswapped Recycle": (
        "unswapped",
        lambda: at_table(Game("pandas")).key("6 6").pick("pandas.key_stop").key("."),
        lambda state: state.turn == 2,
    ),
    "a walk after which nobody can come free": (
        "stranded",
        lambda: at_table(Game(talkers=EVERYWHERE_BUT_CITY_1).do("token", "R1")).key("1 T D D ."),
        lambda state: state.todo[0] == "die",
    ),
    "art in a city": (
        "city_art",
        lambda: at_table(Game(land={"city1": "R"}, artists="RRRR")).key("R1").go_on().key("21"),
        lambda state: state.built == {"R": 1},
    ),
}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_no_changes_nothing_and_yes_is_taken(doubt):
    page, ask, is_done = DOUBTS[doubt]
    table = ask()
    asked = table.position()
    assert table.page.name == page and not is_done(table.state)
    assert table.key("1").position() == asked and table.page.name != page
    assert is_done(ask().key("2").state)


def test_a_font_goal_claimed_twice_is_asked_about():
    table = font(fonts="R")
    assert table.page.name == "font_again"
    assert table.key("2 2").state.goals == [15]


def test_a_far_bridge_is_asked_about_in_my_box_too():
    table = new_device().pick("home_page.settings").key("1").pick("box.trail").key("1 5 6 11 43")
    assert table.page.name == "far_bridge"
