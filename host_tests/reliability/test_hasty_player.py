"""With the panel's real delay, each press does what it would with none, or is visibly refused."""

import pytest

from players.evenings import WAYS, Way
from players.hasty import play_hastily
from trashmate.app.guard import Guard
from trashmate.app.loop import App


def play_some(way):
    for seed in range(20):
        play_hastily(way, seed)


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_each_press_counts_or_is_visibly_refused(way):
    counts = play_hastily(way, seed=1, most_presses=500)
    assert counts["dropped"] and counts["doubled"] and counts["counted after a stop"]


@pytest.mark.parametrize("game", ["coop", "pandas"])
def test_dropped_press_that_does_not_stop_the_keys_is_caught(monkeypatch, game):
    refuse = Guard.refuse
    monkeypatch.setattr(
        Guard, "refuse", lambda guard, page, reason, stop: refuse(guard, page, reason, stop=False)
    )
    with pytest.raises(AssertionError, match="the keys did not stop"):
        play_some(Way(game))


@pytest.mark.parametrize(("game", "name"), [("coop", "space"), ("coop", "turn"), ("light", "points")])
def test_press_that_answers_an_unseen_question_is_caught(monkeypatch, game, name):
    show = App._show

    def show_as_foreseen(app, page):
        page.foreseen = page.foreseen or page.name == name
        show(app, page)

    monkeypatch.setattr(App, "_show", show_as_foreseen)
    with pytest.raises(AssertionError, match=f"answered {name} before it was visible"):
        play_some(Way(game))


def test_press_that_vanishes_while_the_panel_is_busy_is_caught(monkeypatch):
    press = App._press
    monkeypatch.setattr(App, "_press", lambda app, key: app.device.display.ready() and press(app, key))
    with pytest.raises(AssertionError, match="lost without a sound"):
        play_some(Way("streamlined"))
