"""Weigh the heap at home, after leaving a game by its menu and after starting every flow afresh."""

from drivers.storage import FlashStorage

from trashmate.games.catalogue import load_game
from trashmate.ui.keys import DIVE, MENU

from .unit import fill, press, read_json, switch_on, weigh_heap


def run(job):
    app = switch_on(fill(FlashStorage(job["folder"]), read_json(job["opening"])))
    name = app.store.session.name
    for key in (MENU, MENU, DIVE):
        press(app, key)
    assert app.page.name == "home"
    after_leaving = weigh_heap()
    app.go("")
    app.device.settle(app)
    load_game(name)  # Its rules stay loaded at home on purpose. Nothing else of it may.
    return after_leaving - weigh_heap()
