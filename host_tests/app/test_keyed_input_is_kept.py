"""Nothing that was keyed is lost, by a menu, Home, Pack up or a power cut."""

import pytest

from support.positions import BOX, Game
from support.tables import at_table, new_device, words
from trashmate.ui.text import t

LAND = {"city1": "RR", "city2": "G"}


def setting_up():
    return new_device(BOX, asked_by_hand=True).start("coop", deal="keyed")


def at_stash():
    return at_table(Game("pandas")).pick("pandas.key_empty")


def drawing(name):
    game = Game(name)
    game = game.do("hike", ["R", [0], False]) if name == "streamlined" else game.do("token", "R1")
    return at_table(game.walk("T")).key(".").go_on()


# For each entry: the way to it, the keys before the interruption, and those after it.
ENTRIES = {
    "a walk": (lambda: at_table(Game(land=LAND)), "Y1 1 R G D", "D"),
    "a streamlined walk": (lambda: at_table(Game("streamlined", land=LAND)), "Y 11 1 R G", "D"),
    "a token's colour": (lambda: at_table(Game("semi")), "G", "3"),
    "a streamlined bridge": (lambda: at_table(Game("streamlined")), "G 5 11 2", "1"),
    "an armed Reuse": (lambda: at_table(Game(tokens=["2345"] * 4)), "M2 R", "1"),
    "event cards": (lambda: drawing("coop"), "RG. BBY. R", "R. GG."),
    "a draw from the bag": (lambda: drawing("streamlined"), "RGB YY", "Y RRR GGG ."),
    "the first trash": (setting_up, "RRG BBY GG", "Y RYB RG RB GY BY RG RY BG BY ."),
    "cubes on the beaches": (lambda: at_table(Game("light")), ". RRG", "."),
    "a Light goal": (lambda: at_table(Game("light")), "2", "1"),
    "a Light tally": (lambda: at_table(Game("light")), "5 2 11 3 2", "1 ."),
    "a stash": (at_stash, "5 5 1", "."),
    "a track's size": (lambda: new_device(asked_by_hand=True).start("light"), "3 2 1", "2 3"),
    "a space of the trail": (lambda: at_table(Game(box={"trail": [[]] * 40})), "R3 6 2", "2"),
}


def visit_help(table):
    table.key("M")
    return table.pick("game_menu.help").key(".") if table.page.name == "menu" else table.key("<")


def visit_fix(table):
    table.key("M")
    return table.pick("game_menu.fix").leave_fix() if table.page.name == "menu" else table.key("<")


def go_home(table):
    table.key("M")
    return (table.key("M") if table.page.name == "menu" else table).pick("more.home")


INTERRUPTIONS = {
    "help": visit_help,
    "Fix": visit_fix,
    "Home": lambda table: go_home(table).pick("home_page.resume"),
    "Home and switching off": lambda table: go_home(table).switch_off_and_on(),
    "a power cut two seconds later": lambda table: table.rest(2000).switch_off_and_on(),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
@pytest.mark.parametrize("entry", ENTRIES)
def test_a_half_keyed_entry_goes_on_after(entry, interruption):
    open_entry, before, after = ENTRIES[entry]
    wanted = open_entry().key(before + after).position()
    table = open_entry().key(before)
    page = table.page.name
    table = INTERRUPTIONS[interruption](table).go_on()
    assert table.page.name == page
    assert table.key(after).position() == wanted


def test_pack_up_saves_a_walk_before_it_says_so():
    table = at_table(Game(land=LAND)).key("Y1 1").burst("R G D MM4")
    assert t("packing.saved", 1) in table.read()
    assert table.switch_off_and_on().state.placed == [[0, "R"], [1, "G"], [2, "D"]]


@pytest.mark.parametrize("name", ["coop", "light", "pandas"])
@pytest.mark.parametrize("page", ["pack_up", "clear"])
def test_saved_is_not_said_while_saving_fails(name, page):
    table = at_table(Game(name))
    table.device.level = "empty"
    table.device.settle(table.app)
    table.read("notice")
    table.key({"coop": "R1", "light": "3", "pandas": "6"}[name]).read("notice")
    table.rest().read("notice")
    table.more("more.pack_up") if page == "pack_up" else table.more("more.settings", "settings.clear")
    assert t("packing.unsaved") in table.text and table.page.corner == t("app.unsaved")
    assert words("packing.saved") not in table.text and t("settings.clear_safe") not in table.text


def test_a_half_keyed_fix_survives_a_power_cut():
    table = at_table(Game()).menu("game_menu.fix").key("21 RG").rest().switch_off_and_on()
    assert table.menu("game_menu.fix", "question.go_on_keying").key("B .").state.land[1] == "RGB"


def test_one_back_too_many_on_an_empty_stash_does_not_drop_the_last_players_unseen():
    table = at_stash().key("5 5 1 . <")
    assert table.page.name in ("undo", "put_back")
    table.key("<")
    if table.page.name == "put_back":
        table.read()
    assert (table.state.stashes, table.page.name) == ([[1, 0, 0, 0, 2, 0]], "stash")


def test_a_repeated_specialist_is_refused_and_the_rest_of_the_entry_stays():
    table = setting_up().key("RRG BBY GGY RYB RG RB GY BY RG RY BG BY .").go_on().key("RG B")
    assert table.refused("R") == t("refusal.specialists")
    assert table.key(". Y .").state.specialists == ["RG", "BY"]


def test_a_new_game_asks_before_it_replaces_a_half_keyed_set_up():
    table = go_home(setting_up().key("RRG BBY GGY RYB RG RB"))
    assert table.key(".").page.name == "replace"


def test_the_events_tool_reopens_on_the_cards_that_it_drew_last():
    table = new_device().pick("home_page.tools", "tools.cards").key(".")
    drawn = table.text
    assert table.key("<").pick("tools.cards").text == drawn
    assert table.switch_off_and_on().pick("home_page.tools", "tools.cards").text == drawn


def test_back_on_the_score_tools_result_returns_to_the_count():
    table = new_device().pick("home_page.tools", "tools.score").key("2 21 3 4")
    count = table.text
    assert table.key(". <").text == count
    table = table.key("M").rest().switch_off_and_on()
    assert table.pick("home_page.tools", "tools.score", "tools.go_on_counting").text == count
