"""The sixteen numbered examples of the rulebook."""

from support.positions import Game, at
from trashmate.games.travelers.rules import walk


def test_01_the_traveler_moves_two_and_takes_all_the_yellow():
    game = Game(land={"city1": "RYY"}).do("token", "Y2")
    assert (game.state.space, game.land("city1"), game.state.artists) == (2, "R", "YY")
    assert game.state.tokens[3] == "1345"


def test_02_a_volunteer_is_sent_to_discuss_a_solution():
    game = Game().do("token", "Y1").walk("T")
    assert game.state.talkers[at("city1")] == 1


def test_03_collected_cubes_go_into_the_backpacks():
    game = Game(land={"city1": "R", "city2": "R", "city3": "Y", "city4": "B"}).play("R R Y B")
    assert game.state.backpacks == ["RRBY", ""]


def test_04_a_second_talker_takes_one_of_the_three_tokens():
    game = Game().play("T").finish_turn().play("T", "G1")
    assert walk.solutions_left(game.state, at("city1")) == 2


def test_05_the_whale_eats_the_commonest_colour_that_volunteers_left():
    game = Game(land={"beach1": "RRGG"}, space=33).do("token", "Y1").walk("G D").do("check").do("die", 1)
    assert (game.state.whale, game.land("beach1")) == (2, "G")


def test_06_a_six_adds_one_fishing_gear():
    assert Game().play("D").do("die", 6).state.gear == 1


def test_07_all_trash_flows_one_step_down():
    land = {"beach1": "Y", "mountain2": "RY", "forest4": "RG", "city3": "GB", "city1": "B"}
    game = Game(land=land).play()
    assert game.state.ocean == "Y"
    assert game.state.land == ["", "", "", "", "B", "", "GB", "", "", "RY", "", "RG"]


def test_08_four_cards_fill_the_cities_from_the_left():
    game = Game().play().do("events", ["RRYY", "GGR", "GBBB", "YY"])
    assert game.state.land[:4] == ["RRYY", "RGG", "GBBB", "YY"]


def test_09_a_lone_talker_waits_and_is_laid_down():
    game = Game().play("T").finish_turn()
    assert walk.free_volunteers(game.state) == 11
    assert [lay["count"] for lay in game.state.noted("lay")] == [1]


def test_10_two_green_cubes_finish_the_art_piece():
    game = Game(land={"city1": "GG"}, artists="GGG").do("token", "G1").do("art", at("beach2"))
    assert (game.state.built, game.state.artists) == ({"G": at("beach2")}, "")


def test_11_an_enlisted_specialist_takes_two_on_a_later_turn():
    game = Game(land={"city1": "R"}, backpacks=["RRR", ""]).play("R").do("full", "enlist")
    game.finish_turn(["RR", "", "", ""]).play("RR", "G1")
    assert game.state.backpacks == ["", "RR"]


def test_12_a_full_blue_backpack_rescues_the_dolphin_to_keep_or_release():
    game = Game(land={"city1": "B"}, backpacks=["BBB", ""]).play("B")
    assert game.options() == ["keep", "release", "later"]
    assert game.do("full", "keep").state.saved == ["B", ""]


def test_13_a_solution_frees_both_talkers():
    game = Game(talkers=[1] + [0] * 11).play("T")
    assert game.state.solutions == [[at("city1")], []]
    assert walk.free_volunteers(game.state) == 12


def test_14_one_goal_can_follow_another_and_solutions_are_not_spent():
    game = Game(solutions=[[0, 0, 1, 1, 2, 2, 2], []]).play().do("goal", 40).do("goal", 15)
    assert (game.state.goals, len(game.state.solutions[0])) == ([40, 15], 7)


def test_15_four_divers_lift_a_green_cube_and_earn_a_monitoring_token():
    game = Game(ocean="RGG", divers=3).play("D").do("die", 1).do("cleanup", "G")
    assert (game.state.ocean, game.state.artists, game.state.monitoring) == ("RG", "G", [1, 0])
    assert walk.free_volunteers(game.state) == 12


def test_16_the_final_score_is_265_and_wins():
    game = Game(
        players=4,
        space=39,
        goals=[15, 15, 15, 15, 10, 10, 10, 30, 40],
        saved=["RG", "RB", "GY", "B"],
        endangered=["BY", "GY", "RB", "RGY"],
        built={"R": at("beach1")},
    )
    game.do("token", "Y1").walk(start="city1").do("check").do("goals")
    assert [points for _, _, points in game.state.score_lines()] == [100, 160, 25, 70, -90]
    assert (game.state.scores, game.state.result) == ([265], "won")
