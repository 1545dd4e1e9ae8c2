"""A record of 1 MB may hold 200,000 turns. Work is counted here, as time would depend on the machine."""

import cProfile
import io
import pstats
import sys

from trashmate_tools.records.games import replay_text


def light_game(turns):
    return replay_text("game light\nplayers 2\nsizes ocean=10 whale=6 gear=4\n" + "turn\n" * turns, "long")


def calls_and_size(turns):
    with cProfile.Profile() as profile:
        playback = light_game(turns)
    assert playback.state.turn == turns + 1
    return pstats.Stats(profile).total_calls, len("".join(playback.session.snapshot()[0]))


def test_a_late_turn_is_as_little_work_as_an_early_one():
    light_game(1001)  # The first replay also imports.
    (few, size), (more, _), (most, last_size) = map(calls_and_size, (1100, 1600, 2100))
    assert most - more <= 1.01 * (more - few) < 500 * 250
    assert last_size <= size + 5


def test_a_long_record_counts_its_turns_on_a_terminal(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    light_game(40)
    assert terminal.getvalue() == ""
    light_game(1001)
    assert "0/1001" in terminal.getvalue()
