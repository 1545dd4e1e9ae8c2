"""What the device learns of the box, and how it is corrected."""

import pytest

from support.positions import BOX
from support.tables import new_device
from trashmate.games.travelers.description import BOX_VALUES
from trashmate.games.travelers.pages.widgets.words import place_name
from trashmate.ui.text import t

ROOMY = BOX | {"ocean": [99] * 4, "art": [99] * 4, "whale": 99, "gear": 99}
NO_TRAIL = BOX | {"trail": [[]] * 40}
CARDS = ["RR", "GB", "RYY", "RGBY"]


def in_game(known=BOX, name="coop", **settings):
    return new_device(known, asked_by_hand=True, **settings).start(name).go_on()


def open_my_box(table, box=1):
    return table.pick("home_page.settings").key(str(box))


def test_each_size_is_asked_once_when_it_is_first_needed_with_no_guess_on_show():
    table = in_game({"trail": BOX["trail"]})
    assert table.page.title == t("box.ocean")
    table.number(12).pick("size.same").go_on()
    colour = table.state.land[0][0]
    assert table.key(colour + "1").page.title == t("box.art")
    table.number(4).pick("size.differ").number(5, 6, 7).go_on()
    table.key("1 T" + table.state.land[1][0] + "D" * 10)
    assert table.page.title == t("box.whale")
    assert table.number(9).page.title == t("box.backpack")
    learned = {"ocean": [12] * 4, "whale": 9, "art": [4, 5, 6, 7], "backpack": [0, 4, 0]}
    table.number(4)
    assert {name: table.my_box()[name] for name in learned} == learned
    assert table.key("MM6 . 2").go_on().page.name == "turn"


def test_the_light_game_never_asks_for_art_or_backpacks_and_for_the_whale_only_at_a_dive():
    table = in_game({}, "light").number(12).pick("size.same")
    for script in ("3", "1 1", ". R ."):
        assert table.key(script).go_on().page.name == "light_turn"
    assert table.key("6").page.title == t("box.whale")


def test_a_space_is_asked_on_first_landing_and_back_unlearns_it():
    table = in_game(NO_TRAIL).key("R3").pick("trail.bridge")
    table.choose(place_name([0, 1]))
    assert table.my_box()["trail"][2] == [0, 1]
    table.key("<").read("put_back")
    assert (table.page.name, table.my_box()["trail"][2]) == ("space", [])
    assert table.key("6 32 MM6 . 2").go_on().key("G3").page.name == "start_anywhere"


def test_an_unknown_space_offers_its_neighbours_regions_on_one_key_and_stores_no_guess():
    trail = [[10], [], [11], *[[]] * 37]
    table = in_game(BOX | {"trail": trail}).key("R2")
    assert table.offers("Beach 3") and table.offers("Beach 4")
    assert table.rest().my_box()["trail"] == table.switch_off_and_on().state.box["trail"] == trail
    table.choose("Beach 4")
    assert table.my_box()["trail"][:3] == [[10], [11], [11]]


def test_the_whole_trail_is_keyed_in_one_sitting():
    table = (
        open_my_box(new_device()).pick("box.trail").key("1").key("6 11").number(38).key("5 6 12 22  6 32 .")
    )
    assert table.my_box()["trail"] == [[0]] * 38 + [[4, 5], [6]]
    assert "40/40" in table.text


@pytest.mark.parametrize(("answer", "real"), [("piles.device_draws", []), ("piles.we_draw", ["cards"])])
def test_the_deck_is_learned_from_28_cards_in_a_row_and_the_device_then_offers_once_to_draw(answer, real):
    table = in_game(ROOMY, by_hand=["cards"])
    for turn, token in enumerate(("R4", "G4", "B4", "Y4", "R5", "G5", "B5")):
        table.go_on().key(token).play_on(until="cards")
        assert t("piles.learning", 4 * turn, 28) in table.text
        table.key(".".join(CARDS))
    assert table.my_box()["deck"] == CARDS * 7
    assert t("piles.learned") in table.go_on().text
    table = table.pick(answer).switch_off_and_on().go_on()
    assert (table.page.name, table.state.by_hand) == ("turn", real)


def test_the_deck_is_keyed_in_one_sitting_and_then_replaces_the_stand_in():
    table = in_game(ROOMY)
    assert "made-up" in "\n".join(table.key("R1").play_on())
    open_my_box(table.more("more.home")).pick("box.deck").key("1" + "BB." * 27)
    assert table.page.title == t("box.card_of", 28, 28)
    said = table.key("BB. M . 2").go_on().key("R1").play_on()
    assert "made-up" not in "\n".join(said) and table.state.land[:4] == ["BB"] * 4


def test_everything_printed_on_a_component_can_be_corrected():
    table = open_my_box(new_device(BOX | {"deck": CARDS}))
    edits = {
        "trail": "2 1 6 43 3 .",
        "deck": "3 YY. <",
        "ocean": "1 1 1",
        "whale": "1 1",
        "art": "5 1 1",
        "backpack": "1 1 1",
        "gear": "1 1",
        "faces": "1 5 <",
        "discussions": "RG" * 10 + ".",
        "goals": "2 <",
        "goal_cards": "1 1 2 <",
        "streamlined_ocean": "1 1 1",
        "streamlined_whale": "1 1",
        "streamlined_art": "1 1 1",
    }
    assert set(edits) == {value.name for value in BOX_VALUES}
    for value in BOX_VALUES:
        before = table.my_box().get(value.name, value.default)
        table.pick("box." + value.name).key(edits[value.name])
        assert table.page.name == "box" and table.my_box()[value.name] != before, value.name


def test_the_points_of_each_pandas_card_can_be_corrected():
    table = open_my_box(new_device(asked_by_hand=True), box=2).pick("box.shiny", "part.first").number(9)
    assert table.key("M").start("pandas").state.box["shiny"][0] == 9


def test_a_fix_of_the_games_box_teaches_my_box_that_value_and_no_other():
    table = open_my_box(in_game().more("more.home")).pick("box.whale").number(7).key("M <").pick("box.leave")
    table.fix("box").pick("box.gear").number(5)
    assert (table.my_box()["whale"], table.my_box()["gear"]) == (7, 5)
    assert (table.state.box["whale"], table.state.box["gear"]) == (6, 5)


def test_a_practice_game_never_changes_my_box():
    table = new_device().start("practice").go_on().key("R3").go_on().fix("box").pick("box.gear").number(5)
    assert (table.state.box["gear"], table.rest().my_box()) == (5, {})


def test_a_size_that_is_not_known_is_never_listed_as_zero():
    table = new_device({"backpack": [0, 5, 0]}).pick("home_page.settings").key("1")
    assert "?/5/?" in table.text
    assert "3/0/0" in table.key("< 2").text
