"""A save is made in short pieces, because a Pico's heap may have no gap as long as the goal cards' text."""

import json

import pytest

from trashmate.storage import chunked_json
from trashmate.storage.chunked_json import decode, encode

CARDS = [f"card{number} 40 music=3 movies=3 bag=3 activism=3" for number in range(20)]
RESULTS = [{"game": "coop", "seed": seed, "seats": "owl,fox", "scores": [340]} for seed in range(10)]
BOX = {"whale": 6, "trail": [[1, 2]] * 80, "goal_cards": CARDS, "deck": [], "results": RESULTS}
CHOICES = [["token", "R1", 0], ["fix", ["box", "goal_cards", CARDS], 2], ["fix", ["box", "a", CARDS], 2]]


@pytest.mark.parametrize("per_piece", [1, 2])
@pytest.mark.parametrize("value", [BOX, {"goal_cards": CARDS}, CHOICES, CHOICES[1:2], {}, []])
def test_a_long_list_is_never_turned_into_one_text_and_reads_back_whole(value, per_piece, monkeypatch):
    made = []

    def dumps(*arguments, real=json.dumps, **options):
        made.append(real(*arguments, **options))
        return made[-1]

    monkeypatch.setattr(chunked_json.json, "dumps", dumps)
    pieces = encode(value, per_piece)
    assert max(map(len, made + pieces)) <= 300
    assert decode(pieces) == json.loads("".join(pieces)) == value
