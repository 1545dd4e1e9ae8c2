"""Reading what happened in earlier turns, and catching up with one that was played without the device."""

from pathlib import Path

import pytest

from support.positions import Game
from support.tables import after_record, at_table, words
from trashmate.ui.text import t
from trashmate_tools.paths import RECORDS
from trashmate_tools.records.games import position

CASES = Path(__file__).parent / "cases"
LAND = {"city1": "RG", "city2": "B", "beach1": "YY", "beach2": "G"}
# For each game, a turn with a dive: its keys as it is caught up, and as it is played with the device.
TURNS = {
    "coop": "R1 1 G B T T T D D D T T T T {check} 1 {look} RG. BY. RRY. GB.",
    "semi": "R1 1 G B T T T D D D T T T T {check} 1 {look} RG. BY. RRY. GB.",
    "streamlined": "R 11 1 G B T T T D D D T T T T {check} 1 {look} RGB BYY RRY GBB .",
    "light": "6 1 2 . G .",
    "pandas": "6 1 6 2 1 .",
}


def game(name, **fields):
    return Game(name, land=LAND, **fields)


def catch_up(table, script):
    table.more("more.catch_up").key(".")
    said = []
    for key in script.format(check="", look="").replace(" ", ""):
        said.append(table.key(key).text)
    return "\n".join(said)


def test_an_earlier_turn_tells_the_move_the_walk_what_was_found_and_the_new_trash(tmp_path):
    table = after_record(CASES / "two-turns.game", tmp_path).more("more.history")
    assert table.page.title == t("history.turn", 2, "Player 2")
    assert t("history.token", "green", 4, 5) in table.text and "Beach 4" in table.text
    before = table.position()
    said = table.pick("history.earlier_key").read()
    for line in (t("history.token", "red", 1, 1), "▲ ● ● ● ★ ☺ ☺ ☺ ▲ ★ □ ▲", words("history.add"), "●4 ▲3"):
        assert line in said
    assert table.position() == before


@pytest.mark.parametrize("name", ["coop-won", "streamlined-won", "table-semi", "pandas-2"])
def test_every_turn_of_a_finished_game_can_be_read(name, tmp_path):
    table = after_record(RECORDS / f"{name}.game", tmp_path).go_on().key("M").pick("more.history")
    for turn in range(table.state.turn, 1, -1):
        assert f"Turn {turn} " in table.page.title and "[" not in table.text
        assert t("history.nothing") not in table.text and t("undoing.no_history") not in table.text
        table.pick("history.earlier_key")
    assert table.refused("1") == t("undoing.at_start")


def test_an_earlier_light_turn_tells_what_scored():
    table = at_table(Game("light")).key("3 21 . RR .").more("more.history")
    for line in (t("history.keep"), t("news.goal", 25), t("history.slide", "●●")):
        assert line in table.text


@pytest.mark.parametrize("name", TURNS)
def test_catching_up_takes_the_real_roll_and_cards_in_at_most_40_presses_and_orders_nothing(name):
    table = at_table(game(name, by_hand=[]))
    said = catch_up(table, TURNS[name])
    assert table.state.turn == 2 and len(table.presses) <= 35
    assert not [
        order
        for order in ("slide", "add", "add_made_up", "draw", "lay")
        if words("instruction." + order) in said
    ]
    assert "Move " not in said
    played = at_table(game(name))
    for keys in TURNS[name].format(check=".", look=".").split():
        played.go_on().key(keys)
    assert position(table.session) == position(played.session)


@pytest.mark.parametrize("name", ["coop", "light", "pandas"])
def test_after_catching_up_the_device_rolls_again(name):
    table = at_table(game(name, by_hand=[]))
    catch_up(table, TURNS[name])
    table.go_on().key("G1").play_on(until="look") if name == "coop" else table.key("6")
    assert table.state.rolls


def test_a_reward_in_a_turn_that_is_caught_up_orders_no_cubes_returned():
    table = at_table(game("coop", backpacks=["GGG", ""], by_hand=[]))
    said = catch_up(table, "R1 1 G B T T T D D D T T T T")
    assert table.page.name == "full" and words("instruction.spent") not in said


def test_catching_up_is_refused_once_a_turn_has_begun():
    assert at_table(Game()).key("R1 MM").refused("1") == t("refusal.turn_begun")
