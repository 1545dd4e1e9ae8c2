"""The Light game's score, sizes that are asked late, catching up, and cubes on the screen."""

import pytest

from support.positions import Game
from support.random_play import new_session, play_out
from trashmate.engine.json_data import clone
from trashmate.games.travelers.rules import awareness
from trashmate.games.travelers.rules.sizes import unknown_size
from trashmate_tools.records import games


def running_score(game):
    return awareness.total(game.state.score_lines())


@pytest.mark.parametrize(
    ("kind", "value", "gain"),
    [("goal", 15, 15), ("piece", True, 25), ("animal", "keep", 20), ("animal", "release", 10)],
)
def test_the_light_score_rises_as_things_happen(kind, value, gain):
    game = Game("light", 3)
    assert running_score(game) == 100 - 120
    assert running_score(game.do(kind, value)) == 100 - 120 + gain
    assert game.state.noted("scored")[0]["points"] == gain


@pytest.mark.parametrize("keyed_in_play", [0, 8, 17])
def test_example_16_scores_265_in_the_light_game_whenever_it_is_keyed(keyed_in_play):
    scored = [("goal", points) for points in (15, 15, 15, 15, 10, 10, 10, 30, 40)]
    scored += [("animal", "keep")] * 7 + [("piece", True)]
    game = Game("light", 4)
    for choice in scored[:keyed_in_play]:
        game.do(*choice).do("beaches")
    game.do("arrive")
    for choice in scored[keyed_in_play:]:
        game.do(*choice)
    game.do("tally", game.state.running_tally())
    assert (game.state.tally, game.state.scores, game.state.result) == ([160, 1, 7, 9], [265], "won")


def test_a_light_meal_and_the_beaches_give_the_same_result_in_either_order():
    early = Game("light").do("dive").do("die", 1).do("meal", 2).do("cube", "R")
    late = (
        Game("light").do("cube", "R").do("cube", "R").do("cube", "R").do("dive").do("die", 1).do("meal", "RR")
    )
    for game in (early, late):
        assert (game.do("beaches").state.ocean, game.state.whale) == ("R", 2)


UNKNOWN = {"whale": 0, "art": [0] * 4, "backpack": [0] * 3}


def asked(game):
    return game.step == "size" and unknown_size(game.state)


def test_only_the_ocean_is_asked_before_the_first_turn():
    game = Game("light", box=UNKNOWN | {"ocean": [0] * 4})
    assert asked(game) == "ocean"
    assert game.do("size", [10] * 4).step == "beaches"


def test_a_turn_that_needs_no_size_asks_for_none():
    assert Game(box=UNKNOWN).play("T").finish_turn().step == "token"


def test_the_art_size_is_asked_with_the_artists_first_cubes_which_may_fill_it():
    game = Game(land={"city1": "YYY"}, box=UNKNOWN).do("token", "Y1")
    assert asked(game) == "art"
    assert game.do("size", [3] * 4).step == "art"


@pytest.mark.parametrize(
    ("players", "sizes"), [(1, [7, 0, 0]), (2, [0, 7, 0]), (3, [0, 0, 7]), (4, [0, 0, 7])]
)
def test_the_sizes_that_a_walk_needs_are_asked_before_its_check(players, sizes):
    game = Game(players=players, land={"city1": "R"}, box=UNKNOWN).do("token", "Y1").do("start", [0, 1])
    for task in "R" + "D" * 11:
        game.do("place", task)
    assert asked(game) == "whale"
    assert asked(game.do("size", 5)) == "backpack"
    assert (game.do("size", 7).step, game.state.box["backpack"], game.state.box["whale"]) == (
        "check",
        sizes,
        5,
    )


@pytest.mark.parametrize(
    ("fix", "track"),
    [(["whale", 1], "whale"), (["artists", "R"], "art"), (["backpacks", 1, "R"], "backpack")],
)
def test_a_fix_that_puts_cubes_on_a_track_asks_for_its_size(fix, track):
    assert asked(Game(box=UNKNOWN).do("fix", fix)) == track


def test_the_light_game_asks_for_the_whale_at_the_first_dive():
    game = Game("light", box=UNKNOWN).do("cube", "R").do("beaches")
    assert asked(game.do("dive")) == "whale"


def play_again(session, seed, fields, known=None):
    """Play a random game, and make its choices in a second one that starts with other fields."""
    twin = session.restore(session.snapshot())
    vars(twin).update(fields)
    for _ in play_out(session, seed):
        pass
    text = "\n".join(games.format_of(session.name).export(session))
    for turn in games.replay_text(text, "export").turns:
        for kind, value in turn.choices:
            while twin.todo[0] == "size":
                track = unknown_size(twin)
                size = known[twin.variant.side + track]
                session.rules.apply(twin, "size", size[0] if track == "backpack" else size)
            session.rules.apply(twin, kind, value)
    position = games.format_of(session.name).position
    return position(session.state), position(twin)


@pytest.mark.parametrize("name", ["coop", "semi", "streamlined", "light"])
def test_a_game_ends_the_same_when_its_sizes_are_asked_late(name):
    for seed in range(8):
        session = new_session(name, seed)
        box, side = session.state.box, session.state.variant.side
        unknown = {side + track: size for track, size in UNKNOWN.items() if side + track in box}
        first, second = play_again(session, seed, {"box": clone(box | unknown)}, box)
        assert first == second


@pytest.mark.parametrize("name", ["coop", "semi", "streamlined"])
def test_a_game_ends_the_same_with_its_cubes_on_the_screen(name):
    for seed in range(8):
        first, second = play_again(new_session(name, seed), seed, {"on_screen": True})
        assert first == second


def test_with_cubes_on_the_screen_only_a_warning_stops_at_the_check():
    def passed(**fields):
        game = Game(on_screen=True, **fields).do("token", "Y1").walk("T")
        return game.rules.chance(game.state)

    assert passed() is True
    assert passed(land={"beach1": "R"}, ocean="R" * 11) is None


@pytest.mark.parametrize(("on_screen", "work"), [(True, "put_away"), (False, "lay_out")])
def test_moving_the_cubes_tells_players_to_clear_or_lay_out_the_table(on_screen, work):
    state = Game(on_screen=not on_screen).do("fix", ["on_screen", on_screen]).state
    assert [each["kind"] for each in state.pending()] == [work]


def test_catching_up_takes_the_real_roll_and_cards_and_gives_no_instruction_for_one_turn():
    game = Game(land={"city1": "Y", "beach1": "GG"}, by_hand=[]).do("catchup").do("token", "Y1").walk("D")
    answers = {"die": 1, "events": ["RR", "GG", "BB", "YY"]}
    while game.state.turn == 1:
        assert not game.state.instructions_pending()
        assert (game.rules.chance(game.state) is None) == (game.step in answers)
        game.do(game.step, answers.get(game.step, True))
    assert (game.state.whale, game.land("city1"), [each["kind"] for each in game.state.pending()]) == (
        2,
        "RR",
        ["after_catch_up"],
    )
    game.play("D", "Y2")
    assert game.rules.chance(game.state) in range(1, 7) and game.state.instructions_pending()


def test_catching_up_needs_a_turn_that_has_not_begun_and_cubes_on_the_table():
    assert Game().do("token", "Y1").refusal("catchup", True) == "refusal.turn_begun"
    assert Game(on_screen=True).refusal("catchup", True) == "refusal.catch_up"


@pytest.mark.parametrize(
    ("track", "nearly", "full"), [("ocean", "R" * 11, "R" * 12), ("whale", 5, 6), ("gear", 3, 4)]
)
def test_a_game_can_be_declared_lost_only_once_a_fix_has_filled_a_track(track, nearly, full):
    game = Game().do("fix", [track, nearly])
    assert game.refusal("lose", True) == "refusal.not_full"
    assert game.do("fix", [track, full]).do("lose").state.cause == track


def test_the_position_names_the_winning_seats_only_where_seats_score():
    def finished(name, **fields):
        game = Game(name, 3, space=39, **fields).do("token", "R1").walk("", "city1").do("check")
        return games.position(game.do("goals") if game.step else game)

    assert finished("semi", saved=["R", "", "R"])["winners"] == [1, 3]
    assert finished("semi", saved=["RG", "R", ""], withdrawn=[0])["winners"] == [2]
    assert "winners" not in finished("coop")
    assert "winners" not in games.position(Game("semi"))
