"""The trail, the score so far and the points that are close, between turns and beside the tokens."""

from unittest.mock import Mock

import pytest

from screens.inspection import faults
from support.positions import Game
from support.tables import at_table, words
from trashmate.games.travelers.pages.widgets.trail_strip import trail_strip
from trashmate.games.travelers.rules.board import SEA
from trashmate.games.travelers.rules.goal_cards import SOLUTIONS, goals_close
from trashmate.ui.blocks import CAPS, WIDTH
from trashmate.ui.page import Page
from trashmate.ui.pen import WHITE, Pen
from trashmate.ui.text import t
from trashmate_tools.host.frame import Frame


def with_card(needs, **fields):
    """With this layout, activism lies in city 1. Art takes five cubes, and a backpack four."""
    fields = {"goal_tracking": True, "layout": list(SOLUTIONS), "showing": ["ours"]} | fields
    return Game(box={"goal_cards": ["ours 30 " + needs]}, **fields)


def drawn_by(length, space):
    frame = Frame()
    frame.fill_rect(0, 0, WIDTH, 30, WHITE)
    height, ((_, width, paint, arguments),) = trail_strip(length, space, "")
    pen = Pen(frame)
    pen.move_to(0, 0, width, height)
    watched = Mock(wraps=pen, height=height)
    paint(watched, *arguments)
    return bytes(frame), len(watched.method_calls)


@pytest.mark.parametrize("length", [5, 40, 80])
def test_the_trail_has_a_notch_for_each_space_and_takes_few_calls_of_the_pen(length, pixels):
    frame, calls = drawn_by(length, 0)
    lowest_row = frame[21 * WIDTH // 8 :][: 376 // 8]  # The summit's picture is further right.
    assert sum(8 - byte.bit_count() for byte in lowest_row) == length + 1
    assert calls <= 6
    assert len({drawn_by(length, space)[0] for space in range(length + 1)}) == length + 1


@pytest.mark.parametrize("length", [5, 6, 40, 80])
def test_nothing_on_the_trail_collides_wherever_the_traveler_stands(length):
    for space in range(length):
        strips = [trail_strip(length, space, t("token.way_and_points", length - space, 100))]
        for step in (1, -1):
            signs = {}
            for number in range(1, 6):
                if (at := min(space + step * number, length)) > 0:
                    signs[at] = signs.get(at, "") + CAPS[number]
            strips.append(trail_strip(length, space, "80 to go", tuple(signs.items())))
        assert faults(Page("trail", "Trail", strips)) == [], space


@pytest.mark.parametrize(
    ("fields", "signs"),
    [
        ({"space": 37, "tokens": ["1345"] * 4}, ((38, "①"), (40, "③④⑤"))),
        ({"space": 3, "armed": ["back"]}, ((1, "②"), (2, "①"))),
    ],
)
def test_each_playable_token_stands_where_it_would_land(fields, signs):
    page = at_table(Game(**fields)).key("R").page
    assert trail_strip(40, fields["space"], f"{40 - fields['space']} to go", signs) in page.body


def test_the_summit_is_not_counted_until_it_is_reached():
    fields = {"goals": [80, 80, 70], "space": 22}
    table = at_table(Game(**fields))
    assert "150 of 340" in table.text and "18 to go, then +100" in table.text
    assert t("goals.title", 150, 340) in table.key("6").text
    assert t("goals.title", 250, 340) in at_table(Game(arrived=True, todo=["goals", "score"], **fields)).text


@pytest.mark.parametrize(("lines", "has_trail"), [(0, True), (1, True), (2, False)])
def test_the_trail_gives_way_to_instructions_and_never_costs_a_sheet(lines, has_trail):
    game = Game(on_screen=True).play().finish_turn(["RR"] * 4)
    game.state.forget_instructions()
    table = at_table(game)
    for _ in range(lines):
        table.state.instruct("ocean_clean")
    table.key("M<")
    assert table.page.name == "turn" and faults(table.page) == []
    assert (table.text.count(t("news.ocean_clean")), "39 to go" in table.text) == (lines, has_trail)
    assert ("0/4 39 " in table.text) != has_trail


@pytest.mark.parametrize(
    ("needs", "near", "far"),
    [
        ("activism=2", {"solutions": [[0], []]}, {}),
        ("activism=1", {}, {"layout": []}),
        ("activism=1 mobility=1", {"talkers": [1, 1] + [0] * 10}, {"talkers": [1] + [0] * 11}),
        ("red=5", {"backpacks": ["RR", "R"]}, {"backpacks": ["RR", "G"]}),
        ("bag=1 red=3", {"backpacks": ["RRR", ""]}, {"backpacks": ["RR", ""]}),
        ("monitoring=1", {"divers": 2}, {"divers": 1}),
        ("monitoring=4", {"monitoring": [4, 0]}, {"monitoring": [3, 0], "divers": 3}),
        ("same=2", {"solutions": [[3], []]}, {"monitoring": [1, 0]}),
        ("different=3", {"solutions": [[0], [1]]}, {"solutions": [[0], [0]]}),
        ("art=1", {"artists": "GGG"}, {"artists": "GGRR"}),
        ("art=2", {"artists": "RRRRGGGG"}, {"artists": "RRRRGGG"}),
        ("animals=1", {"backpacks": ["", "BB"]}, {"backpacks": ["", "BB"], "endangered": ["RGBY", "RGY"]}),
    ],
)
def test_a_goal_is_close_if_at_most_two_cubes_or_volunteers_are_missing(needs, near, far):
    assert [card.name for card in goals_close(with_card(needs, **near).state)] == ["ours"]
    assert goals_close(with_card(needs, **far).state) == []


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (with_card("activism=1", artists="RRR"), "-80 of 340, 1 goal close\n"),
        (with_card("activism=1", solutions=[[0], []]), "of 340\n"),
        (with_card("judged", artists="RRR"), "-80 of 340, art is close\n"),
        (with_card("activism=1", goal_tracking=False), "-80 of 340\n"),
        (Game(backpacks=["", "YY"]), "-80 of 340, a rescue is close\n"),
        (Game(artists="RRR", built={"R": 0}), "-55 of 340\n"),
        (Game(box={"art": [0] * 4, "backpack": [0] * 3}), "-80 of 340\n"),
        (Game("semi", artists="RRR"), "-40 points, art is close\n"),
        (Game("semi", artists="BBB", backpacks=["", "YY"]), "-40 points\n"),
        (Game("streamlined", artists="RRR"), "0/10 art is close\n"),
    ],
)
def test_the_turn_page_says_what_is_banked_and_what_is_close(game, said):
    assert said in at_table(game).text


def test_the_trail_gives_way_to_a_long_line_about_flipped_tokens():
    game = Game(on_screen=True, land={"beach1": "R" * 9}).play().finish_turn(["RR"] * 4)
    game.state.forget_instructions()
    table = at_table(game)
    assert t("instruction.flipped", "1, 2, 3") in table.text and faults(table.page) == []
    assert "0/4 39 " in table.text


def test_this_game_lists_all_that_is_close():
    table = at_table(with_card("activism=1", artists="RRRR", backpacks=["", "YY"]))
    listed = table.more("more.this_game", "scoring.if_now").key(".").read()
    assert "ours +30" in listed and "need 1 more ● +25" in listed and "Player 2 saves an animal" in listed
    assert (
        words("close.heading") not in at_table(Game()).more("more.this_game", "scoring.if_now").key(".").text
    )


def test_waiting_divers_show_their_colours_if_those_are_known():
    game = Game(divers=2)
    assert "0/4 2/4" in at_table(game).text
    game.state.waiting[SEA] = "RB"
    assert "0/4 ●□" in at_table(game).text
