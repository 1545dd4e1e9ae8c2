"""Undo, Redo, Catch up and Pack up are right whatever players have done from an earlier sheet."""

import pytest

from support.positions import Game
from support.tables import after_record, at_table, words
from trashmate.ui.text import t
from trashmate_tools.paths import RECORDS
from trashmate_tools.records.games import position

FIRST_MOVES = {
    "coop": "R3",
    "semi": "R3",
    "practice": "R3",
    "streamlined": "R 21",
    "light": "3 21",
    "pandas": "6 1",
}
WITH_A_TABLE = [name for name in FIRST_MOVES if name != "practice"]


def labels(said):
    return {row.partition(": ")[0] for row in said.splitlines() if ": " in row and "OK" not in row}


def redo(table):
    return table.menu("game_menu.undo", "undoing.redo_again")


@pytest.mark.parametrize("restart", [False, True])
def test_redo_lists_all_that_the_sheets_before_it_listed(tmp_path, restart):
    table = after_record(RECORDS / "coop-lost-whale.game", tmp_path).key("222")
    seen = table.text
    while not table.offers(t("key_label.done")):
        seen += "\n" + table.key(".").text
    table = table.switch_off_and_on() if restart else table
    again = table.pick("undoing.redo").read()
    assert labels(seen) <= labels(again)
    for field in ("ocean", "artists", "tokens", "saved"):
        assert t("tracked." + field) in again


@pytest.mark.parametrize("name", FIRST_MOVES)
def test_redo_lasts_through_ok_and_a_restart_until_the_next_move(name):
    table = at_table(Game(name)).go_on().key(FIRST_MOVES[name])
    played = table.position()
    table.undo("turn").read()
    table = redo(table.switch_off_and_on().go_on()).switch_off_and_on()
    table.read("put_back")
    assert table.position() == played
    table.undo("turn").read()
    table.go_on().key(FIRST_MOVES[name]).menu("game_menu.undo")
    assert table.page.name == "undo" and not table.offers(t("undoing.redo_again"))


def test_undos_with_ok_between_them_are_all_redone_and_keep_a_later_change_to_the_box(tmp_path):
    table = after_record(RECORDS / "coop-three-turns.game", tmp_path).go_on()
    played = position(table.session)
    for _ in range(3):
        table.undo("turn").read()
    table.session.fix(["box", "gear", 7])
    table.app.save_now()
    table = redo(table).switch_off_and_on().pick("undoing.redo", "undoing.redo")
    table.read()
    assert position(table.session) == played and table.state.box["gear"] == 7


def test_back_does_not_leave_a_list_undone(tmp_path):
    table = after_record(RECORDS / "coop-three-turns.game", tmp_path).go_on()
    table.undo("turn", "turn", "turn").key("<<<")
    assert table.state.turn == 4 and not table.offers(t("key_label.done"))
    table.tap(7)
    assert (table.page.name, table.page.notice) == ("put_back", t("refusal.work_first"))


def test_undo_over_a_shuffle_says_that_the_deck_is_empty():
    table = at_table(Game(drawn=28)).key("R1 1")
    table.play_on()
    said = table.undo("turn").read()
    assert t("packing.deck_empty") in said and words("packing.cards_back") not in said
    assert t("packing.cards_back", 24) in redo(table).read()


@pytest.mark.parametrize("name", WITH_A_TABLE)
def test_undoing_a_catch_up_leaves_the_turn_that_was_really_played(name):
    table = at_table(Game(name)).more("more.catch_up").key(". <").pick("undoing.a_step")
    said = table.read()
    assert t("undoing.leave_table") in said and not labels(said) and not table.state.catching_up


def test_going_back_from_a_missed_turn_lists_everything_even_after_ok(tmp_path):
    table = after_record(RECORDS / "coop-three-turns.game", tmp_path).go_on()
    table.more("more.catch_up").key(". <").pick("undoing.a_step").read()
    table.undo("step")
    assert t("tracked.of_seat", t("tracked.monitoring"), "Player 1") + ": 0" in table.read()
    assert t("undoing.as_played") in redo(table).pick("undoing.redo").text


@pytest.mark.parametrize("name", WITH_A_TABLE)
def test_pack_up_says_what_to_keep_first_and_to_switch_off_last(name):
    table = at_table(Game(name)).more("more.pack_up")
    first = table.text
    advice = {"pandas": "pandas.pack", "light": "packing.light"}.get(name, "packing.volunteers")
    assert t(advice) in first and words("packing.saved") not in first
    assert table.read().splitlines()[-2] == t("packing.saved", 1)


@pytest.mark.parametrize("name", WITH_A_TABLE)
def test_a_packed_game_offers_to_be_laid_out_until_it_has_been(name):
    table = at_table(Game(name))
    question = table.page.name
    table = table.more("more.pack_up").switch_off_and_on()
    table = table.pick("packing.lay_out").switch_off_and_on()
    assert t("tracked.seat") in table.pick("packing.lay_out").read()
    assert table.page.name == table.switch_off_and_on().page.name == question


def test_a_game_that_is_still_on_the_table_goes_straight_on():
    assert at_table(Game()).more("more.pack_up").key("<").pick("packing.still_out").page.name == "turn"


def test_undo_passes_over_a_new_space_and_offers_to_correct_it():
    table = at_table(Game(box={"trail": [[]] * 40})).key("R3 1").menu("game_menu.undo")
    wrong = table.state.box["trail"][2]
    assert table.text.index(t("undone.token")) < table.text.index(t("undoing.correct_it"))
    table.pick("undoing.correct_it").read("put_back")
    assert table.page.name == "space"
    right = table.key("2").state.box["trail"][2]
    assert wrong != right == table.state.regions


def test_undo_passes_over_a_size_and_offers_to_correct_it():
    table = at_table(Game(box={"art": [0] * 4}, land={"city1": "RR"})).key("R1").go_on().number(5).key(".")
    table.go_on().menu("game_menu.undo")
    assert table.text.index(t("undone.token")) < table.text.index(t("undone.size"))
    table.pick("undoing.correct_it").read("put_back")
    assert table.number(6).key(".").state.box["art"] == [6] * 4
    table.go_on().undo("step").read()
    assert (table.page.name, table.state.box["art"]) == ("turn", [6] * 4)
