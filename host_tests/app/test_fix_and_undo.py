"""The table is always right."""

import pytest

from support.positions import Game
from support.tables import after_record, at_table, words
from support.tracked import tracked_names
from trashmate.games.catalogue import GAMES
from trashmate.games.travelers.rules.goal_cards import SOLUTIONS
from trashmate.ui.text import t
from trashmate_tools.paths import RECORDS
from trashmate_tools.records.games import position, rules_of

# For each field: a game that tracks it, the keys or the number, and the value that they give.
FIXES = {
    "ocean": ("coop", "R R B .", "RRB"),
    "whale": ("coop", 2, 2),
    "gear": ("coop", 1, 1),
    "artists": ("coop", "G .", "G"),
    "built": ("coop", "B 23", {"B": 9}),
    "backpacks": ("coop", "2 YY .", ["", "YY"]),
    "endangered": ("coop", "1 5 R .", ["GBY", "RGBY"]),
    "saved": ("coop", "1 RR .", ["RR", ""]),
    "spares": ("coop", "5 RRRRRR GGGGGG BBBBBB YYYYY .", "Y"),
    "specialists": ("coop", "1 B .", ["RGB", "BY"]),
    "enlisted": ("coop", "G .", "G"),
    "tokens": ("coop", "2 1 5 .", ["12345", "234", "12345", "12345"]),
    "abilities": ("coop", "1 2 3 4 .", ["ngo"]),
    "talkers": ("coop", "43 2", [0] * 11 + [1]),
    "divers": ("coop", 3, 3),
    "solutions": ("coop", "2 21 3", [[], [1, 1]]),
    "monitoring": ("coop", "1 2", [1, 0]),
    "space": ("coop", 10, 10),
    "seat": ("coop", "2", 1),
    "goals": ("coop", "1 1 5", [25]),
    "missed_turns": ("coop", 4, 3),
    "showing": ("coop", "1 1", ["font_red"]),
    "withdrawn": ("semi", "2 .", [1]),
    "stopped_in": ("streamlined", "32", [6]),
    "covered": ("streamlined", "G", "G"),
    "pieces": ("light", 2, 2),
    "kept": ("light", 3, 3),
    "released": ("light", 4, 4),
    "taken": ("pandas", "1 2 .", ["can", "tree"]),
    "extra": ("pandas", "1", True),
}


def test_the_fixes_below_cover_all_that_is_tracked():
    tracked = {name for game in GAMES for name in tracked_names(rules_of(game).description)}
    in_test_fixing_volunteers = ("waiting", "specialist_waits", "discussions")
    assert tracked == {"land", "layout", *FIXES, *in_test_fixing_volunteers}


@pytest.mark.parametrize("field", FIXES)
def test_a_fix_sets_it_is_saved_and_can_be_undone(field):
    name, answer, wanted = FIXES[field]
    tracking = {"goal_tracking": True, "layout": list(SOLUTIONS)} if name == "coop" else {}
    table = at_table(Game(name, **tracking))
    before = table.position()
    table.fix(field)
    table.number(answer) if isinstance(answer, int) else table.key(answer)
    table = table.switch_off_and_on()
    assert table.position() == before | {field: wanted}
    assert t("undone.fix") in table.menu("game_menu.undo").text
    assert t("tracked." + field) in table.pick("undoing.a_step").read()
    assert table.position() == before


def test_a_fix_of_the_layout_is_saved_and_outlasts_the_undo_of_play():
    table = at_table(Game(goal_tracking=True, layout=list(SOLUTIONS)))
    before = table.position()
    table = table.key("R1").fix("layout").key("2" + "1" * 8).switch_off_and_on()
    assert t("tracked.layout") not in table.undo("turn").read()
    assert table.position() == before | {"layout": [SOLUTIONS[1], SOLUTIONS[0], *SOLUTIONS[2:]]}


def test_a_wrong_cube_is_swapped_in_nine_presses_from_the_refusal_and_the_walk_goes_on():
    table = at_table(Game(land={"city1": "R", "city2": "B"})).key("Y1 1 R")
    table.refused("G")
    start = len(table.presses)
    table.menu("game_menu.fix").key("21 G 5 B . .")
    assert len(table.presses) - start == 9
    assert table.key("G").position()["placed"] == [[0, "R"], [1, "G"]]


def test_freeing_a_volunteer_on_the_check_screen_reopens_the_walk():
    table = at_table(Game(divers=11)).key("Y1 1 T").fix("divers").number(10).leave_fix()
    assert table.page.name == "walk" and "2 of 2" in table.page.title


def test_back_over_a_fix_asks_first():
    table = at_table(Game()).key("Y1").menu("game_menu.fix").key("11 R . . <")
    assert (table.page.name, t("undone.fix") in table.text, table.state.land[0]) == ("undo", True, "R")
    table.key("1").read()
    assert (table.page.name, table.state.land[0]) == ("start", "")


def test_undo_says_what_to_put_back():
    table = at_table(Game(land={"city1": "RR"})).key("R3").menu("game_menu.undo")
    assert t("undone.token") in table.text
    listed = table.pick("undoing.a_step").read()
    for line in ("City 1 ●●", "Artists' tracks: none", "red 1, 2, 3, 4, 5"):
        assert line in listed


def test_other_choices_after_an_undo_meet_the_same_roll_and_cards():
    def play(script):
        face = table.key(script + ".").state.rolls
        table.play_on()
        return face, table.state.land[:4]

    outcomes = set()
    for seed in range(6):
        table = at_table(Game(seed=seed, by_hand=[], talkers=[1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1]))
        first = play("R1 1 T D")
        table.undo("turn").read()
        assert first[0] and play("G2 2 D T") == first
        outcomes.add(str(first))
    assert len(outcomes) > 1


@pytest.mark.parametrize("name", ["coop-won", "coop-lost-whale", "streamlined-won", "table-semi", "pandas-2"])
def test_a_finished_game_is_undone_turn_by_turn_to_its_start_and_redone_after_switching_off(name, tmp_path):
    table = after_record(RECORDS / f"{name}.game", tmp_path).go_on()
    ended, turns = position(table.session), table.state.turn
    table.pick("game_menu.undo", "undoing.a_turn")
    for turn in range(turns, 1, -1):
        assert table.page.title == t("undoing.at", turn)
        table.pick("undoing.turn_key")
    assert (table.state.turn, table.state.scores) == (1, [])
    assert table.refused("2") == t("undoing.at_start")
    table = table.switch_off_and_on()
    while table.offers(t("undoing.redo")):
        table.pick("undoing.redo")
    table.read("put_back")
    assert position(table.session) == ended and len(table.settings["results"]) == 1


def test_a_game_that_is_taken_back_leaves_the_last_results(tmp_path):
    table = after_record(RECORDS / "coop-lost-whale.game", tmp_path).pick("game_menu.undo", "undoing.a_turn")
    table.read()
    assert table.switch_off_and_on().settings["results"] == []


@pytest.mark.parametrize(
    ("name", "script"),
    [("coop", "R3 1 D D"), ("semi", "R3"), ("streamlined", "R 21"), ("light", "3 21"), ("pandas", "6 1 6 2")],
)
def test_redo_brings_back_all_that_was_undone_and_lists_it_again(name, script):
    table = at_table(Game(name)).key(script)
    played = table.position()
    assert table.undo("turn").position() != played
    assert t("undoing.put_back") in table.pick("undoing.redo").read()
    assert table.position() == played


def test_pack_up_shows_the_whole_position(tmp_path):
    shown = after_record(RECORDS / "coop-three-turns.game", tmp_path).more("more.pack_up").read()
    for line in ("City 1 ●▲★★", "Beach 3 □", "Ocean: ●3 ▲1 □1 ★3", "red 2, 4;", "Traveler's space: 13"):
        assert line in shown
    assert words("packing.saved") in shown
