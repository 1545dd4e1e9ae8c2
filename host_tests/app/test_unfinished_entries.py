"""An entry of a menu that was left half keyed says so, and goes on or starts again."""

import pytest

from support.positions import Game
from support.tables import at_table, new_device
from trashmate.ui.text import t


def half_fixed():
    return at_table(Game()).menu("game_menu.fix").key("21 RG").rest().switch_off_and_on()


def test_the_device_wakes_with_word_of_an_unfinished_fix():
    assert t("refusal.unfinished_fix") in half_fixed().text


def test_word_of_an_unfinished_fix_does_not_stop_the_keys_of_a_device_that_has_just_woken():
    table = half_fixed().key("R").rest().switch_off_and_on()
    assert (table.page.name, table.page.notice) == ("number", t("refusal.unfinished_fix"))
    assert table.key("1").state.moved


def test_a_fix_that_is_started_again_is_not_doubled():
    table = half_fixed().menu("game_menu.fix", "question.start_again").key("21 RG .").leave_fix()
    assert table.state.land[1] == "RG" and t("refusal.unfinished_fix") not in table.text


def test_back_from_the_offer_loses_nothing():
    table = half_fixed().menu("game_menu.fix")
    assert table.refused("<") == t("refusal.unfinished_fix")
    assert table.menu("game_menu.fix", "question.go_on_keying").key(".").state.land[1] == "RG"


@pytest.mark.parametrize(("answer", "card"), [("go_on_keying", "RGBB"), ("start_again", "BBBB")])
def test_a_half_keyed_waste_card_is_announced(answer, card):
    def open_card(table):
        return table.pick("home_page.settings").key("1").pick("box.deck").key("1")

    table = open_card(open_card(new_device({"deck": []})).key("RG M"))
    assert t("question.unfinished") in table.text
    assert table.pick("question." + answer).key(card.removeprefix("RG")).rest().my_box()["deck"] == [card]
