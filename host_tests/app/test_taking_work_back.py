"""Undo and Pack up say what to take back, and where each piece belongs."""

import pytest

from players.reading import cells_of
from support.positions import Game, at
from support.tables import at_table, words
from trashmate.games.travelers.pages.goals.words import card_title
from trashmate.games.travelers.pages.table.position import position
from trashmate.games.travelers.pages.widgets.words import shapes
from trashmate.ui.keys import BLUE, GREEN, RED
from trashmate.ui.page import Page
from trashmate.ui.text import t


def light(**fields):
    return at_table(Game("light", by_hand=["die"], **fields)).go_on()


def lost_light_game():
    return light(ocean="R" * 11).key(". R .").go_on()


def counting(stashes):
    return at_table(Game("pandas", players=3)).key("6 2 1 . 5" + stashes)


def listed(state, since=None):
    return str(Page("list", "", position(state, since, [])))


def test_undoing_the_slide_that_lost_a_light_game_slides_the_trash_back():
    table = lost_light_game().pick("game_menu.undo", "undoing.a_step")
    assert t("packing.light_land", 1) in table.text and t("packing.light_slide_up") in table.text
    assert t("packing.light_take_off") not in table.text
    said = table.pick("undoing.redo").read("put_back")
    assert t("packing.light_slid", 1) in said and t("packing.light_slide_up") not in said


def test_undoing_a_light_turn_names_the_cubes_that_were_added():
    table = light(ocean="RR").key(". R .")
    added = " ".join(map(shapes, table.state.noted("add")[0]["piles"]))
    said = table.go_on().undo("step").text
    assert (
        said.index(t("packing.light_take_off")) < said.index(added) < said.index(t("packing.light_then_up"))
    )
    assert t("packing.light_no_tokens") in table.read()


def test_after_several_light_turns_the_list_never_counts_on_one_slide():
    table = light().key("..").go_on().key("..").go_on().undo("turn", "turn")
    assert t("packing.light_each_turn") in table.text
    said = table.pick("undoing.redo").read()
    assert t("packing.light_each_turn") in said and t("packing.light_then_up") not in said


def test_the_whales_meal_is_moved_to_it_and_back():
    table = light()
    table.key("D 3")
    assert table.page.name == "meal" and "to the whale" in table.text
    assert t("packing.light_whale") in table.key("2").undo("step").read()


def test_a_light_cleanup_can_be_declined():
    table = light().key("D 3 2")
    before = table.position()
    assert table.key("D").pick("light_game.too_few").page.name == "light_turn"
    assert table.position() == before


@pytest.mark.parametrize("restart", [False, True])
def test_back_reopens_the_last_stash_as_it_was_keyed(restart):
    table = counting("1 1 5 . <")
    table = table.switch_off_and_on() if restart else table
    assert t("pandas.put_back") not in table.read("put_back")
    assert table.key("< 6 .").state.stashes == [[2, 0, 0, 0, 0, 1]]


def test_a_second_back_returns_to_the_empty_stash_with_nothing_to_do():
    table = counting("1 1 5 . < <")
    assert table.page.name == "stash" and t("stashing.done", 0) in table.text
    assert table.state.stashes == [[2, 0, 0, 0, 1, 0]]


def test_undo_names_every_stash_that_it_forgets_and_the_cards_of_an_earlier_turn():
    table = counting("1 . 2 . 3 .").pick("game_menu.undo", "undoing.a_turn")
    assert t("pandas.stashes_lost", "Player 1, Player 2, Player 3") in table.text
    assert t("pandas.put_back") not in table.text
    said = table.pick("undoing.step_key").read()
    assert t("pandas.put_back") in said and t("pandas.tokens_unused", "Player 1") in said
    assert words("pandas.stash_undone") not in said and table.page.name == "pandas_resolve"


def test_pandas_is_laid_out_without_photos():
    table = at_table(Game("pandas")).more("more.pack_up")
    table.read()
    said = table.switch_off_and_on().pick("packing.lay_out").read()
    assert t("packing.the_rest_pandas") in said and "photo" not in said


def test_the_keys_of_a_bust_are_in_order():
    page = at_table(Game("pandas")).key("6 1 6 1").page
    assert [label for _, label in page.foot] == [page.keys[key][0] for key in (RED, GREEN, BLUE)]


def test_saved_animals_are_listed_by_where_they_are():
    state = Game(saved=["RRG", ""], endangered=["GBY", "RGBY"]).state
    assert "Animals saved, Player 1: ● kept, ●▲ in the ocean" in listed(state)
    assert t("packing.animals_back") in listed(Game().state, state)
    assert "Animals saved, Player 2: none" in listed(Game().state, state)
    assert t("packing.animals_back") not in listed(state, Game().state)
    assert t("packing.animals_back") in listed(Game("light").state, Game("light", released=1).state)


def test_regions_are_marked_for_their_talkers_and_art_too():
    since = Game(land={"city1": "R"}, built={"G": at("beach2")}).state
    since.talkers[at("beach4")] = 1
    cells = [cell for block in position(Game().state, since, [])[:3] for cell in cells_of(block)]
    assert [cell[1] for cell in cells if cell[-1]] == ["City 1", "Beach 2", "Beach 4"]


def test_achieved_goals_are_counted_and_named():
    assert "Goals achieved: 1 card, worth 30 points" in listed(Game(goals=[30]).state)
    said = listed(Game(goals=[30, 15], goal_tracking=True, claimed=["our_card"]).state)
    assert (
        "2 cards, worth 30 + 15 points" in said and t("packing.goals_named", card_title("our_card")) in said
    )
