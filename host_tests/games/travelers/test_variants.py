"""Where the streamlined, semi-cooperative and Light games differ."""

import random
from functools import cache

from support.positions import Game, at
from trashmate.games.travelers.rules import walk
from trashmate.games.travelers.rules.board import RING
from trashmate.games.travelers.rules.variants import semi, streamlined


@cache
def brute_force(counts):
    """Try taking out every possible set."""
    sets = [((1,) * 10, 20)]
    for index in range(10):
        sets += [
            (tuple(size * (i == index) for i in range(10)), worth)
            for size, worth in ((1, 1), (2, 5), (3, 10))
        ]
    rests = [
        ([count - take for count, take in zip(counts, taken, strict=True)], worth) for taken, worth in sets
    ]
    return max(
        [worth + brute_force(tuple(sorted(rest))) for rest, worth in rests if min(rest) >= 0], default=0
    )


def test_the_best_split_equals_brute_force():
    rng = random.Random(5)
    for _ in range(400):
        counts = [rng.randint(rng.randint(0, 1), 3) if rng.random() < 0.9 else 1 for _ in RING]
        found = [region for region, count in zip(RING, counts, strict=True) for _ in range(count)]
        assert semi.best_split(found, 0) == brute_force(tuple(sorted(counts)))


def test_four_triples_and_six_singles_score_46():
    assert semi.best_split([*RING, *RING[:4], *RING[:4]], 0) == 46


def test_a_seat_owns_the_art_of_its_specialists_and_the_spare_has_no_owner():
    game = Game("semi", 3, built={"G": 8, "Y": 9}, endangered=[""] * 3, monitoring=[0, 0, 2])
    assert semi.standings(game.state) == [0, 25, 10]


def test_a_seat_that_withdraws_is_skipped_and_not_ranked():
    game = Game("semi", 3).do("withdraw", 1).play().finish_turn()
    assert (game.state.seat, semi.standings(game.state)[1]) == (2, None)
    assert game.do("withdraw", 2).state.seat == 0
    assert game.refusal("withdraw", 0) == "refusal.withdraw"


def test_semi_has_no_solution_bonus():
    game = Game("semi", land={"city3": "R"}, solutions=[[1, 2, 3, 4], []], talkers=[1] + [0] * 11)
    assert game.play("T").step == "events"


def hike(game, tasks="", colour="R"):
    return game.do("hike", [colour, [at("city1")], False]).walk(tasks).do("check")


def test_streamlined_forbids_last_turns_colour():
    assert hike(Game("streamlined")).finish_turn().refusal("hike", ["R", [0], False]) == "refusal.covered"


def test_streamlined_ngo_works_only_where_he_stands():
    game = Game("streamlined").do("hike", ["R", [0, 1], False])
    assert [region for region in range(12) if not game.refusal("ngo", region)] == [0, 1]


def test_the_streamlined_whale_eats_one_cube_and_divers_do_not_wait():
    game = hike(Game("streamlined", land={"beach2": "GGB"}), "D D").do("die", 2).do("whale", "B")
    assert (game.land("beach2"), game.state.whale, walk.free_volunteers(game.state)) == ("GG", 1, 12)


def test_the_bag_is_refilled_from_the_supply_when_it_is_empty():
    game = hike(Game("streamlined", bag=[2, 0, 0, 0], supply=[0, 20, 0, 0]))
    game.state.by_hand = []
    drawn = game.rules.chance(game.state)
    assert drawn == ["RRG", "GGG", "GGG", "GGG"]
    assert (game.do("events", drawn).state.bag, game.state.supply) == ([0, 10, 0, 0], [0] * 4)


def test_the_bag_starts_with_the_172_unused_cubes():
    game = Game("streamlined", land=dict.fromkeys(("city1", "city2", "city3", "city4"), "RRGGBBY"))
    assert sum(game.state.bag) == 172


def test_arriving_without_everything_loses_the_streamlined_game():
    game = Game("streamlined", built=dict.fromkeys("RGBY", 8), solutions=[list(RING[1:]), []])
    game.do("hike", ["R", [at("mountain2")], True]).walk(start="city1").do("check")
    assert (streamlined.missing(game.state), game.state.cause) == ((0, 1), "unfinished")


def test_the_light_game_says_which_tokens_retire_only_once():
    game = Game("light", ocean="RR").do("cube", "R").do("beaches")
    assert [flip["numbers"] for flip in game.state.noted("flip")] == [["1"]]
    assert not game.do("cube", "R").do("beaches").state.noted("flip")
