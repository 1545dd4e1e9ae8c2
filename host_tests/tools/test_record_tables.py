"""Records have a row for each kind of choice that the rules know, and for no other."""

from trashmate.engine.rules import Decision
from trashmate.games.catalogue import GAMES
from trashmate_tools.records import pandas
from trashmate_tools.records.games import box_of, rules_of
from trashmate_tools.records.travelers.asides import ASIDES
from trashmate_tools.records.travelers.reader import SETUP_LINES
from trashmate_tools.records.travelers.steps import STEPS

TRAVELERS = [rules_of(name) for name in GAMES if box_of(name) == "travelers"]


def decisions(rules):
    return {name for name, step in rules.steps.items() if isinstance(step, Decision)}


def test_each_decision_of_the_travelers_has_a_row_or_a_line_in_the_header():
    assert {name for rules in TRAVELERS for name in decisions(rules)} == {*STEPS, *SETUP_LINES.values()}


def test_each_aside_of_the_travelers_has_a_row():
    assert {name for rules in TRAVELERS for name in rules.asides} == set(ASIDES)


def test_each_choice_of_trash_pandas_has_a_writer():
    rules = rules_of("pandas")
    assert decisions(rules) | set(rules.asides) == set(pandas.WRITERS)
