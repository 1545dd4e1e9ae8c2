"""Each forecast, against what the rules then do."""

import copy
import itertools
import pickle
from collections import Counter

import pytest

from support.positions import NO_WASTE, Game
from support.random_play import new_session, play_out
from trashmate.games.travelers.rules import artists, rescue, sea, traveler, walk
from trashmate.games.travelers.rules.board import BEACHES, RING
from trashmate.games.travelers.rules.cubes import sort, without
from trashmate.games.travelers.rules.forecast import (
    DEPENDS,
    LOST,
    SAFE,
    Forecast,
    nearest_danger,
    strands_everyone,
)

DEFEATS = ("ocean", "whale", "gear", "tokens")


def copied(state):
    return pickle.loads(pickle.dumps(state))  # Several times quicker than deepcopy.


def endings(rules, state, face, use_bonus):
    """Every state in which this turn can end, with no ability used."""
    turn, step = state.turn, state.todo[0]
    if step == "bonus":
        cubes = [cube for cube in rules.options(state) if cube and cube[1] in BEACHES]
        options = [[], *cubes] if use_bonus else [[]]
    elif step in ("whale", "cleanup"):
        options = rules.options(state)
    else:
        options = [{"die": face, "events": NO_WASTE, "full": "later", "art": 0}.get(step, True)]
    for option in options:
        after = copied(state)
        rules.apply(after, step, option)
        if after.todo and after.turn == turn:
            yield from endings(rules, after, face, use_bonus)
        else:
            yield after


def what_happens(rules, state, face):
    if all(end.cause not in DEFEATS for end in endings(rules, state, face, False)):
        return SAFE
    return LOST if all(end.cause in DEFEATS for end in endings(rules, state, face, True)) else DEPENDS


def check_screens(name, games):
    for seed in range(games):
        session = new_session(name, seed)
        for kind, _ in play_out(session, seed):
            if kind == "check" and sea.rolls_due(session.state) < 2:
                yield session.rules, copied(session.state)


@pytest.mark.parametrize(("name", "games"), [("coop", 30), ("semi", 12), ("streamlined", 25)])
def test_the_verdict_on_each_face_is_what_then_happens(name, games):
    met = Counter()
    for rules, state in check_screens(name, games):
        verdicts = Forecast(state).verdicts()
        assert verdicts == [what_happens(rules, state, face + 1) for face in range(len(verdicts))]
        met.update(verdicts)
    assert met[SAFE] and met[LOST] and (met[DEPENDS] or name == "semi")


def test_what_reaches_the_sea_and_what_retires_is_what_then_happens():
    retired = 0
    for rules, state in check_screens("coop", 25):
        if not sea.rolls_due(state) and state.divers < 4:
            forecast = Forecast(state)
            for end in endings(rules, state, 0, False):
                assert end.ocean == sort(forecast.ocean)
                assert (end.cause if end.cause in DEFEATS else "") == forecast.cause
                if end.cause != "ocean":
                    assert [flip["numbers"] for flip in end.noted("flip")] == [forecast.retires] * bool(
                        forecast.retires
                    )
                    retired += bool(forecast.retires)
    assert retired


def test_a_forecast_does_not_depend_on_the_coming_roll_or_cards():
    for _, state in check_screens("coop", 3):
        verdicts = Forecast(state).verdicts()
        del state.seed, state.drawn, state.box["deck"]
        assert Forecast(state).verdicts() == verdicts


def test_with_a_roll_per_diver_only_a_first_roll_that_ends_the_game_is_called_lost():
    game = Game(gear=3, switches={"roll_per_diver": 1}).do("token", "R1").walk("D D")
    assert Forecast(game.state).verdicts() == [DEPENDS] * 4 + [LOST] * 2


def test_the_ngo_is_recalled_exactly_when_it_would_avert_the_defeat():
    met = set()
    for rules, state in check_screens("coop", 60):
        if (
            Forecast(state).cause
            and "ngo" in state.abilities
            and not sea.rolls_due(state)
            and state.divers < 4
        ):
            averted = False
            for region in range(12):
                helped = copied(state)
                rules.apply(helped, "ngo", region)
                averted |= what_happens(rules, helped, 0) == SAFE
            assert rescue.ngo_helps(Forecast(state)) == averted
            met.add(averted)
    assert met == {True, False}


@pytest.mark.parametrize(
    ("beach", "abilities", "reminder"),
    [
        ("beach4", ["skip", "reverse"], ""),
        ("beach3", ["skip", "reverse"], "skip"),
        ("beach1", ["skip", "reverse"], "reverse"),
        ("beach1", ["skip", "ngo"], "ngo"),
        ("beach1", ["skip"], ""),
    ],
)
def test_a_walk_ability_is_recalled_when_the_walk_cannot_reach_the_beach_without_it(
    beach, abilities, reminder
):
    game = Game(land={beach: "G"}, ocean="G" * 11, divers=6, abilities=abilities)
    game.do("token", "R1").do("start", [0, 1]).do("place", "T")
    assert rescue.walk_ability(Forecast(game.state)) == reminder


def farthest(game):
    """The best that any order of tokens can do, by trying them."""
    best = game.state.space
    for reuse in (False, True):
        trial = copied(game.state)
        if reuse and game.rules.refusal(trial, "ability", "reuse"):
            continue
        if reuse:
            game.rules.apply(trial, "ability", "reuse")
        for token in traveler.playable_tokens(trial)[-4:] if any(trial.tokens) else ():
            after = copy.copy(game)
            after.state = copied(trial)
            traveler.spend_token(after.state, token)
            best = max(best, farthest(after))
    return best


@pytest.mark.parametrize("abilities", [[], ["reuse"]])
@pytest.mark.parametrize("space", range(26, 36))
def test_the_summit_is_called_out_of_reach_exactly_when_it_is(space, abilities):
    game = Game(space=space, tokens=["3", "", "4", ""], abilities=abilities)
    warned = nearest_danger(Forecast(game.state))[0] == "reach"
    assert warned == (farthest(game) < 40)
    assert min(space + traveler.spaces_in_tokens(game.state), 40) == farthest(game)


def turn_openings(name, games):
    for seed in range(games):
        session = new_session(name, seed)
        seen = 0
        for _ in play_out(session, seed):
            state = session.state
            if state.turn > seen and state.todo[0] == state.TURN[0]:
                seen = state.turn
                yield session.rules, copied(state)


def after_the_flow(rules, state, stopped="", added=""):
    """The end of a turn in which nothing happens, except that these cubes leave or reach the beaches."""
    state = copied(state)
    left = "".join(state.land[8:])
    for colour in stopped:
        left = without(left, colour, 1)
    state.land[8:] = [left + added, "", "", ""]
    state.begin_move()
    state.todo = ["check" if "check" in state.TURN else "beaches", *state.todo[state.todo.index("flow") :]]
    return next(endings(rules, state, 0, False))


def flipped(state):
    return "".join(" ".join(flip["numbers"]) for flip in state.noted("flip"))


@pytest.mark.parametrize("name", ["coop", "streamlined"])
def test_the_nearest_danger_is_averted_by_stopping_that_many_cubes_and_no_fewer(name):
    met = Counter()
    # Random play seldom comes down to its last tokens.
    low = [
        Game(tokens=["12", "", "", ""], ocean="G" * ocean, land={"beach2": "G" * beach}, space=35)
        for ocean, beach in itertools.product((3, 5, 6), (0, 1, 3))
    ]
    for rules, state in [*turn_openings(name, 20), *((game.rules, game.state) for game in low)]:
        kind, cubes, number = nearest_danger(Forecast(state))
        met[kind] += 1
        end = after_the_flow(rules, state)
        one_fewer = [after_the_flow(rules, state, cubes.replace(colour, "", 1)) for colour in set(cubes)]
        if kind in ("ocean", "tokens"):
            assert end.cause == kind
            assert one_fewer and all(each.cause in DEFEATS for each in one_fewer)
            assert after_the_flow(rules, state, cubes).cause not in DEFEATS
        elif kind == "retire":
            assert one_fewer and all(str(number) in flipped(each) for each in one_fewer)
            assert all(int(each) < number for each in flipped(after_the_flow(rules, state, cubes)).split())
        elif kind == "last_tokens":
            assert end.cause in DEFEATS or len("".join(end.tokens)) <= 1
        elif kind != "reach":  # That defeat is sure, so it comes before any other.
            assert end.cause not in DEFEATS
            assert kind != "none" or not flipped(end)
    calm = "none" if name == "coop" else "summit_later"
    assert all(met[kind] for kind in ("ocean", "tokens", "last_tokens", calm)) and (
        met["retire"] or name != "coop"
    )


def test_in_the_light_game_that_many_more_cubes_do_the_harm_and_no_fewer():
    met = Counter()
    for rules, state in turn_openings("light", 30):
        kind, cubes, number = nearest_danger(Forecast(state))
        met[kind] += 1
        if kind in ("more_ocean", "more_retire"):
            ends = [after_the_flow(rules, state, added=added) for added in (cubes[1:], cubes)]
            assert (ends[0].cause, flipped(ends[0])) == ("", "")
            assert (
                ends[1].cause == "ocean"
                if kind == "more_ocean"
                else flipped(ends[1]) == state.tokens[0][0] == str(number)
            )
    assert met["more_ocean"] and met["more_retire"]


@pytest.mark.parametrize(("track", "face"), [("gear", 6), ("whale", 1)])
@pytest.mark.parametrize("held", range(4))
def test_gear_or_the_whale_is_the_danger_exactly_when_one_more_loses(track, face, held):
    game = Game(land={"beach1": "R"}, box={"whale": 4}, **{track: held})
    warned = nearest_danger(Forecast(game.state))[0].startswith(track)
    assert warned == (game.play("D").do("die", face).state.cause == track) == (held == 3)


def test_each_token_collects_what_its_preview_says():
    most = 0
    for rules, state in turn_openings("coop", 3):
        for token in traveler.playable_tokens(state):
            regions = state.box["trail"][traveler.landing(state, int(token[1])) - 1]
            after = copied(state)
            rules.apply(after, "token", token)
            taken = len("".join(state.land)) - len("".join(after.land))
            assert (after.regions, token[0] * taken) == (
                regions,
                artists.would_collect(state, token[0], regions),
            )
            most = max(most, taken)
    assert most > 2


@pytest.mark.parametrize("name", ["coop", "streamlined"])
def test_a_walk_is_said_to_strand_everyone_exactly_when_the_next_turn_has_nobody_free(name):
    met = set()
    for divers, tasks in itertools.product(range(3), itertools.product("TDR", repeat=2)):
        talkers = [int(region in RING[2 + divers // 2 :]) for region in range(12)]
        talkers[RING[1]] = int(divers < 2)
        game = Game(
            name, land={"city1": "R", "city2": "R"}, talkers=talkers, divers=divers * (name == "coop")
        )
        game.do("token", "Y1") if name == "coop" else game.do("hike", ["Y", [0], False])
        game.do("start", [0, 1])
        for task in (*tasks, "D", "D", "D"):
            if game.step == "place":
                game.do("place", task if task in game.options() else "D")
        foreseen = strands_everyone(game.state)
        met.add(foreseen)
        for end in endings(game.rules, game.state, 4, False):
            assert foreseen == (walk.free_volunteers(end) == 0)
    assert met == ({True, False} if name == "coop" else {False})


@pytest.mark.parametrize("tasks", ["", "D"])
@pytest.mark.parametrize("cubes", ["", "Y", "YY", "YYB", "YYBB"])
@pytest.mark.parametrize("built", ["RG", "RGB"])
@pytest.mark.parametrize("solutions", [9, 10])
def test_the_ngo_is_recalled_at_the_summit_only_when_it_turns_a_sure_defeat(tasks, cubes, built, solutions):
    def can_win(state):
        return any(end.result == "won" for face in (1, 6) for end in endings(game.rules, state, face, False))

    game = Game(
        "streamlined",
        land={"city1": cubes},
        artists="BBBBYYY",
        ocean="BY",
        built=dict.fromkeys(built, 8),
        solutions=[list(RING[:solutions]), []],
    )
    game.do("hike", ["R", [0], True]).walk(tasks)
    foreseen, sure_defeat = game.state.ngo_could_finish(), game.state.falls_short()
    assert not (sure_defeat and can_win(game.state))
    game.do("ngo", 0)
    assert foreseen == (sure_defeat and can_win(game.state))
