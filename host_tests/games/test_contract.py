"""What every game promises, under seeded random play."""

import contextlib
import json
import random

import pytest

from support.random_play import new_session, play_out
from trashmate.engine.rules import Illegal
from trashmate.games.catalogue import GAMES
from trashmate.storage import undo
from trashmate.storage.session import Session
from trashmate.storage.turns import TURNS_KEPT

each_game = pytest.mark.parametrize("name", GAMES)


def reopened(session):
    session.touch()
    session.save()
    return Session(session.rules, session.slots.storage)


def play_of(state):
    """Undo lays the table out afresh, so it changes how many instructions count as told."""
    return json.dumps(vars(state) | {"told": 0}, sort_keys=True)


def undo_all(session, passed, rng):
    """Each undo must reach a position before the last. Returns why no more can be undone."""
    while True:
        try:
            undo.undo(session, whole_turn=rng.random() < 0.2)
        except Illegal as error:
            return error.args[0]
        del passed[len(passed) - 1 - passed[::-1].index(play_of(session.state)) :]


@each_game
@pytest.mark.parametrize("fixes", [False, True])
def test_every_game_ends_and_no_legal_choice_raises(name, fixes):
    for seed in range(25):
        session = new_session(name, seed, varied=fixes)
        for _ in play_out(session, seed, fixes):
            assert session.state.result == "playing"
        assert session.state.result in ("won", "lost")


@each_game
def test_the_state_is_plain_data_that_resumes_as_it_was(name):
    session = new_session(name, 3, varied=True)
    for _ in play_out(session, 3, True):
        assert json.loads(json.dumps(vars(session.state))) == vars(session.state)
        assert vars(reopened(session).state) == vars(session.state)


@pytest.mark.parametrize("name", ["coop", "semi", "practice", "streamlined"])
def test_cubes_are_conserved(name):
    def count(state):
        held = "".join([*state.land, *state.backpacks, state.ocean, state.artists, state.collected])
        return len(held) + state.whale + sum(state.supply)

    for seed in range(25):
        session = new_session(name, seed)
        if name == "streamlined":
            session.state.by_hand = []  # only the device's own draws are bound by the bag
        added, drawn = 28, 0
        for _ in play_out(session, seed):
            state = session.state
            if state.drawn > drawn:
                drawn = state.drawn
                added += sum(len("".join(add["piles"])) for add in state.noted("add"))
            assert count(state) == (200 - sum(state.bag) if name == "streamlined" else added)


@each_game
def test_undo_passes_back_through_the_same_positions_to_the_start(name):
    for seed in range(4):
        session = new_session(name, seed, varied=True)
        passed = []
        for kind, value in play_out(session, seed, True, 400):
            if session.state.turn == TURNS_KEPT - 1:
                break
            if session.state.turn and not (kind == "fix" and value[0] in session.rules.kept):
                passed.append(play_of(session.state))
        session = reopened(session)
        assert undo_all(session, passed, random.Random(seed)) == "undoing.at_start"
        assert (passed, session.state.turn) == ([], 1)


@pytest.mark.parametrize(
    ("name", "turn"),
    [
        ("light", [("goal", 5), ("beaches", True)]),
        ("pandas", [("act", "roll"), ("die", "can"), ("act", "stop"), ("resolve", ["done"])]),
    ],
)
def test_in_a_long_game_undo_passes_through_every_kept_turn_and_then_says_why_it_stops(name, turn):
    session = new_session(name, 0)
    session.fix(["by_hand", ["die", "cards"]])
    passed = []
    for kind, value in turn * 60:
        passed.append(play_of(session.state))
        session.choose(kind, value)
    session = reopened(session)
    assert undo_all(session, passed, random.Random(0)) == "undoing.too_far_back"
    assert session.state.turn == 61 - (TURNS_KEPT - 1)
    assert len(passed) == (session.state.turn - 1) * len(turn)


@each_game
def test_redo_passes_forward_through_the_places_that_undo_stopped_at(name):
    for seed in range(3):
        session = new_session(name, seed, varied=True)
        for _ in play_out(session, seed, True, 80):
            pass
        places = []
        with contextlib.suppress(Illegal):
            for step in range(8):
                here = play_of(session.state)
                undo.undo(session, whole_turn=step % 3 == 1)
                places.append(here)
        assert places
        while places:
            session = reopened(session)
            undo.redo(session)
            assert play_of(session.state) == places.pop()
        assert not undo.can_redo(session)
