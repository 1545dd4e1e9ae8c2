"""Which presses count, and how players get out of a stop."""

from unittest.mock import Mock

import pytest

from support.positions import Game
from support.tables import at_table
from trashmate.app.guard import Guard
from trashmate.app.loop import NOTICE_MS
from trashmate.ui import text
from trashmate.ui.keys import BACK, BLUE, GREEN, MENU, OK, RED
from trashmate.ui.page import Page, Refusal


@pytest.fixture
def guard():
    text.use("en")
    return Guard(Mock())


def new_page(foreseen=False):
    """GREEN is refused on it, and BLUE means nothing."""
    page = Page("question", "Which?", [], foreseen)
    for key in (RED, BACK, MENU, OK):
        page.offer(key, "label", key)
    page.offer(GREEN, "label", Refusal("refusal.cube"))
    return page


def see(guard, ms=0):
    guard.drawn = True
    guard.look(ms)


@pytest.mark.parametrize(
    ("foreseen", "seen", "key", "reason", "stops"),
    [
        (False, True, RED, "", False),
        (False, False, RED, "refusal.too_quick", True),
        (False, False, BACK, "", False),
        (False, False, MENU, "", False),
        (True, False, RED, "", False),
        (False, True, GREEN, "refusal.cube", False),
        (True, True, GREEN, "refusal.cube", True),
        (True, True, BLUE, "refusal.key", False),
        (True, False, BLUE, "refusal.key", True),
    ],
)
def test_a_press_counts_or_buzzes_with_its_reason(guard, foreseen, seen, key, reason, stops):
    page = new_page(foreseen)
    if seen:
        see(guard)
    assert guard.admits(page, key) == (not reason)
    assert (page.notice, guard.stopped) == (reason and text.t(reason), stops)
    assert guard.buzzer.buzz.call_count == bool(reason)


def test_the_picture_of_the_page_before_does_not_make_a_page_seen(guard):
    guard.look(5000)
    assert not guard.admits(new_page(), RED)


def test_a_second_ok_waits_even_for_a_foreseen_page(guard):
    assert guard.admits(new_page(foreseen=True), OK)
    assert not guard.admits(new_page(foreseen=True), OK)


@pytest.mark.parametrize(("key", "counts"), [(OK, False), (BACK, True), (MENU, True)])
def test_stopped_keys_start_again_only_once_the_reason_is_seen(guard, key, counts):
    page = new_page()
    guard.admits(page, RED)
    assert not guard.admits(page, key) and guard.stopped
    see(guard)
    assert not guard.admits(page, RED) and guard.stopped
    assert guard.admits(page, key) == counts
    assert (guard.stopped, page.notice, page.foot) == (False, "", new_page().foot)


def test_a_wrong_key_on_a_page_long_in_sight_only_buzzes_but_the_next_page_starts_afresh(guard):
    page = new_page(foreseen=True)
    see(guard, ms=1000)
    for _ in range(2):
        assert not guard.admits(page, GREEN) and not guard.stopped
        guard.look(-1)
    assert guard.admits(page, RED)
    guard.seen = False
    see(guard)
    assert not guard.admits(new_page(foreseen=True), GREEN) and guard.stopped


def test_after_a_walk_and_a_hasty_ok_one_ok_ends_the_stop_and_the_next_counts():
    table = at_table(Game(land={"city1": "R"}, divers=11).do("token", "Y1")).key("1")
    table.device._refresh_ms = 750
    table.burst("R .")
    assert (table.page.name, table.page.notice) == ("check", text.t("refusal.too_quick"))
    buzzes = table.device.buzzes
    table.burst(". .", ms_apart=500)
    assert table.device.buzzes == buzzes and table.page.name != "check"


def test_the_reason_for_a_buzz_goes_by_itself_but_a_stop_stays():
    table = at_table(Game().do("token", "Y1")).key("1").rest()
    assert table.refused("R") and not table.app.guard.stopped
    assert table.rest(NOTICE_MS - 1).page.notice and not table.rest(1).page.notice
    assert table.burst("D R").rest(NOTICE_MS).page.notice
