"""With the cubes on the screen, nobody draws, slides or adds one."""

import random

import pytest

from support.positions import BOX, Game
from support.tables import at_table, new_device, words
from trashmate.ui.keys import BACK, MENU
from trashmate.ui.text import t

GAMES = ["coop", "semi", "streamlined"]
SMALL_TRACKS = BOX | {"art": [2] * 4, "backpack": [2] * 3, "ocean": [30] * 4, "streamlined_ocean": [30] * 4}
CUBE_ORDERS = [
    "instruction.ngo",
    "instruction.built",
    "instruction.spill",
    "instruction.spent",
    "instruction.gear",
    "instruction.slide",
    "instruction.add",
    "instruction.add_made_up",
    "instruction.setup",
    "instruction.lay_out",
    "question.bonus_how",
    "piles.bag_how",
    "piles.trash_how",
    "packing.bag",
    "packing.real_bag",
    "walking.check",
]


def orders_a_cube_moved(text):
    lines = [line.split(": ", 1)[-1] for line in text.splitlines()]
    moves = [line for line in lines if line.startswith(("Move ", "From ")) and set(line) & set("●▲□★")]
    return moves + [order for order in CUBE_ORDERS if len(words(order)) > 8 and words(order) in text]


@pytest.mark.parametrize("real", [[], ["die", "cards"]])
@pytest.mark.parametrize("name", GAMES)
def test_no_screen_of_a_game_or_its_pack_up_or_undo_orders_a_cube_moved(name, real):
    table, rng = (
        new_device(SMALL_TRACKS, asked_by_hand=True, by_hand=real).start(name, on_screen=True),
        random.Random(3),
    )
    while table.state.turn < 6 and table.state.todo:
        assert orders_a_cube_moved(table.text) == []
        keys = [key for key in table.usable_keys() if key not in (BACK, MENU)]
        table.press(rng.choice(keys[:4] if table.page.name in ("turn", "hike_to") else keys or [BACK]))
    assert table.state.turn == 6
    said = table.more("more.pack_up").read() + table.undo("turn").read()
    assert orders_a_cube_moved(said) == [] and t("tracked.ocean") not in said


@pytest.mark.parametrize("name", GAMES)
def test_the_same_check_finds_the_orders_when_the_cubes_are_on_the_table(name):
    table = new_device(BOX, asked_by_hand=True).start(name).go_on()
    said = table.key(table.state.land[0][0] + ("11" if name == "streamlined" else "1")).play_on()
    assert len(orders_a_cube_moved("\n".join(said))) >= 3


def test_the_last_volunteer_ends_the_turn_and_the_screen_shows_what_fell_into_the_sea():
    land = {"city1": "R", "beach2": "YY", "forest1": "B"}
    game = Game(land=land, on_screen=True, by_hand=[], talkers=[0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1], divers=2)
    table = at_table(game).key("G1 1 R")
    assert (table.page.name, table.state.turn, table.state.ocean) == ("turn", 2, "YY")
    assert "Beach 1 □" in table.text and "≈★★≈" in table.text and t("token.made_up") in table.text


def test_backpacks_and_artists_are_one_press_away():
    table = at_table(Game(on_screen=True, backpacks=["", "GGG"], artists="YY")).pick("token.backpacks")
    assert "★2 /5" in table.text and "▲3 /4" in table.text.partition("Player 2")[2]
    assert table.key(".").page.name == "turn"
    assert "★2 /5" in at_table(Game("streamlined", on_screen=True, artists="YY")).pick("stream.artists").text


@pytest.mark.parametrize("name", GAMES)
def test_the_cubes_move_between_the_screen_and_the_table_at_the_start_of_a_turn(name):
    table = at_table(Game(name, land={"beach1": "RG"}, ocean="BB", whale=1, artists="Y"))
    assert t("instruction.put_away") in table.more("more.this_game", "cubes.title", "cubes.screen").read()
    assert table.switch_off_and_on().state.on_screen
    laid_out = table.more("more.this_game", "cubes.title", "cubes.both").read()
    for line in ("Beach 1 ●▲", "Ocean: □□", "Whale: 1", "Artists' tracks: ★"):
        assert line in laid_out
    table.key("R 11" if name == "streamlined" else "R1").more("more.this_game")
    assert table.refused(str(table.offers(t("cubes.title")))) == t("refusal.turn_begun")


def test_putting_the_cubes_away_does_not_drop_the_order_to_flip_tokens():
    table = at_table(Game(land={"beach1": "RRR"}, by_hand=[]).do("token", "Y1").walk("T")).key(".")
    assert t("instruction.flip", 1) in table.text
    said = (
        table.more("more.this_game", "cubes.title", "cubes.screen").read("put_away", "check_table")
        + table.text
    )
    assert t("instruction.flip", 1) in said or "red 2, 3, 4, 5" in said


def test_undo_does_not_bring_the_cubes_back_to_the_table():
    table = at_table(Game(by_hand=[])).key("R1")
    table.play_on()
    table.more("more.this_game", "cubes.title", "cubes.screen").go_on()
    said = table.undo("turn").read() + table.read("put_away", "lay_out")
    assert (table.state.turn, table.state.on_screen, table.page.name) == (1, True, "turn")
    assert t("instruction.put_away") not in said


def test_laying_out_comes_first_when_the_cubes_return_to_the_table_after_a_turn():
    table = at_table(Game(on_screen=True, by_hand=[])).key("R1")
    table.play_on()
    assert table.more("more.this_game", "cubes.title", "cubes.both").page.name == "lay_out"
