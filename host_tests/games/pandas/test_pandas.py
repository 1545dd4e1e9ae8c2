import pytest

from support.positions import Game
from support.tables import at_table
from trashmate.games.pandas.pages.words import ALL_CARDS
from trashmate.games.pandas.rules import TOKENS
from trashmate.games.pandas.scoring import CARDS, score_majority
from trashmate.ui.text import t
from trashmate_tools.driver.on_device.recorded_chance import recorded_chance
from trashmate_tools.driver.player import stored_game
from trashmate_tools.driver.table import Table


def rolled(*faces, **fields):
    game = Game("pandas", 3, **fields)
    for face in faces:
        game.do("act", "roll").do("die", face)
    return game


def test_a_bust_is_provisional_and_loses_the_tokens():
    game = rolled("can", "tree", "can")
    assert game.options() == ["bust", "nanners", "blammo"]
    assert (game.do("act", "bust").state.seat, game.state.taken) == (1, [])


def test_nanners_cancels_the_bust_and_lets_the_player_stop_or_roll():
    game = rolled("can", "can").do("act", "nanners")
    assert (game.options(), game.state.taken) == (["roll", "stop"], ["can"])


@pytest.mark.parametrize(("second", "taken"), [("can", ["can", "mask"]), ("tree", ["can", "mask"])])
def test_blammo_rerolls_a_bust_or_a_good_roll(second, taken):
    assert rolled("can", second).do("act", "blammo").do("die", "mask").state.taken == taken


def test_yum_yum_forces_another_roll_until_a_token_is_used():
    game = rolled("can").do("act", "stop").do("resolve", ["yumyum"]).do("die", "can")
    assert game.state.bust
    assert ["yumyum"] not in rolled("can").do("act", "stop").do("resolve", ["pie", "can"]).options()


def test_recycle_becomes_a_token_not_taken_and_pie_doubles_one():
    game = rolled("can", "recycle").do("act", "stop")
    assert game.refusal("resolve", ["recycle", "can"])
    assert game.do("resolve", ["recycle", "tree"]).do("resolve", ["pie", "tree"]).state.resolving == [
        "can",
        "tree",
        "tree",
    ]


@pytest.mark.parametrize(("reading", "seat"), [(0, 0), (1, 1)])
def test_all_six_tokens_earn_an_extra_turn_unless_switched_off(reading, seat):
    game = rolled(*TOKENS, switches={"no_extra_turn": reading}).do("act", "stop").do("resolve", ["done"])
    assert (game.state.seat, game.state.extra) == (seat, not reading)


def test_the_extra_turn_ends_at_three_tokens():
    assert "roll" not in rolled(*TOKENS[:3], extra=True).options()


@pytest.mark.parametrize(
    ("counts", "skip_places", "points"),
    [
        ([3, 2, 1, 0], 0, [5, 3, 1, 0]),
        ([4, 3, 2, 1], 0, [5, 3, 1, 0]),
        ([2, 2, 1, 0], 0, [4, 4, 3, 0]),
        ([2, 2, 1, 0], 1, [4, 4, 1, 0]),
        ([3, 2, 1, 1], 0, [5, 3, 0, 0]),
        ([0, 0], 0, [0, 0]),
    ],
)
def test_places_and_ties(counts, skip_places, points):
    assert score_majority(counts, [5, 3, 1], skip_places) == points


def test_rolling_again_is_one_press_and_shows_the_exact_risk():
    game = Game("pandas", 3, by_hand=[])
    table = Table(stored_game("pandas", game.state), recorded_chance({"die": list(TOKENS)}))
    assert t("pandas.hand", t("app.player", 3), 5) in str(table.page)
    for taken in range(1, 6):
        table.choose(t("pandas.key_roll"))
        assert t("pandas.in_6", taken) in str(table.page)
    assert len(table.presses) == 5


def test_all_eight_cards_have_a_reference():
    table = at_table(Game("pandas")).menu("pandas.cards")
    assert len(ALL_CARDS) == 8
    for card in ALL_CARDS:
        table.pick("cards." + card)
        assert table.page.name == "pandas_card" and t(f"cards.{card}_is") in table.text
        table.key(".")


def counted(*stashes, **fields):
    game = Game("pandas", len(stashes), **fields).do("empty")
    for stash in stashes:
        game.do("stash", [stash.get(card, 0) for card in CARDS])
    return game.state


def test_corrected_points_count():
    table = (
        at_table(Game("pandas")).menu("game_menu.fix", "stashing.points", "box.shiny", "part.first").number(5)
    )
    table.leave_fix().pick("pandas.key_empty").key("1. 3.")
    assert table.state.scores == [5, 5]


@pytest.mark.parametrize(
    ("stashes", "winners"),
    [
        ([{"nanners": 1}, {"shiny": 1, "yumyum": 1}], [1]),
        ([{"nanners": 9}, {"shiny": 1, "yumyum": 1}], [1]),
        ([{"nanners": 1, "blammo": 1}, {"feesh": 2, "shiny": 1}], [1]),
        ([{"pie": 2}, {"pie": 2}], [0, 1]),
        ([{"pie": 2}, {"pie": 2}, {"shiny": 5, "blammo": 1}], [0, 1]),
    ],
    ids=["most kinds", "kinds before cards", "then most cards", "still tied", "only among the tied"],
)
def test_a_tie_on_points_goes_to_the_most_kinds_and_then_the_most_cards(stashes, winners):
    state = counted(*stashes)
    assert (state.scores[0], state.winners()) == (state.scores[1], winners)
    assert counted(*stashes, switches={"shared_win": 1}).winners() == [0, 1]


@pytest.mark.parametrize(("reading", "options"), [(0, ["roll", "stop"]), (1, ["stop"])])
def test_nanners_ends_the_rolling_only_by_house_rule_and_only_for_that_turn(reading, options):
    game = rolled("can", "can", switches={"nanners_stops": reading}).do("act", "nanners")
    assert (game.options(), game.state.taken) == (options, ["can"])
    game.do("act", "stop").do("resolve", ["done"]).do("act", "roll").do("die", "can")
    assert "roll" in game.options()


def test_catching_up_takes_the_real_rolls_of_one_turn():
    game = Game("pandas", by_hand=[]).do("catchup").do("act", "roll")
    assert game.rules.chance(game.state) is None
    assert game.do("die", "can").refusal("catchup", True) == "refusal.turn_begun"
    game.do("act", "stop").do("resolve", ["done"]).do("act", "roll")
    assert game.rules.chance(game.state) in TOKENS
