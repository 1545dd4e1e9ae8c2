import itertools
import random

from support.positions import Game
from trashmate.games.travelers.rules import walk
from trashmate.games.travelers.rules.board import BEACHES
from trashmate.games.travelers.rules.goal_cards import RULEBOOK_CARDS, goals_ready, name_of
from trashmate.games.travelers.rules.variants.practice import RULES, opening_fields
from trashmate.storage.session import Session
from trashmate_tools.host.storage import MemoryStorage


def plain_choice(state, step, options, rng):
    """How a child might play after the tips: big tokens, clean beaches, and talk when there is time."""
    if step == "token":
        return max(options, key=lambda token: (min(token[1], "4"), rng.random()))
    if step == "place":
        region = walk.next_region(state)
        cubes = sorted(
            (task for task in options if task not in "TD"), key=lambda c: (len(c), state.ocean.count(c[0]))
        )
        talk = "T" in options and region not in BEACHES and (state.talkers[region] or not cubes)
        return "T" if talk else cubes[-1] if cubes else "T" if "T" in options else "D"
    if step == "full":
        return "keep" if "keep" in options else options[0]
    return rng.choice(BEACHES) if step == "art" else options[0]


def test_plain_play_can_win_with_any_number_of_players_and_can_lose():
    results = set()
    for players, seed in itertools.product(range(1, 5), range(20)):
        rng = random.Random(seed)
        session = Session(RULES, MemoryStorage())
        session.begin(RULES.start(players, opening_fields() | {"seed": seed}))
        state = session.state
        while state.todo:
            step = state.todo[0]
            if step in ("token", "goals") and (ready := goals_ready(state)):
                session.choose("claim", ready[0].name)
            else:
                session.choose(step, plain_choice(state, step, list(RULES.options(state)), rng))
        results.add((players, state.result))
    assert results > {(players, "won") for players in range(1, 5)}


def test_a_claimed_card_is_replaced_with_no_question_until_the_cards_run_out():
    game = Game("practice", **opening_fields())
    for _ in range(8):
        assert len(game.state.showing) == min(5, 8 - len(game.state.claimed))
        game.do("claim", game.state.showing[0])
    assert (game.state.showing, game.state.unrevealed, len(set(game.state.claimed))) == ([], 0, 8)


def test_no_made_up_card_has_the_name_of_a_real_one():
    assert not set(map(name_of, opening_fields()["box"]["goal_cards"])) & set(map(name_of, RULEBOOK_CARDS))


def test_without_tracking_the_score_counts_a_goal_as_soon_as_it_is_met():
    game = Game("practice", land={"city1": "G"}, artists="GGGG")
    assert ("goals", 1, 0) in game.state.score_lines()
    game.do("token", "G1").do("art", 8)
    assert ("goals", 1, 60) in game.state.score_lines()


def test_a_goal_that_scores_by_itself_counts_only_land_solutions():
    game = Game("practice", solutions=[[0, 1], []], monitoring=[1, 0], switches={"monitoring_counts": 1})
    assert ("goals", 1, 40) in game.state.score_lines()


def test_the_cubes_are_on_the_screen_and_my_box_is_not_taught():
    state = RULES.start(2, opening_fields())
    assert state.on_screen and not state.teaches_box
