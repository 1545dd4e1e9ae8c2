"""Which modules share a bundle. Any other module is a bundle of its own.

An entry is a module or a folder under `trashmate`, or "main" for main.py. With "+" it also takes all
that it imports at the top of its files. A module goes to the first bundle that claims it.

A bundle is loaded and unloaded whole, so join modules that are in use at the same time.
"""

from collections.abc import Mapping, Sequence

Table = Mapping[str, Sequence[str]]

BUNDLES: Table = {
    # Loaded at power-on, and never unloaded.
    "core": ("app.loop+", "engine.chance", "flows.sheets"),
    # Likewise. Any MicroPython with `framebuf` can load it.
    "frame": ("pico.frame",),
    # Likewise. It needs the Pico's pins, so it is apart from `core`, which any MicroPython can load.
    "drivers": ("main+",),
    "selftest": ("pico.selftest", "pico.selftest_pages"),
    # The Trash Travelers, from what is loaded longest to what is loaded most briefly.
    "about_travelers": ("games.travelers.description",),
    "travelers": (
        "games.travelers.game",
        "games.travelers.rules.turns+",
        "games.travelers.rules.deck",
        "games.travelers.pages.widgets+",
    ),
    "full_game": ("games.travelers.rules.variants.coop+", "games.travelers.rules.goals"),
    "goal_rules": ("games.travelers.rules.goal_cards", "games.travelers.pages.goals.words"),
    "turn": tuple(
        "games.travelers.pages." + name
        for name in ("steps", "traveler.token", "traveler.thinking", "walk", "instructions.present")
    ),
    "land": (
        "games.travelers.pages.artists",
        "games.travelers.pages.solutions",
        "games.travelers.pages.fix.lost",
    ),
    "learn": (
        "games.travelers.pages.goals.learn",
        "games.travelers.pages.goals.reveal",
        "games.travelers.pages.goals.card_editor",
    ),
    "deck": (
        "games.travelers.pages.waste.deck_editor",
        "games.travelers.pages.sea.die_editor",
        "games.travelers.pages.goals.value_editor",
    ),
    "fix": ("games.travelers.pages.fix.fix", "games.travelers.pages.fix.cubes"),
    "position": ("games.travelers.pages.table.position", "games.travelers.pages.table.fields"),
    "ending": ("games.travelers.pages.ending",),
    "light": ("games.travelers.pages.light",),
    "about_pandas": ("games.pandas.description", "games.pandas.boxed"),
    "pandas": ("games.pandas",),
    "home": ("menus.home",),
    "settings": ("menus.settings",),
    "more": ("menus.more", "menus.pack_up", "menus.history", "menus.help"),
    "results": ("menus.results", "menus.winners"),
    "numbers": ("flows.numbers", "flows.toggles"),
    "undo": ("menus.undo", "storage.undo"),
}
