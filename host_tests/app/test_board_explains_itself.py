"""What a new player must be able to read from the board and the pages around it."""

import pytest

from screens.inspection import faults, marks
from screens.make import picture
from screens.routes import TRACKED
from support.positions import Game, knowing
from support.tables import at_table
from trashmate.ui.blocks import small_print
from trashmate.ui.page import Page
from trashmate.ui.text import t


@pytest.mark.parametrize(("keys", "tip"), [("T", "some_talker"), ("D", "some_diver"), ("DDT", "some_talker")])
def test_a_question_mark_is_explained_while_it_is_there(keys, tip):
    table = at_table(Game(on_screen=True, **knowing())).key("Y1 1")
    assert "hollow" not in table.text
    assert t("walking." + tip) in marks(table.key(keys).page)


@pytest.mark.parametrize(("on_screen", "words"), [(True, "any_colours"), (False, "their_colours")])
def test_a_colour_in_doubt_is_a_choice_only_on_the_screen(on_screen, words):
    table = at_table(Game(on_screen=on_screen, land={}, **knowing())).key("Y1 1 T" + "D" * 11)
    assert t("walking." + words, 1) in table.text


@pytest.mark.parametrize(("waiting", "token", "unseated"), [("R", "YY", "●"), ("RG", "RR", "▲")])
def test_a_token_with_no_seat_for_its_talker_is_doubted_and_then_taken(waiting, token, unseated):
    table = at_table(Game(**knowing(city1=waiting))).fix("discussions").key("11" + token)
    assert t("fixing.no_seat_left", unseated, "City 1") in " ".join(table.text.split())
    assert table.pick("question.no").state.discussions[0] == "RG"
    assert table.key(token).pick("question.really").state.discussions[0] == token


@pytest.mark.parametrize(
    ("field", "keys", "fixed"),
    [("waiting", "B D", True), ("discussions", "11 RY", True), ("discussions", "11 RG", False)],
)
def test_fix_says_when_a_change_took(field, keys, fixed):
    table = at_table(Game(**knowing(city1="R"))).fix(field).key(keys)
    assert t("fixing.what_else" if fixed else "fixing.what") in table.page.title


def test_fix_does_not_say_fixed_of_a_thing_that_players_backed_out_of():
    table = at_table(Game(**knowing(city1="R"))).fix("waiting").key("B D")
    assert table.pick("tracked.gear").key("<").page.title == t("fixing.what")


def test_a_crowded_region_keeps_its_number():
    table = at_table(Game(on_screen=True, land={}, **knowing(), **TRACKED)).key("Y1 1 DD")
    before = marks(table.page).count("3")
    assert {"◎", "⍰⬭▵✩"} <= set(table.key("T").page.body[0][1][2][3])
    assert marks(table.page).count("3") == before


def test_the_whale_s_tie_shows_the_beach():
    game = Game(land={f"beach{n}": "RRGGB" for n in "1234"}, on_screen=True).play("D").do("die", 1)
    table = at_table(game).go_on()
    assert table.page.name == "whale" and "●2 ▲2 □1" in table.text


def test_the_holdings_of_four_players_show_specialists_and_the_hand():
    game = Game(players=4, on_screen=True, specialists=list("GRBY"), enlisted="G", **knowing(city1="R"))
    table = at_table(game).key("5")
    assert "Player 1 specialist ▲" in table.text and "♟♟ ⌒♝♝♝♝ ♜♜♜ ♛♛♛ in hand" in table.text
    assert faults(table.page) == []


def test_every_taken_seat_is_far_blacker_than_any_free_one(pixels):
    def ink(glyph):
        return picture(Page("seat", "", [small_print(glyph)])).convert("L").histogram()[0]

    free, taken = ([ink(glyph) - ink("") for glyph in glyphs] for glyphs in ("○▵◻✩", "◉◭▣✪"))
    assert min(taken) > 3 * max(free) > 0


def test_the_streamlined_walk_names_its_keys():
    table = at_table(Game("streamlined", on_screen=True, discussions=[""] * 10)).key("Y 11").go_on().key("1")
    assert table.page.name == "walk" and "⑤ talk, ⑥ dive" in table.text
