import pytest

from soak import far_pages, mash, openings
from soak.micro import on_micropython, scratch
from soak.page_names import page_names

pytestmark = pytest.mark.usefixtures("micropython")

FAULTS = {
    "the heap grew": """
from trashmate.app.store import Store
put_away, kept = Store.put_away, []
Store.put_away = lambda store: len(kept) < 50 and kept.append(bytes(1500)) or put_away(store)
""",
    "no way home": """
from trashmate.app.loop import App
from trashmate.ui.keys import MENU
press = App._press
App._press = lambda app, key: key == MENU or press(app, key)
""",
    "a dead end": """
from trashmate.app.loop import App
show = App._show
App._show = lambda app, page: show(app, page.keys.clear() or page)
""",
    "the boot failed": """
from trashmate.app.store import Store
Store.put_away = None
""",
}


def test_mashing_breaks_nothing():
    report = mash.mash(3000, far=False)
    assert all(report["counts"][event] for event in ("chords", "held", "restarts", "during a refresh"))
    assert len(+report["pages"]) >= 80


@pytest.mark.parametrize("complaint", FAULTS)
def test_the_check_notices(complaint):
    with pytest.raises(AssertionError, match=complaint):
        mash.mash(1000, fault=FAULTS[complaint], far=False)


@pytest.mark.parametrize("game", ["coop", "pandas"])
def test_a_game_that_is_left_for_home_is_freed(game):
    job = {"seed": 1, "folder": str(scratch()), "opening": openings.as_job(openings.new_game(game))}
    assert on_micropython("leaving", job | {"game": game}) < 200


def test_each_way_to_a_far_page_still_leads_there():
    assert len([keys for _, keys in far_pages.openings() if keys]) >= 35


def test_page_names_are_found_however_they_are_given():
    direct, passed_on, by_variable, either, sheet = "blank", "turn", "pandas_bust", "last_goals", "seat_score"
    assert {direct, passed_on, by_variable, either, sheet} <= page_names()
