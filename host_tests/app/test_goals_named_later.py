"""Tracking starts in a few presses, because cards and solutions are asked for only when players want."""

import pytest

from support.positions import BOX, Game
from support.tables import at_table, new_device
from trashmate.games.travelers.rules.goal_cards import SOLUTIONS
from trashmate.ui.text import t
from trashmate_tools.records import games

SWITCH_ON = ("more.this_game", "goals.track", "goals.track_on")


def nothing_named(known=BOX):
    table = new_device(known, asked_by_hand=True).start("coop").go_on()
    return table.more(*SWITCH_ON).pick("goals.name_later")


def name_a_card(table, card):
    return table.pick("token.goals", "goals.unknown_card", "goals.name_it_now", "card." + card)


def test_tracking_starts_in_six_presses_on_a_new_device():
    table = new_device(BOX, asked_by_hand=True).start("coop").go_on()
    before = len(table.presses)
    table.more(*SWITCH_ON).pick("goals.name_later")
    assert (table.page.name, table.state.goal_tracking, len(table.presses) - before) == ("turn", True, 6)
    assert table.key("6").text.count(t("goals.unknown_card")) == 5


@pytest.mark.parametrize(("way", "presses"), [("deal_layout", 3), ("key_layout", 2)])
def test_a_later_game_asks_little_before_its_first_turn(way, presses):
    table = nothing_named().more("more.home").start("coop").go_on()
    before = len(table.presses)
    table.pick("goals." + way).go_on().pick("goals.name_later")
    assert (table.page.name, len(table.presses) - before) == ("turn", presses)
    assert bool(table.state.layout) == (way == "deal_layout")
    assert table.switch_off_and_on().page.name == "turn"


def test_an_unnamed_card_is_claimed_by_its_points_and_teaches_my_box_nothing():
    table = nothing_named(BOX | {"goal_cards": ["flow 15 music=2"]})
    table.pick("token.goals", "goals.unknown_card", "goals.we_met_it").choose(t("goals.points", 15))
    assert (table.go_on().page.name, table.state.goals, table.state.unnamed_goals) == ("turn", [15], 5)
    assert table.my_box()["goal_cards"] == table.state.box["goal_cards"] == ["flow 15 music=2"]


def test_a_card_is_named_later_and_only_then_are_the_solutions_asked_for():
    table = name_a_card(nothing_named(), "butts")
    assert (table.page.name, table.state.showing, table.state.unnamed_goals) == (
        "layout_region",
        ["butts"],
        4,
    )
    table.key("1" * 9)
    assert (table.page.name, table.state.layout) == ("turn", list(SOLUTIONS))
    assert t("lacks.solution", 2, t("solution.movies"), "City 3") in table.key("6").text
    assert table.text.count(t("goals.unknown_card")) == 4


def test_the_wanted_region_is_marked_as_soon_as_the_solutions_are_keyed():
    table = name_a_card(nothing_named(), "butts").key("1" * 9)
    assert table.page.name == "turn" and "◎" in table.text


def test_a_check_of_the_table_does_not_point_at_a_picture_that_is_not_there():
    table = new_device(BOX, asked_by_hand=True).start("coop").go_on().key("R1")
    table.play_on()
    table.go_on().more(*SWITCH_ON)
    assert (
        table.page.name == "check_table" and t("instruction.check") in table.text and "City 1" in table.text
    )
    table = at_table(Game(on_screen=True)).key("R1")
    table.play_on()
    table.go_on().more(*SWITCH_ON)
    assert table.page.name == "check_table" and t("instruction.lay_done") in " ".join(table.text.split())
    assert t("instruction.check") not in table.text


def test_a_card_that_needs_no_place_never_asks_for_the_solutions():
    table = name_a_card(nothing_named(), "expert")
    assert table.page.name == "turn"
    table.pick("token.goals", "card.expert", "goals.overrule").go_on().pick("goals.name_later")
    assert (table.state.goals, table.state.showing, table.state.unnamed_goals) == ([10], [], 5)


def test_pack_up_says_what_the_device_does_not_know():
    listed = name_a_card(nothing_named(), "expert").more("more.pack_up").read()
    assert t("packing.unnamed_goals", 4) in listed and t("packing.solutions") in listed
    assert t("tracked.layout") + ":" not in listed


def test_an_export_replays_the_cards_that_were_named_late(tmp_path):
    table = nothing_named().key("R1")
    table.play_on()
    name_a_card(table.go_on(), "butts").key("1" * 9)
    record = tmp_path / "late.game"
    record.write_text("\n".join(games.format_of("coop").export(table.rest().session)))
    state = games.replay_file(record).session.state
    assert "reveal ?" in record.read_text()
    assert (state.showing, state.unnamed_goals, state.unrevealed) == (["butts"], 4, 0)
    assert state.layout == table.state.layout


def test_undoing_the_layout_does_not_say_to_take_the_solutions_off():
    table = name_a_card(nothing_named(), "butts").key("1" * 9).undo("step")
    assert table.page.name == "put_back" and t("tracked.layout") not in table.text
    assert (table.key(".").state.layout, table.state.showing) == (list(SOLUTIONS), [])


def test_a_layout_outlasts_the_undo_of_earlier_turns_and_is_not_keyed_again():
    table = nothing_named().key("R1")
    table.play_on()
    name_a_card(table.go_on(), "butts").key("1" * 9).undo("turn").read()
    assert (table.state.turn, table.state.layout) == (1, list(SOLUTIONS))
    assert name_a_card(table.go_on(), "butts").page.name == "turn"


def test_the_goal_cards_are_asked_for_again_when_undo_goes_back_to_before_they_were_tracked():
    table = new_device(BOX, asked_by_hand=True).start("coop").go_on().key("R1")
    table.play_on()
    table.go_on().more(*SWITCH_ON).go_on().pick("goals.name_later")
    name_a_card(table, "butts").key("1" * 9).undo("turn").read()
    assert (table.page.name, table.state.turn, table.state.layout) == ("reveal", 1, list(SOLUTIONS))


def test_a_layout_that_was_just_keyed_wrongly_is_corrected_under_undo():
    table = name_a_card(nothing_named(), "butts").key("2" + "1" * 8)
    table.menu("game_menu.undo", "undoing.correct_it")
    assert table.page.name == "layout_region"
    assert table.key("1" * 9).state.layout == list(SOLUTIONS)
