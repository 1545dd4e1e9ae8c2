"""Counting by repeated presses, in the score tool and in Trash Pandas, loses nothing."""

import pytest

from support.positions import Game
from support.tables import at_table, new_device, words
from trashmate.games.pandas.rules import TOKENS
from trashmate.ui.text import t


def score_tool(players="1"):
    return new_device().pick("home_page.tools", "tools.score").key(players)


@pytest.mark.parametrize(
    ("so_far", "doubted", "way_back"),
    [("13" * 4, "13", ""), ("3" * 4, "3", ""), ("11" * 20, "11", "<")],
    ids=["art", "animals", "goals"],
)
def test_no_go_back_keeps_the_tally(so_far, doubted, way_back):
    table = score_tool().key(so_far)
    tally = table.text
    assert table.key(doubted).pick("question.no").key(way_back).text == tally


def test_no_go_back_keeps_the_animals_that_were_keyed_in_a_fix():
    table = at_table(Game()).fix("saved").key("1 RRRRRRR")
    keyed = table.text
    assert table.key(".").pick("question.no").text == keyed


def test_no_go_back_on_a_far_bridge_keeps_the_token_and_the_first_region():
    table = at_table(Game(box={"trail": [[]] * 40})).key("R1 5 6 11")
    asked = table.text
    assert table.key("43").pick("question.no").text == asked


@pytest.mark.parametrize("finished", ["", "."])
def test_a_tally_that_was_left_can_be_started_anew(finished):
    table = score_tool().key("3 3" + finished + "M").pick("home_page.tools", "tools.score", "tools.new_count")
    assert table.key("1").text == score_tool().text


def test_a_released_animal_may_be_counted_after_the_kept_ones():
    assert score_tool().key("3333 4").text == score_tool().key("4 3333").text


def test_in_play_no_animal_is_left_to_release_once_all_are_kept():
    assert at_table(Game("light", kept=8)).pick("light_game.release").page.name == "no_animal"


COUNTS = {
    "the score tool": (lambda: score_tool("4"), "3 3 3 4 4 13 11 21"),
    "the Light game's last count": (lambda: at_table(Game("light")).key("5 2"), "3 3 4 13 11"),
    "a stash": (lambda: at_table(Game("pandas")).pick("pandas.key_empty"), "1 1 2 5 5 5"),
}


@pytest.mark.parametrize("count", COUNTS)
def test_counting_takes_presses_blind(count):
    reach, script = COUNTS[count]
    table = reach()
    assert table.burst(script).text == reach().key(script).text and not table.device.buzzes


def test_more_stashed_cards_than_the_box_holds_get_a_question():
    table = at_table(Game("pandas")).pick("pandas.key_empty").key("1" * 31 + "." + "2" * 31)
    keyed = table.text
    assert t("stashing.too_many", 62, 54) in " ".join(table.key(".").text.split())
    assert table.pick("question.no").text == keyed
    assert table.key(". 2").state.scores


def test_a_whole_box_of_stashed_cards_gets_no_question():
    assert at_table(Game("pandas")).pick("pandas.key_empty").key(("1" * 27 + ".") * 2).state.scores


@pytest.mark.parametrize("taken", [TOKENS, TOKENS[1:]])
def test_mmm_pie_goes_on_recycle_only_if_there_is_a_token_to_swap_it_for(taken):
    table = at_table(Game("pandas", taken=list(taken)).do("act", "stop"))
    assert (t("pandas.no_swap") in table.text) == (taken == TOKENS)
    assert bool(table.pick("pandas.key_pie").offers(t("pandas.recycle"))) == (taken != TOKENS)


def test_the_tip_on_a_roll_does_not_call_the_tokens_black():
    assert "Black tokens" not in (said := at_table(Game("pandas")).key("6 1").text) and "black boxes" in said


@pytest.mark.parametrize(
    ("moves", "seat", "finishes"), [("R1 1 D", "1", True), ("R1 1 D", "2", False), ("", "1", False)]
)
def test_a_player_who_withdraws_in_mid_walk_is_told_to_finish_the_turn(moves, seat, finishes):
    table = at_table(Game("semi", 3)).key(moves).more("more.this_game", "seats.withdraw").key(seat)
    assert (words("seats.withdraw_later") in " ".join(table.text.split())) == finishes
    assert (table.key("2").state.seat == int(seat) - 1) == finishes
