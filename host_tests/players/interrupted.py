"""A game is played twice with the same keys: once in peace, and once with menus and power cycles."""

import random
from collections import Counter
from dataclasses import dataclass

from players.choosing import next_key, usable_keys
from players.evenings import new_game
from players.reading import question_on
from trashmate.engine.json_data import clone
from trashmate.storage.my_box import load_my_box
from trashmate.ui.keys import BACK, MENU, OK
from trashmate.ui.text import t
from trashmate_tools.driver.table import SHEETS

# Each visit is the labels of the keys that follow MENU. It ends early where this game has no such key.
_MORE = ("game_menu.more",)
_SETTINGS = (*_MORE, "more.settings")
_HOME = (*_MORE, "more.home")
_VISITS = (
    (), ("game_menu.help",), ("game_menu.undo",), ("game_menu.fix",),
    ("game_menu.fix", "fixing.others"), ("ability.ngo",),
    ("pandas.cards",), ("pandas.tokens",), _MORE, (*_MORE, "more.catch_up"), (*_MORE, "more.history"),
    (*_MORE, "more.history", "history.earlier"), (*_MORE, "more.pack_up"), (*_MORE, "more.this_game"),
    *[(*_MORE, "more.this_game", label)
      for label in ("scoring.if_now", "cubes.title", "goals.track", "seats.withdraw", "stashing.points")],
    _SETTINGS,
    *[(*_SETTINGS, label)
      for label in ("who_rolls.title", "who_rolls.only_title", "settings.house_rules", "settings.names")],
    *[(*_SETTINGS, "key_label.more", "settings." + name) for name in ("results", "clear", "about")],
    _HOME,
    *[(*_HOME, label)
      for label in ("home_page.tools", "home_page.saved", "home_page.settings",
                    "name.travelers", "name.pandas")],
)  # fmt: skip
# The flows of the errands that keep a half-keyed entry, and their labels in the menu.
_ERRANDS = {"fix": "game_menu.fix", "call_ngo": "ability.ngo"}
_LAYING_OUT = ("packed_away", "lay_out_again")
_FIRST_PAGES = ("fix", "fix_what", "ngo")  # Nothing has been keyed on these, so leaving one just closes it.


@dataclass
class Step:
    question: tuple
    key: int
    errand: str  # The label that opens the errand that this page belongs to.
    may_interrupt: bool


def _read_sheets(unit):
    """After an interruption, the table's work may take more or fewer sheets."""
    # Once BACK has been redone, Undo's list has no choice on it, and only repeats that work.
    while unit.page.name in (*SHEETS, *_LAYING_OUT) or (
        unit.page.name == "put_back" and min(unit.page.keys) == BACK
    ):
        unit.press(OK)


def _question(page):
    name, title, labels = question_on(page)
    if name == "fix_what":
        title = ""  # It says "Fixed" only straight after the fix, and so not after a restart.
    return name, title, labels | {OK: ""} if name == "put_back" else labels


def _answer(unit, key):
    """OK on Undo's list reads all of its sheets, however many they are."""
    while key == OK and unit.page.name == "put_back" and not unit.offers(t("key_label.done")):
        unit.press(OK)
    unit.press(key)


def _open_flows(unit):
    names = []
    for flow in unit.app._flow.nested:
        while flow:
            names.append(flow.gi_code.co_name)
            flow = flow.gi_yieldfrom
    return names


def _in_game(unit):
    """Whether this is a page that the device comes back to by itself."""
    return "play" in _open_flows(unit) or unit.page.name in ("put_back", "deck_learned", *_LAYING_OUT)


def _ending(unit):
    unit.app.save_now()
    position = {name: value for name, value in vars(unit.state).items() if name != "told"}
    return clone(position | {"My box": load_my_box(unit.app.store.storage).values})


def _play_in_peace(unit, rng, most_presses):
    """It fixes, undoes and uses abilities too, so that those are interrupted as well."""
    steps, menus = [], rng.choice((0.005, 0.02, 0.05))
    _read_sheets(unit)
    while not (unit.over or (len(steps) >= most_presses and _in_game(unit))):
        page, key = unit.page, next_key(unit.page, rng, menus)
        errand = next((label for flow, label in _ERRANDS.items() if flow in _open_flows(unit)), "")
        half_keyed = bool(errand) and page.name not in _FIRST_PAGES
        steps.append(Step(_question(page), key, errand, half_keyed or _in_game(unit)))
        _answer(unit, key)
        _read_sheets(unit)
    return steps


def _visit(unit, labels, rng):
    """Leave by any way out, and return the name of the page that the visit reached."""
    unit.press(MENU)
    for label in labels:
        if label == "game_menu.more" and unit.page.name == "more":
            continue  # During the set-up or an undo, MENU opens this page at once.
        key = OK if label == "key_label.more" and unit.page.name == "settings" else unit.offers(t(label))
        if _in_game(unit) or key not in usable_keys(unit.page):
            break
        unit.press(key)
    reached = "menu" if _in_game(unit) else unit.page.name
    if rng.random() < 0.15:
        unit.power_cycle()
    elif reached == "pack_up" and rng.random() < 0.7:
        while unit.page.name == "pack_up":
            unit.press(OK)
    elif rng.random() < 0.5 and reached != "fix_what":
        unit.press(MENU)
    while not _in_game(unit):
        unit.press(OK if unit.page.name in SHEETS else BACK)  # The NGO's page may come after a sheet.
    return reached


def _interrupt(unit, step, rng):
    if rng.random() < 0.3:
        unit.power_cycle()
        where = "power cycles"
    else:
        # BACK in the very errand that is half keyed would take back its presses, as it should.
        drafts = unit.session.notes["drafts"]
        busy = ["game_menu.fix"] * any(name.startswith("fix") for name in drafts) + ["ability.ngo"] * (
            "ngo" in drafts
        )
        where = "visits to " + _visit(
            unit, rng.choice([visit for visit in _VISITS if not set(visit) & set(busy)]), rng
        )
    _read_sheets(unit)
    if step.errand:
        unit.press(MENU)
        unit.choose(t(step.errand))
        if unit.page.name == "unfinished_entry" != step.question[0]:
            unit.choose(t("question.go_on_keying"))
    return where


def play_with_interruptions(way, seed, most_presses=300, how_often=0.5):
    rng = random.Random(f"interrupted {way} {seed}")
    calm = unit = new_game(way, seed)
    counts = Counter(games=1)
    try:
        steps = _play_in_peace(calm, rng, most_presses)
        unit = new_game(way, seed)
        for step in steps:
            if step.may_interrupt and rng.random() < how_often:
                if step.errand or rng.random() < 0.5:  # Otherwise a sheet may be what is interrupted.
                    _read_sheets(unit)
                counts[_interrupt(unit, step, rng)] += 1
            if unit.page.name == "put_back" != step.question[0]:
                _answer(unit, OK)  # After a restart, Undo also lists what the last instructions touched.
            _read_sheets(unit)
            assert _question(unit.page) == step.question, f"in peace, the page was {step.question}"
            _answer(unit, step.key)
        _read_sheets(unit)
        expected, got = _ending(calm), _ending(unit)
        differences = {name: (value, got[name]) for name, value in expected.items() if value != got[name]}
        assert not differences, f"the game ended otherwise: {differences}"
    except Exception as error:
        raise unit.report(way, seed, error) from error
    counts.update({"finished": unit.over, "presses": len(steps)})
    return counts
