"""Openings from which `mash` reaches the pages that random presses seldom do. All values are made up."""

from contextlib import suppress
from functools import cache

from soak.openings import as_job, at_turn, files_of, first_turn
from trashmate.engine.rules import Illegal
from trashmate.games.travelers.description import DECK_SIZE, GOAL_CARDS
from trashmate.games.travelers.rules.board import RING
from trashmate.games.travelers.rules.variants import practice
from trashmate.storage.my_box import load_my_box
from trashmate.storage.session import Session
from trashmate.storage.settings import load_settings
from trashmate.ui import text
from trashmate.ui.keys import BLUE, DIVE, GREEN, MENU, OK, RED, TALK, YELLOW
from trashmate.ui.text import t
from trashmate_tools.driver.table import Table
from trashmate_tools.host.storage import MemoryStorage
from trashmate_tools.paths import RECORDS
from trashmate_tools.records.games import rules_of

_YES = GREEN
_SET_UP = [{"kind": "setup", "seat": 0, "tracks_goals": True}]  # It left the solutions to be dealt.
_DEAL = [RED, GREEN, BLUE, YELLOW] * 7 + [OK, OK]


def _game(name, box=None, **fields):
    state = first_turn(name)
    state.box.update(box or {})
    vars(state).update(fields)
    state.forget_instructions()
    return files_of(name, state)


def _with_my_box(files, **values):
    storage = MemoryStorage(files)
    my_box = load_my_box(storage)
    my_box.edit().update(values)
    my_box.save()
    return storage.files


def _at_home():
    known = practice.made_up_box() | {"deck": ["RGB"] * 5}
    storage = MemoryStorage(_with_my_box({}, **known))
    settings = load_settings(storage)
    settings.edit()["asked_by_hand"] = True
    settings.save()
    return storage.files


def _full_of_fixes():
    storage = MemoryStorage(_game("coop"))
    session = Session(rules_of("coop"), storage)
    with suppress(Illegal):
        for count in range(1000):
            session.fix(["gear", count % 2])
    session.save()
    return storage.files


def _ways():
    """Each is some files, the keys or their labels, and the page that they lead to."""
    this_game, fix = [MENU, MENU, t("more.this_game")], [MENU, t("game_menu.fix")]
    others = [*fix, t("fixing.others")]
    tracking = practice.opening_fields()
    cards = {"goal_cards": tracking.pop("box")["goal_cards"]}
    tracked = _game("coop", cards, **tracking)
    rich = _game("coop", {"backpack": [20] * 3}, backpacks=["R" * 9 + "Y" * 9] * 2, fonts="R")
    font = [DIVE, t("goals.other"), t("goals.font", "●10")]
    by_points = [DIVE, t("goals.by_points"), t("goals.another_value"), RED, GREEN]
    scored = _game("light", goals=[10] * GOAL_CARDS, pieces=4, kept=8)
    undealt = rules_of("coop").start(2, {"keyed_deal": True, "box": first_turn("coop").box})
    talkers = [int(region in RING) for region in range(12)]
    waiting = _game("coop", {"trail": [[0]] * 40}, land=[""] * 12, talkers=talkers, divers=1, discussions=[])
    specialists = _game("coop", enlisted="RG", waiting=[""] * 12 + ["RG"], divers=2)
    home, my_box = _at_home(), [t("home_page.settings"), RED]
    teaching = [t("home_page.settings"), t("teaching.in_my_box")]
    following = [t("box.leave"), *this_game, t("deal.volunteers"), RED]
    trail, deck, goal_cards = ([*my_box, t("box." + name)] for name in ("trail", "deck", "goal_cards"))
    return [
        (_with_my_box(_game("coop"), whale=30), [], "box_changed"),
        (_game("coop", by_hand=["cards"], seen=["RGB"] * DECK_SIZE), [], "deck_learned"),
        (_game("coop", goal_tracking=True, instructions=_SET_UP), [t("goals.deal_layout")], "dealt_layout"),
        (_game("coop"), [*this_game, t("cubes.title"), t("cubes.screen")], "put_away"),
        (_game("coop", on_screen=True), [*this_game, t("cubes.title"), t("cubes.both")], "lay_out"),
        (_game("coop"), [*this_game, t("scoring.if_now")], "standing"),
        (_game("coop", backpacks=["R" * 30, ""]), [*this_game, t("scoring.if_now"), OK], "within_reach"),
        (_game("coop"), [*this_game, t("goals.track")], "track_goals"),
        (_game("coop"), [MENU, MENU, t("more.catch_up")], "catch_up"),
        (_game("semi"), [*this_game, t("scoring.if_now")], "standings"),
        (_game("semi"), [*this_game, t("seats.withdraw"), RED], "withdraw_sure"),
        (_game("streamlined"), [*this_game, t("scoring.if_now")], "progress"),
        (_game("streamlined"), [RED, t("stream.summit")], "summit"),
        (_game("streamlined"), [*others, t("tracked.covered")], "fix_colour"),
        (_game("pandas"), [*this_game, t("stashing.points")], "pandas_standing"),
        (_game("coop", goals=[10]), [*others, t("tracked.goals")], "fix_goals"),
        (_game("coop", {"ocean": [10] * 4}), [*others, t("tracked.ocean"), *[RED] * 8, OK], "fix_tokens"),
        (tracked, [*others, t("tracked.showing")], "fix_card"),
        (_game("coop", goal_tracking=True, showing=["expert"]), by_points, "card_worth_points"),
        (specialists, [*others, t("tracked.specialist_waits")], "fix_specialist"),
        (_full_of_fixes(), [*fix, RED, RED, BLUE, OK], "fix_refused"),
        (rich, [*font, _YES, _YES], "font_share"),
        (scored, [t("light_game.easy"), t("light_game.art")], "no_piece"),
        (scored, [t("light_game.easy"), RED], "no_goal"),
        (scored, [*fix, t("tracked.pieces"), GREEN, RED], "fix_doubt"),
        (scored, [t("light_game.keep")], "no_animal"),
        (_game("light", {"faces": [1] * 6}), [OK, RED, DIVE, "1"], "meal_keyed"),
        (_game("light", {"faces": [0] * 6}), [DIVE, DIVE, TALK], "second_roll"),
        (home, [*trail, t("box.trail_correct"), RED, RED], "stretch_end"),
        (home, [*trail, t("box.length"), RED, RED], "shorter_trail"),
        ({}, [*teaching, t("teaching.sizes"), *[RED] * 8], "sizes_keyed"),
        ({}, [*teaching, t("teaching.tokens"), *[RED] * 21], "token_wrong"),
        ({}, [RED, RED, RED, RED, OK, RED, OK, t("teaching.not_now")], "teach_later"),
        (_with_my_box(_game("coop", discussions=[]), discussions=["RG"] * 10), following, "token_choice"),
        (home, [*my_box, t("box.goals")], "goal_values"),
        (home, [*my_box, t("box.faces"), RED], "face"),
        (_game("coop", goal_tracking=True, showing=["butts"]), [DIVE, RED, RED], "layout_region"),
        (_game("coop", goal_tracking=True, unnamed_goals=5), [DIVE, RED], "unnamed_goal"),
        (files_of("coop", undealt), _DEAL, "specialists"),
        (files_of("coop", undealt), [RED] * 28 + [OK], "too_many"),
        (waiting, [RED, RED, RED, DIVE, OK], "stranded"),
        (home, [*deck, RED], "card"),
        (home, [*deck, t("box.forget")], "forget"),
        (home, [*goal_cards, GREEN], "known_goal_card"),
        (home, [*goal_cards, RED, t("goals.another_card"), RED, RED, t("learning.add"), RED], "need_count"),
    ]


def _keys(files, way, page):
    table = Table(MemoryStorage(files))
    for step in way:
        if isinstance(step, str):
            table.choose(step)
        else:
            table.press(step)
    assert table.page.name == page, f"{way} no longer leads to the page {page}, but to:\n{table.page}"
    return [press.key for press in table.presses]


@cache
def openings():
    """Files, and keys to press first: each record one turn from its end, and a way to each far page."""
    text.use("en")
    ends = [(as_job(files_of(*at_turn(path.stem, -1))), []) for path in sorted(RECORDS.glob("*.game"))]
    return ends + [(as_job(files), _keys(files, way, page)) for files, way, page in _ways()]
