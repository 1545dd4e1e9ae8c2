"""A turn as a blind typist keys it, on a panel that takes its time."""

import random

import pytest

from support.positions import Game
from support.tables import Player, at_table, words
from trashmate.ui import refresh
from trashmate.ui.keys import OK
from trashmate.ui.text import t
from trashmate_tools.driver.on_device.scripted import ScriptedDevice
from trashmate_tools.driver.player import play_record
from trashmate_tools.driver.table import Table
from trashmate_tools.host.storage import MemoryStorage
from trashmate_tools.paths import RECORDS

LAND = {"city1": "RR", "city2": "G", "city3": "B", "beach1": "Y"}


def walking(free=12, **fields):
    """At the first volunteer, going clockwise from city 1."""
    return at_table(Game(land=LAND, divers=12 - free, **fields)).key("Y1 1")


def tasks(table):
    return [task for _, task in table.state.placed]


def test_presses_during_a_refresh_all_count_and_only_the_newest_state_is_drawn():
    table = walking()
    partials = table.device.partials
    assert tasks(table.burst("R G B T D")) == ["R", "G", "B", "T", "D"]
    assert table.device.partials == partials + 2
    assert "6 of 12" in table.page.title


def test_an_impossible_press_buzzes_says_why_and_stops_the_burst():
    table = walking().burst("R R B . T M 1")
    assert (tasks(table), table.device.buzzes) == (["R"], 6)
    assert table.page.notice == t("refusal.cube") and t("refusal.stopped") in table.text
    assert table.refused("G")
    assert tasks(table.key(". G")) == ["R", "G"]


def test_back_after_a_refusal_takes_back_the_press_before_it():
    table = walking().burst("T R")
    assert (tasks(table.key("<")), table.page.notice) == ([], "")


def test_abilities_are_keyed_blind_and_the_walk_goes_on():
    table = walking().burst("R M1 B M2 G")
    assert (table.position()["placed"], table.device.buzzes) == ([[0, "R"], [2, "B"], [1, "G"]], 0)


def test_go_back_is_keyed_between_the_colour_and_the_number():
    table = at_table(Game(space=9)).key("B").menu("ability.back").key("4")
    assert (table.state.space, table.state.colour) == (5, "B")


@pytest.mark.parametrize(("script", "placed"), [(".R", ["RR"]), ("R .G", ["R", "G"])])
def test_ok_before_a_colour_is_the_specialist_who_takes_two_or_the_last_one(script, placed):
    assert tasks(walking(enlisted="RG").key(script)) == placed


def test_the_check_screen_drops_an_ok_that_was_pressed_before_it_was_visible():
    table = walking(free=2).burst("R G .")
    assert (table.page.name, table.device.buzzes) == ("check", 1)


def test_a_press_before_an_unforeseen_question_is_dropped():
    table = at_table(Game(land=LAND, artists="RRRR")).burst("R1 1 2")
    assert (table.state.todo[0], table.state.built, table.device.buzzes) == ("art", {}, 2)


def test_back_takes_the_turn_back_press_by_press_and_asks_before_the_last_turn():
    table = at_table(Game(land=LAND).do("token", "Y1").walk())
    table.play_on()
    before = table.position()
    table.key("G2 1 R G << < <").read("put_back")
    assert (table.page.name, table.position()) == ("turn", before)
    table.key("<")
    assert table.page.name in ("undo", "put_back") and table.key("<").position() == before


def test_the_end_of_turn_work_comes_in_the_rulebooks_order():
    game = Game(land={"beach1": "RR", "beach2": "GGG", "forest1": "B"}, divers=3, ocean="R", built={"B": 8})
    said = "\n".join(at_table(game.play("T D")).play_on(die=1))
    order = [
        t("instruction.whale", "●●", "Beach 1"),
        t("instruction.to_artists", "●"),
        t("instruction.monitoring"),
        t("instruction.slide"),
    ]
    order += [
        t("instruction.art", "□", "Beach 1"),
        t("instruction.flip", 1),
        words("piles.cards_how"),
        words("instruction.lay"),
    ]
    assert sorted(order, key=said.index) == order


def test_switching_off_in_a_burst_resumes_at_the_last_commit_and_after_a_rest_at_the_last_press():
    table = walking().rest().burst("R G")
    assert (table.switch_off_and_on().state.space, tasks(table.switch_off_and_on())) == (1, [])
    assert tasks(table.rest().switch_off_and_on()) == ["R", "G"]


@pytest.mark.parametrize(
    ("name", "way"),
    [
        ("coop-all-abilities", ""),
        ("coop-all-abilities", "light"),
        ("coop-all-abilities", "screen"),
        ("table-streamlined", ""),
        ("pandas-2", ""),
    ],
)
def test_a_doubled_ok_never_confirms_a_page_that_was_not_seen(name, way, monkeypatch):
    tap, doubled = Table.tap, []

    def tap_twice_on_a_copy(table, key):
        if key == OK and type(table) is Table:
            table.app.save_now()
            twin = Player(MemoryStorage(dict(table.device.storage.files))).go_on()
            if twin.page.name == table.page.name:
                doubled.append(twin.burst("..").device.buzzes)
        tap(table, key)

    monkeypatch.setattr(Table, "tap", tap_twice_on_a_copy)
    play_record(RECORDS / f"{name}.game", way)
    assert doubled and set(doubled) == {1}


def test_the_end_of_a_turn_is_a_full_refresh_and_no_game_exceeds_the_partial_budget(monkeypatch):
    counts, show = [], ScriptedDevice.show
    monkeypatch.setattr(
        ScriptedDevice, "show", lambda device, full: (show(device, full), counts.append(device.partials))
    )
    game = play_record(RECORDS / "coop-all-abilities.game")
    assert counts.count(0) >= game.turns - 1
    table, rng = at_table(Game()), random.Random(1)
    for _ in range(200):
        table.tap(rng.randint(1, 9))
    assert max(counts) == refresh.MOST_PARTIALS


def test_an_idle_panel_is_cleaned_then_sleeps_and_any_key_wakes_it_and_counts():
    table = walking().key("T<" * 10).rest(refresh.IDLE_MS)
    assert (table.device.partials, table.device.sleeping) == (0, False)
    table.rest(refresh.SLEEP_MS)
    assert table.device.sleeping and table.app.asleep
    assert (tasks(table.key("R")), table.device.sleeping) == (["R"], False)


def test_clear_for_storage_leaves_a_white_sleeping_panel(pixels):
    table = walking().more("more.settings", "settings.clear").key(".")
    assert (set(bytes(table.frame)), table.device.partials, table.device.sleeping) == ({0xFF}, 0, True)
    assert table.key("4").page.name == "settings"


def test_a_low_battery_is_announced_once_the_burst_is_over_and_stays_in_the_corner():
    table = walking(free=3)
    table.device.level = "low"
    assert t("notice.battery_low") in table.key("R G B").text
    assert table.key(".").page.name == "check" and t("app.battery") in table.page.corner


def test_an_unexpected_error_is_logged_explained_and_the_last_save_resumes():
    table = walking().key("R")
    table.app.recover("Traceback: ZeroDivisionError")
    table.device.settle(table.app)
    assert t("notice.error") in table.text
    assert table.key(".").page.name == "start"
    assert b"ZeroDivisionError" in table.device.storage.files["errors.log"]


def test_a_stray_key_outside_a_walk_buzzes_but_locks_nothing():
    table = at_table(Game())
    assert table.refused(".") and table.refused("<")
    assert table.key("R").page.name == "number"


def test_a_token_that_reaches_the_summit_still_names_the_region_where_he_collects():
    table = at_table(Game(space=38)).key("R")
    assert "① Forest 1 − ② Summit! Mount 2 −" in table.text
