"""Goal cards, in the rules and in records. All but the rulebook's four are made up."""

import re

import pytest

from support.positions import Game, at
from trashmate.games.travelers.rules.board import RING
from trashmate.games.travelers.rules.goal_cards import CUBE_NEEDS, SOLUTIONS, goals_ready
from trashmate_tools.errors import UserError
from trashmate_tools.records import games

LAYOUT = [
    "bag",
    "movies",
    "ideas",
    "tenth",
    "music",
    "activism",
    "bottle",
    "ashtray",
    "mobility",
    "zero_waste",
]
CLOCKWISE = ["city1", "city2", "city3", "city4", "forest4", "beach4", "beach3", "beach2", "beach1", "forest1"]


def tracking(*cards, **fields):
    showing = [card.split()[0] for card in cards]
    own = [card for card in cards if " " in card]
    return Game(box={"goal_cards": own}, goal_tracking=True, layout=LAYOUT, showing=showing, **fields)


def ready(game):
    return [card.name for card in goals_ready(game.state)]


def found(*solutions):
    """These tokens, shared between two seats."""
    regions = [at(CLOCKWISE[LAYOUT.index(solution)]) for solution in solutions]
    return {"solutions": [regions[::2], regions[1::2]]}


@pytest.mark.parametrize(
    ("needs", "short", "enough"),
    [
        *[(f"{name}=2", found(name, *set(SOLUTIONS) - {name}), found(name, name)) for name in SOLUTIONS],
        *[
            (
                f"{name}=3",
                {"backpacks": ["RGBY", "RGBY"]},
                {"backpacks": [name[0].upper(), name[0].upper() * 2]},
            )
            for name in CUBE_NEEDS
        ],
        ("monitoring=2", {"monitoring": [1, 0]}, {"monitoring": [1, 1]}),
        ("same=3", found("bag", "bag", "music", "music"), found("bag", "bag", "bag")),
        ("same=3", {"monitoring": [2, 0], **found("bag")}, {"monitoring": [2, 1]}),
        ("different=3", found("bag", "bag", "music"), found("bag", "ideas", "music")),
        (
            "different=2",
            {"monitoring": [1, 0], **found("bag")},
            {"monitoring": [1, 0], "switches": {"monitoring_counts": 1}, **found("bag")},
        ),
        ("art=2", {"built": {"R": 8}}, {"built": {"R": 8, "G": 8}}),
        ("animals=3", {"saved": ["RG", ""]}, {"saved": ["RG", "R"]}),
        ("bag=1 art=1", found("bag"), {"built": {"R": 8}, **found("bag")}),
    ],
)
def test_a_card_is_ready_when_all_its_needs_are_met_and_not_before(needs, short, enough):
    assert ready(tracking(f"mine 10 {needs}", **short)) == []
    assert ready(tracking(f"mine 10 {needs}", **enough)) == ["mine"]


@pytest.mark.parametrize(
    ("name", "points", "solutions", "cubes"),
    [
        ("font_red", 15, ["bag"], "R" * 10),
        ("font_yellow", 15, ["ashtray"], "Y" * 10),
        ("expert", 10, ["ideas"] * 3, ""),
        ("butts", 40, ["movies", "music"] * 2 + ["ashtray"] * 3, ""),
    ],
)
def test_the_rulebooks_four_cards_are_known_without_being_keyed(name, points, solutions, cubes):
    assert ready(tracking(name, backpacks=[cubes, ""], **found(*solutions[1:]))) == []
    game = tracking(name, backpacks=[cubes, ""], **found(*solutions))
    assert ready(game) == [name]
    assert (game.do("claim", name).state.goals, game.state.backpacks) == ([points], ["", ""])


def test_an_owners_card_replaces_the_rulebooks_of_the_same_name():
    assert tracking("expert 25 art=1").do("claim", "expert").state.goals == [25]


def test_a_judged_card_is_never_ready_and_can_be_claimed():
    game = tracking("mine 30 judged", built={"R": 8}, **found(*SOLUTIONS))
    assert ready(game) == []
    assert game.do("claim", "mine").state.goals == [30]


def test_claiming_spends_cubes_but_no_solution_so_another_card_may_no_longer_be_ready():
    game = tracking("a 10 bag=1 red=3", "b 10 red=2", "c 10 bag=1", backpacks=["RRG", "RR"], **found("bag"))
    assert ready(game.play()) == ["a", "b", "c"]
    game.do("claim", "a")
    assert (game.state.backpacks, game.state.supply, ready(game)) == (["G", "R"], [3, 0, 0, 0], ["c"])


def test_the_same_backpacks_pay_whether_a_card_is_claimed_before_the_events_or_after():
    early, late = (tracking("a 10 red=3", backpacks=["RR", "RR"]).play() for _ in range(2))
    early.do("claim", "a").finish_turn()
    late.finish_turn().do("claim", "a")
    assert early.state.backpacks == late.state.backpacks


def test_players_may_claim_a_card_that_seems_to_lack_something():
    game = tracking("a 10 bag=1 red=3", backpacks=["R", ""]).do("claim", "a")
    assert (game.state.goals, game.state.backpacks, game.state.supply) == ([10], ["", ""], [1, 0, 0, 0])


def test_a_card_is_claimed_once_and_is_not_turned_up_twice():
    game = tracking("a 10 judged", "b 10 judged").do("claim", "a")
    assert game.refusal("claim", "a") == "refusal.not_on_show"
    assert game.refusal("reveal", "a") == game.refusal("reveal", "b") == "refusal.card_seen"
    assert game.refusal("reveal", "c") == "refusal.card_unknown"


def test_a_new_card_is_learned_as_it_is_turned_up():
    game = tracking("a 10 judged", built={"R": 8}).do("claim", "a").do("reveal", "b 25 art=1")
    assert (game.state.box["goal_cards"][-1], ready(game), game.state.unrevealed) == ("b 25 art=1", ["b"], 0)


RECORD = f"""\
game coop
players 2
sizes ocean=12 whale=6 gear=4 art=5 backpack=4 trail=40
specialists RG BY
board R - - - / - - - - / - - - -
layout {" ".join(LAYOUT)}   # header: clockwise from city1
card butts 40 movies=2 music=2 ashtray=3     # header: name, points, needs
card flow 15 judged
card shopper 25 bag=1
card cinema 30 movies=1 bag=1
card pair 10 different=2
showing shopper butts flow pair

move Y1 city1
walk city1 cw T T T T T T T T T T T T
events - - - -
"""


def replayed(text):
    return games.replay_text(text, "my.game").session


def test_the_ring_runs_clockwise_from_the_first_city():
    assert [at(region) for region in CLOCKWISE] == list(RING)


def test_the_position_lists_the_ready_cards_on_show_by_name():
    assert games.position(replayed(RECORD))["goals_ready"] == ["pair", "shopper"]
    assert games.position(replayed(RECORD.partition("move")[0]))["goals_ready"] == []


def test_the_card_turned_up_may_be_claimed_in_the_same_turn_beside_plain_goals():
    session = replayed(RECORD + "claim shopper cinema\ngoal 60\nclaim cinema\nclaim flow expert")
    assert (session.state.goals, session.state.showing) == ([25, 60, 30, 15], ["butts", "pair", "expert"])
    assert games.position(session)["goals_ready"] == ["pair"]


def test_the_header_lines_come_in_any_order_and_any_case():
    head, turn = RECORD.split("\n\n")
    mixed = "\n".join([*reversed(head.split("\n")), turn]).upper().replace("=", " = ")
    assert games.position(replayed(mixed)) == games.position(replayed(RECORD))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("layout bag ", "layout ", 6, "each of the ten land solutions once"),
        ("layout bag ", "layout music ", 6, "each of the ten land solutions once"),
        ("layout bag ", "layout bags ", 6, "did you mean `bag`"),
        ("layout bag ", "layout monitoring ", 6, "not a land solution"),
        ("flow 15 judged", "flow 15", 8, "its needs or `judged`"),
        ("flow 15 judged", "flow judged art=1", 8, "points must be a whole number"),
        ("flow 15 judged", "flow 15 judged art=1", 8, "expected name=value"),
        ("flow 15 judged", "flow 15 art=0", 8, "art must be a whole number from 1"),
        ("flow 15 judged", "flow 15 art=1 art=2", 8, "`art` is given twice"),
        ("flow 15 judged", "flow 15 animal=1", 8, "did you mean `animals`"),
        ("card flow", "card fl-ow", 8, "not a card's name"),
        ("card flow", "card butts", 8, "a second card named `butts`"),
        ("showing shopper", "showing shoper", 12, "did you mean `shopper`"),
        ("showing shopper", "showing pair", 12, "different cards"),
        ("showing shopper", "showing cinema expert shopper", 12, "up to 5"),
        ("showing shopper", "showing flow\nshowing shopper", 13, "a second `showing`"),
        ("events", "claim cinema\nevents", 16, "not a card on show"),
        ("events", "claim flow\nclaim flow\nevents", 17, "not a card on show"),
        ("events", "claim flow nothing\nevents", 16, "not a card of this record"),
        ("events", "claim flow pair\nevents", 16, "is illegal"),
        ("events", "claim\nevents", 16, "should look like"),
        ("events", "claim flow cinema expert\nevents", 16, "should look like"),
        ("events", "card late 10 judged\nevents", 16, "not a line of a turn"),
        ("game coop", "game semi", 6, "no goal cards"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(old, new, line, cause):
    assert old in RECORD
    with pytest.raises(UserError, match=f"^my.game:{line}: .*{re.escape(cause)}"):
        replayed(RECORD.replace(old, new, 1))


def test_a_card_may_have_the_name_of_a_records_own_word():
    text = RECORD.replace("shopper", "at").replace("cinema", "check") + "claim at check"
    assert replayed(text).state.showing[-1] == "check"
