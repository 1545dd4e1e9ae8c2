"""Visit every page of the firmware by pressing its keys."""

import copy
import random
import re
from collections import Counter
from functools import cache
from itertools import chain
from unittest.mock import patch

from screens.routes import go, openings
from support.random_play import new_session, play_out
from support.tables import Player
from trashmate.app.loop import App
from trashmate.app.store import Store
from trashmate.games.catalogue import GAMES
from trashmate.storage.settings import load_settings
from trashmate.ui import text
from trashmate.ui.keys import BACK, MENU
from trashmate.ui.page import Page, Refusal
from trashmate.ui.screen import Screen
from trashmate.ui.seats import seat_names
from trashmate.ui.text import t
from trashmate_tools.driver.player import play_record
from trashmate_tools.host.frame import Frame
from trashmate_tools.host.storage import MemoryStorage
from trashmate_tools.paths import RECORDS

# The widest that can be spelled, and the longest animal of each language.
LONG_NAMES = ("WWWWWW", "crab", "penguin", "MMMMMM")

_RECORDS = (
    ("table-coop-4p", ""),
    ("table-coop-2p", "screen"),
    ("table-coop-2p", "light"),
    ("table-coop-3p", "first"),
    ("coop-all-abilities", "screen"),
    ("coop-lost-ocean", ""),
    ("coop-lost-tokens", "screen"),
    ("streamlined-won", ""),
    ("coop-lost-whale", ""),
    ("table-semi", ""),
    ("pandas-2", ""),
)


def _moments(large):
    """Seeded random games, switched on again wherever a step follows a kind of choice for the first time."""
    met = set()
    for name in GAMES:
        for seed in (2, 3) if large else (0, 1):
            storage = MemoryStorage()
            settings = load_settings(storage)
            settings.edit()["last"] = name
            settings.save()
            session = new_session(name, seed, storage)
            for _ in chain(play_out(session, seed, fixes=True, most=400), ["the end"]):
                state = session.state
                last_choice = [kind for kind, _, _ in session.turn.choices[-1:]]
                moment = (name, *last_choice, *state.todo[:1], state.cause)
                if moment not in met and state.turn:
                    met.add(moment)
                    session.save()
                    yield Player(MemoryStorage(dict(storage.files)))


def _explore(table, presses, tried, rng):
    """Press whichever working key has been pressed least on such a page."""
    for _ in range(presses):
        page = table.page
        places = {
            key: (page.name, key, re.sub(r"\d", "", label))
            for key, (label, value) in page.keys.items()
            if not isinstance(value, Refusal)
        }
        key = min(
            places,
            key=lambda key: (tried[places[key]] + 1) * (4 if key in (BACK, MENU) else 1) * rng.uniform(1, 2),
        )
        tried[places[key]] += 1
        table.tap(key)


def _visit(large):
    for record, way in _RECORDS:
        play_record(RECORDS / f"{record}.game", way)
    tried, rng = Counter(), random.Random(1)
    for table, route in openings(large):
        _explore(go(table, route), 16, tried, rng)
    for table in _moments(large):
        table.read_sheets()
        if table.state.todo:
            pack_up = "" if table.state.catching_up else "MM more.pack_up "
            go(table, f"M game_menu.help . MM more.history {pack_up}M")
            table.tap(table.offers(t("game_menu.undo")))  # It buzzes if there is nothing to undo.
        _explore(table, 6, tried, rng)


def pages_shown(visit, language="en", names=("",) * 4):
    """Each different page that `visit()` shows, in order. No pixel is set, for speed.

    Every device has this language and these seat names, whatever its settings say.
    """
    pages = {}
    apply_settings, take_up = App._apply_settings, Store.take_up

    def overruled(app):
        apply_settings(app)
        text.use(language)

    def renamed(store, session):
        take_up(store, session)
        seat_names[:] = names

    def draw(_, page):
        kept = copy.copy(page or Page("blank", "", []))
        kept.body, kept.foot, kept.when_left = list(kept.body), list(kept.foot), None
        # The values of keys would keep whole games alive.
        kept.keys = {
            key: (label, value if isinstance(value, Refusal) else None)
            for key, (label, value) in kept.keys.items()
        }
        pages.setdefault((kept.name, str(kept), tuple(kept.body)), kept)

    try:
        with (
            patch.object(App, "_apply_settings", overruled),
            patch.object(Store, "take_up", renamed),
            patch.object(Screen, "draw", draw),
            patch.object(Frame, "__bytes__", lambda _: b""),
        ):
            visit()
    finally:
        seat_names[:] = [""] * 4
    return list(pages.values())


@cache
def tour(language, large):
    """With `large`, the games have long seat names and high values. Draw the pages in the same language."""
    return pages_shown(lambda: _visit(large), language, LONG_NAMES if large else ("",) * 4)
