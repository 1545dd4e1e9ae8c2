"""The readings of docs/rules.md that the records and examples leave out."""

import pytest

from support.positions import Game, at
from trashmate.engine.json_data import clone
from trashmate.engine.rules import Illegal
from trashmate.games.travelers.rules import deck, walk
from trashmate_tools.records.games import rules_of


def regions_walked(game):
    return [region for region, _ in game.state.placed]


def test_on_a_bridge_he_takes_from_both_sides_and_the_walk_starts_on_either():
    game = Game(land={"city1": "RG", "city2": "RR"}).do("token", "R4")
    assert game.state.artists == "RRR"
    assert {region for region, _ in game.options()} == {at("city1"), at("city2")}


def test_from_a_bridge_to_a_mountain_the_walk_starts_anywhere_on_the_ring():
    game = Game(box={"trail": [[at("forest1"), at("mountain2")]] * 9}).do("token", "R1")
    assert len(game.options()) == 20


def test_an_illegal_choice_changes_nothing():
    game = Game().do("token", "R1").do("start", [0, 1])
    before = clone(vars(game.state))
    with pytest.raises(Illegal, match="refusal.cube"):
        game.do("place", "R")
    assert vars(game.state) == before


@pytest.mark.parametrize(
    ("enlisted", "tasks", "task", "reason"),
    [
        ("", "R R R", "R", "refusal.collectors"),
        ("R", "R R R", "R", ""),
        ("R", "R RR R R", "R", "refusal.collectors"),
        ("", "", "RR", "refusal.specialist"),
        ("R", "RR", "RR", "refusal.specialist"),
    ],
)
def test_each_colour_has_three_collectors_and_one_specialist(enlisted, tasks, task, reason):
    game = Game(enlisted=enlisted).do("token", "Y1").do("start", [0, 1])
    game.state.land = ["RR"] * 12
    for earlier in tasks.split():
        game.do("place", earlier)
    assert game.refusal("place", task) == reason


def test_nobody_talks_where_two_do_or_where_the_tokens_are_gone():
    game = Game(talkers=[2] + [0] * 11, solutions=[[1, 1], [1]]).do("token", "Y1").do("start", [0, 1])
    assert game.refusal("place", "T") == "refusal.talkers"
    assert game.do("place", "D").refusal("place", "T") == "refusal.solutions"


def test_with_nobody_free_there_is_no_walk():
    assert Game(divers=3, talkers=[1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0]).do("token", "Y1").step == "check"


@pytest.mark.parametrize(
    ("tasks", "regions"),
    [
        ("skip D D", [1, 2]),
        ("D D reverse D D", [0, 1, 0, 4]),
        ("D D reverse skip D", [0, 1, 4]),
        ("D D skip reverse D", [0, 1, 4]),
    ],
)
def test_skip_it_and_change_the_route(tasks, regions):
    assert regions_walked(Game().do("token", "Y1").walk(tasks)) == regions


def test_the_route_cannot_change_before_the_first_volunteer():
    game = Game().do("token", "Y1").do("start", [0, 1])
    assert game.refusal("ability", "reverse") == "refusal.first_volunteer"


def test_go_back_cannot_end_below_space_one():
    game = Game(space=3).do("ability", "back")
    assert game.refusal("token", "R3") == "refusal.off_trail"
    assert game.do("token", "R2").state.space == 1
    assert Game(space=1).refusal("ability", "back") == "refusal.token_fits"


def test_reuse_plays_a_spent_token_which_stays_spent():
    game = Game(tokens=["2345", "12345", "12345", "12345"]).do("ability", "reuse")
    assert game.options() == ["R1"]
    assert game.do("token", "R1").state.tokens[0] == "2345"
    assert game.refusal("ability", "reuse") == "refusal.used"


def test_the_ngo_leaves_claimed_cubes_and_can_follow_the_die_but_not_the_flow():
    game = Game(land={"city1": "RRG"}).play("R D").do("die", 5)
    late = Game().play()
    assert late.refusal("ngo", 0) == "refusal.not_now"
    game.do("ngo", at("city1"))
    assert (game.state.artists, game.state.backpacks[0]) == ("RG", "R")


def test_cubes_for_a_built_piece_go_to_the_supply():
    game = Game(land={"city1": "GG"}, built={"G": 8}).do("token", "G1")
    assert (game.state.artists, game.state.supply) == ("", [0, 2, 0, 0])


def test_art_removes_one_cube_of_those_that_enter():
    game = Game(land={"forest1": "GGB"}, built={"G": at("beach1")}).play()
    assert game.land("beach1") == "GB"


def test_one_colour_never_gives_both_a_specialist_and_a_rescue():
    game = Game(backpacks=["R" * 9, ""]).play()
    assert game.do("full", "release").options() == ["keep", "release", "later"]
    game = Game(backpacks=["R" * 9, ""]).play().do("full", "enlist")
    assert (game.step, game.state.backpacks[0]) == ("events", "RRRR")


def test_the_spare_specialist_of_three_players_is_open_to_all():
    assert "enlist" in Game(players=3, backpacks=["YYYY", "", ""]).play().options()
    assert "enlist" not in Game(players=3, backpacks=["GGGG", "", ""]).play().options()


def test_release_needs_a_spare_animal():
    assert Game(backpacks=["BBBB", ""], spares="RGY").play().options() == ["keep", "later"]


def test_there_are_only_three_monitoring_tokens():
    game = Game(divers=4, monitoring=[1, 2], ocean="R").play().do("cleanup", "B")
    assert (game.state.monitoring, game.state.divers, game.state.ocean) == ([1, 2], 0, "R")


def test_a_font_goal_spends_ten_cubes_from_any_backpacks():
    game = Game(backpacks=["R" * 7, "R" * 4 + "G"])
    assert game.refusal("font", ["R", [5, 5]]) == "refusal.font"
    game.do("font", ["R", [6, 4]])
    assert (game.state.backpacks, game.state.goals) == (["R", "G"], [15])


def test_a_defeat_by_the_die_on_the_last_turn_has_no_score():
    game = Game(space=39, gear=3).do("token", "R1").walk("D", "city1").do("check").do("die", 6)
    assert (game.state.result, game.state.cause, game.state.scores) == ("lost", "gear", [])


@pytest.mark.parametrize(("goals", "result"), [(320, "won"), (315, "lost")])
def test_meeting_the_target_exactly_wins(goals, result):
    game = Game(space=39, goals=[goals]).do("token", "R1").walk("", "city1").do("check").do("goals")
    assert game.state.result == result


def test_each_ocean_track_has_its_own_size():
    game = Game(land={"beach1": "G"}, ocean="R" * 10 + "G" * 9, box={"ocean": [12, 10, 12, 12]}).play()
    assert game.state.cause == "ocean"


@pytest.mark.parametrize(("easier", "on_beaches"), [(False, 2), (True, 1)])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_device_deals_seven_of_each_colour_and_the_specialists(players, easier, on_beaches):
    rules = rules_of("coop")
    state = rules.start(players, {"box": Game().state.box, "easier": easier, "seed": players})
    while not state.turn:
        rules.apply(state, state.todo[0], rules.chance(state))
    assert list(map(len, state.land)) == [3] * 4 + [2] * 4 + [on_beaches] * 4
    assert max(map("".join(state.land).count, "RGBY")) <= 7
    assert list(map(len, state.specialists)) == [[4], [2, 2], [1, 1, 1], [1, 1, 1, 1]][players - 1]
    assert walk.free_volunteers(state) == 12


def test_the_deck_gives_each_card_once_before_it_is_reshuffled():
    first, second = ([deck.draw_four([], 7, start + n) for n in range(0, 28, 4)] for start in (0, 28))
    assert sorted(sum(first, [])) == sorted(sum(second, [])) == sorted(deck.STAND_IN.split())
    assert first != second
