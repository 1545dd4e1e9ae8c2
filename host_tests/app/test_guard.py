"""Which presses count, asked of the guard alone."""

from unittest.mock import Mock

import pytest

from trashmate.app.guard import Guard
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


def see(guard):
    guard.drawn = True
    guard.look(visible=True)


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
    guard.look(visible=True)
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
