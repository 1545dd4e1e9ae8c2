"""No press lands on a question that was not visible, and none replaces or erases anything unasked."""

from pathlib import Path

import pytest

from support.positions import Game
from support.tables import after_record, at_table, keys, new_device
from trashmate.ui.text import t

CASES = Path(__file__).parent / "cases"


def slow(table, ms):
    table.device._refresh_ms = ms
    return table


def finished_pandas():
    return at_table(Game("pandas")).pick("pandas.key_empty").key("5 . 1 2 .")


def test_a_walk_keyed_before_an_unknown_space_was_seen_stops_the_keys_and_teaches_nothing():
    table = slow(at_table(Game(box={"trail": [[]] * 40})), 700).burst("R3 1 1 1 6 6", ms_apart=600)
    assert (table.page.name, table.page.notice) == ("space", t("refusal.too_quick"))
    assert t("refusal.stopped") in table.text
    assert table.state.box["trail"][2] == []
    assert table.key(". 1").state.box["trail"][2] == [0]


@pytest.mark.parametrize("name", ["coop", "semi", "streamlined"])
def test_a_move_keyed_during_the_end_of_turn_flash_stops_the_keys(name):
    game = Game(name, by_hand=[])
    game = game.do("hike", ["R", [0], False]) if name == "streamlined" else game.do("token", "R1")
    table = slow(at_table(game.walk("T")), 1000).burst(". G 3 1", ms_apart=600)
    assert (table.page.notice, table.state.turn, table.state.moved) == (t("refusal.too_quick"), 2, False)
    assert table.key(".").page.name in ("turn", "hike")


def test_a_doubled_goal_is_claimed_once_and_named():
    table = at_table(Game()).pick("token.goals", "goals.other")
    table.burst(str(table.offers(t("goals.points", 80))) * 2)
    assert table.state.goals == [80]
    assert t("instruction.claimed_hard", 80) in table.text


@pytest.mark.parametrize(("script", "scored"), [("2 11", [25, 0, 0, 8]), ("33", [0, 0, 1, 7])])
def test_a_doubled_light_score_counts_once(script, scored):
    table = at_table(Game("light")).key(script[:-2]).burst(script[-2:])
    assert (table.state.running_tally(), table.page.notice) == (scored, t("refusal.too_quick"))


def test_the_whale_eats_the_same_whether_the_beaches_are_keyed_before_or_after_the_dive():
    def game():
        return at_table(Game("light", ocean="R" * 10, tokens=["45"] * 4))

    before = game().key(". RRR 6 1 2")
    before.choose("●●")
    before.go_on().key(".")
    after = game().key("6 1 2").go_on().key(". R .")
    for table in (before, after):
        assert (table.state.ocean, table.state.whale, table.state.turn) == ("R" * 11, 2, 2)


@pytest.mark.parametrize("real", [[], ["die"]])
def test_ok_after_a_light_dive_asks_whether_the_beaches_are_clean(real):
    table = at_table(Game("light", box={"faces": [0] * 6}, by_hand=real)).key("6" + "5" * len(real))
    table.go_on().burst("..")
    assert (table.state.gear, table.state.turn) == (1, 1) and t("light_game.clean") in table.text


def test_ok_at_home_asks_before_it_replaces_a_finished_game():
    table = new_device(asked_by_hand=True).start("pandas")
    scores = table.pick("pandas.key_empty").key("5 . 1 2 .").state.scores
    assert t("result.replaces") in table.pick("more.home").key(".").text
    assert table.key("1").pick("home_page.resume").state.scores == scores


@pytest.mark.parametrize("key", keys("123456<."))
@pytest.mark.parametrize("game", ["coop", "pandas"])
def test_no_doubled_press_replaces_a_finished_game(game, key):
    table = finished_pandas() if game == "pandas" else at_table(Game(gear=3).play("D").do("die", 6))
    seed = table.state.seed
    for _ in range(2):
        table.tap(key)
    assert table.switch_off_and_on().state.seed == seed


def test_a_reroll_of_the_same_face_changes_the_picture(tmp_path, pixels):
    table = after_record(CASES / "same-roll.game", tmp_path).key("6 6")
    picture = bytes(table.frame)
    assert table.pick("pandas.key_blammo").page.name == "pandas_bust"
    assert bytes(table.frame) != picture


def test_back_over_a_bust_goes_through_undo(tmp_path):
    table = after_record(CASES / "same-roll.game", tmp_path).key("6 6 <")
    assert (table.page.name, table.state.bust) == ("undo", True)
    assert t("pandas.bust_undone") in table.key("1").text


def test_back_over_a_keyed_bust_is_shown_too():
    table = at_table(Game("pandas")).key("6 1 6 1 <")
    assert table.page.name == "undo" or t("pandas.bust_undone") in table.text
