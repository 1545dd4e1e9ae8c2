"""The top line of a turn, against a plain search through the rules. It shares no code with the forecasts."""

import pickle
import random
from collections import Counter

import pytest

from support.positions import NO_WASTE, Game
from support.tables import at_table, words
from trashmate.games.travelers.pages.traveler import thinking
from trashmate.games.travelers.rules import forecast
from trashmate.games.travelers.rules.board import RING
from trashmate.ui.text import t

GAMES = ("coop", "semi", "practice", "streamlined", "light")
SURE, WITHOUT_DIE, BY_DIE, AT_SUMMIT, NONE = 4, 3, 2, 1, 0
# How grave each top line is, and the cause of defeat that it names.
LINES = {
    "reach": (SURE, "tokens"),
    "ocean": (WITHOUT_DIE, "ocean"),
    "tokens": (WITHOUT_DIE, "tokens"),
    "last_tokens": (WITHOUT_DIE, "tokens"),
    "gear": (BY_DIE, "gear"),
    "whale_could_fill": (BY_DIE, "whale"),
    "whale": (BY_DIE, None),
    "short_of_points": (AT_SUMMIT, "awareness"),
    "summit_later": (AT_SUMMIT, "unfinished"),
}
GRAVITY = {"ocean": WITHOUT_DIE, "tokens": WITHOUT_DIE, "gear": BY_DIE, "whale": BY_DIE}


def choices(rules, state, step):
    """Each move, a walk that picks nothing up with or without one dive, and all that the die then brings."""
    if step == "token":
        tokens = {token[1]: token for token in rules.options(state)}  # The beaches are out of his way.
        reuse = [] if rules.refusal(state, "ability", "reuse") else [("ability", "reuse")]
        return [(step, token) for token in tokens.values()] + reuse
    if step == "hike":
        return [(step, ["R", [0], summit]) for summit in (False, True)]
    if step == "place":
        return [(step, "T")] + [(step, "D")] * (not state.placed)
    if step == "beaches":
        return [(step, True)] + [("dive", "dive")] * (not state.rolls)
    if step in ("die", "whale"):
        return [(step, option) for option in rules.options(state)]
    plain = {"start": [0, 1], "events": NO_WASTE, "meal": 1, "art": 0}
    return [(step, plain[step] if step in plain else next(iter(rules.options(state))))]


def endings(rules, state):
    """The cause of defeat, or "", of each way that this turn can go."""
    for kind, value in choices(rules, state, state.todo[0]):
        after = pickle.loads(pickle.dumps(state))
        rules.apply(after, kind, value)
        if kind == "place":
            del after.todo[: after.todo.index("check")]
        if after.todo and after.turn == state.turn:
            yield from endings(rules, after)
        else:
            yield after.cause


def position(name, rng):
    """The start of a turn, near one or more of the ways to lose."""

    def pile(*sizes):
        return "".join(sorted(rng.choices("RRG", k=rng.choice(sizes))))

    game = Game(name, box={"trail": [[0]] * 40}, by_hand=["die", "cards"], goal_tracking=False)
    state = game.state
    state.ocean = "R" * rng.choice((0, 0, 2, 5, 10))
    state.whale = rng.choice((0, 0, 3, 4, 5))
    if name != "light":
        state.land = [""] * 8 + [pile(0, 0, 1, 3) for _ in range(4)]
    if name != "streamlined":
        state.gear = rng.choice((0, 2, 2, 3))
        left = "12345"[len(state.ocean) // 3 :]
        state.tokens = [left] * 4
    if name not in ("streamlined", "light"):
        state.tokens = ["".join(sorted(rng.sample(left, rng.randint(1, 2)))), rng.choice(("", left)), "", ""]
        state.space = rng.choice((30, 33, 34, 36, 38))
        state.abilities = rng.choice(([], ["reuse"]))
        state.switches = {"last_reuse": rng.randrange(2)}
        state.goals = [rng.choice((10, 400))]
    return game


def check_top_lines(name):
    rng, met = random.Random(name), Counter()
    for _ in range(45):
        game = position(name, rng)
        state = game.state
        kind = thinking.nearest_danger(thinking.Forecast(state))[0]
        causes = set(endings(game.rules, state))
        worst = max(GRAVITY.get(cause, AT_SUMMIT if cause else NONE) for cause in causes)
        if causes <= set(GRAVITY) and "tokens" in causes and len("".join(state.tokens)) == 1:
            worst = WITHOUT_DIE if state.abilities or state.space + int(state.tokens[0]) >= 40 else SURE
        gravity, named = LINES.get(kind, (NONE, None))
        assert gravity >= worst, f"{kind} is the top line of a turn that can end in {causes}: {vars(state)}"
        if gravity in (BY_DIE, AT_SUMMIT) and named:
            assert named in causes, f"{kind} is a false alarm: {vars(state)}"
        met.update(causes)
    return set(met)


@pytest.mark.parametrize("name", GAMES)
def test_a_turn_that_can_be_lost_opens_with_its_worst_danger(name):
    ways_to_lose = {"light": {"whale", "gear"}, "streamlined": {"ocean", "whale", "unfinished"}}
    assert check_top_lines(name) >= {""} | ways_to_lose.get(name, set(GRAVITY))


@pytest.mark.parametrize("name", GAMES)
def test_a_planted_blindness_to_the_die_is_caught(name, monkeypatch):
    nearest = forecast.nearest_danger

    def blind(seen):
        danger = nearest(seen)
        return ("retire", "R", 1) if danger[0].startswith(("whale", "gear")) else danger

    monkeypatch.setattr(thinking, "nearest_danger", blind)
    with pytest.raises(AssertionError, match="retire is the top line"):
        check_top_lines(name)


@pytest.mark.parametrize(("abilities", "line"), [([], "reach"), (["reuse"], "last_tokens")])
def test_one_token_that_cannot_reach_the_summit_is_warned_of(abilities, line):
    table = at_table(Game(tokens=["2", "", "", ""], space=35, abilities=abilities))
    assert t("danger." + line) in table.page.title


@pytest.mark.parametrize(("line", "fields"), [("gear", {"gear": 3}), ("whale_could_fill", {"whale": 5})])
def test_a_track_one_short_comes_before_tokens_and_is_named_at_the_roll(line, fields):
    table = at_table(Game(land={"beach1": "R", "beach2": "R"}, ocean="RR", **fields))
    assert t("danger." + line) in table.page.title
    table = at_table(Game(land={"beach1": "R", "beach2": "R"}, **fields).do("token", "Y1").walk("D"))
    assert t("danger." + line) in table.text and t("danger.chance", 2) in table.text


def test_with_a_roll_for_each_diver_several_rolls_are_a_danger():
    game = Game(gear=1, switches={"roll_per_diver": 1})
    assert t("danger.gear") in at_table(game).page.title
    assert game.play("D D D").do("die", 6).do("die", 6).do("die", 6).state.cause == "gear"


def test_waiting_divers_are_shown_between_turns():
    assert "3/4" in at_table(Game(divers=3)).text and "3/4" not in at_table(Game()).text


@pytest.mark.parametrize("on_screen", [False, True])
def test_the_streamlined_game_shows_the_forbidden_colour(on_screen):
    game = Game("streamlined", on_screen=on_screen).do("hike", ["G", [0], False]).walk().do("check")
    table = at_table(game.finish_turn()).go_on()
    assert table.state.turn == 2 and ("●□★", t("stream.colour_but", "▲")) in table.page.foot


def test_with_everything_collected_the_streamlined_game_sends_players_to_the_summit():
    everything = {"built": dict.fromkeys("RGBY", 8), "solutions": [list(RING), []]}
    table = at_table(Game("streamlined", **everything))
    assert t("danger.summit_is_open") in table.page.title
    assert t("stream.all_found") in table.key("R").text
    assert t("stream.all_found") not in at_table(Game("streamlined")).key("R").text


def test_a_streamlined_defeat_says_that_it_is_one_and_why():
    game = Game("streamlined", built={"R": 8}).do("hike", ["R", [0], True]).walk()
    table = at_table(game)
    assert t("danger.summit_too_soon") in table.text
    said = table.key(".").go_on().text
    assert words("stream.lost") in said and t("stream.lost_because") in said
