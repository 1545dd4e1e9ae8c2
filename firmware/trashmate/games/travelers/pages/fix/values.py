"""Keying the right value of a tracked field, by its kind."""

from trashmate.flows.ask import Option, choices, confirm, list_page, pick
from trashmate.flows.numbers import ask_number
from trashmate.flows.toggles import ask_any_of
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, headline, prompt
from trashmate.ui.font import MEDIUM
from trashmate.ui.keys import TALK
from trashmate.ui.page import Page, Refusal
from trashmate.ui.seats import seat_name, seat_picture
from trashmate.ui.text import t

from ...description import GOAL_CARDS, GOALS_ON_SHOW
from ...rules.board import REGIONS, RING
from ...rules.cubes import COLOURS
from ..table.fields import describe, label_of, picture_of, value_of
from ..widgets.keying import ask_region, ask_region_or
from ..widgets.words import SHAPES, region_name
from .cubes import ask_cubes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Container

    from trashmate.engine.description import Tracked
    from trashmate.engine.rules import Fix
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import HikeSession

_ANIMAL_TOKENS = 8  # Of each colour.
_LARGEST = 99


def ask_value(session: "HikeSession", field: "Tracked") -> "Flow[Fix]":
    state = session.state
    seat = None
    if field.per_seat:
        seat = (
            0 if state.players == 1 else (yield from _ask_seat(state, label_of(field, None), may_be_out=True))
        )
    title, old = label_of(field, seat), value_of(state, field, seat)
    now = [headline(t("fix.now", describe(state, field, seat)), MEDIUM)]
    kind = field.kind
    new: object
    if kind == "cubes":
        new = yield from ask_cubes(title, old, min(field.most, _LARGEST))
        if field.name in ("saved", "endangered", "spares") and _adds_too_many_animals(state, old, new):
            yield from confirm("no_animal", pictures.DOLPHIN, t("light.no_animal"), t("ask.really"))
    elif kind == "number":
        # The Traveler reaches the summit only by a move.
        most = (
            len(state.box["trail"]) - (not state.moved)
            if field.name == "space"
            else min(field.most, _LARGEST)
        )
        new = yield from ask_number("fix_number", title, now, 0, most)
        in_the_box = {
            "pieces": 4,
            "kept": 4 * state.players,
            "released": 4 * (_ANIMAL_TOKENS - state.players),
        }
        if new > in_the_box.get(field.name, most):
            doubt = t("light.no_piece" if field.name == "pieces" else "light.no_animal")
            yield from confirm("fix_doubt", picture_of(field), doubt, t("ask.really"))
    elif kind == "turn":
        new = (yield from ask_number("fix_number", title, now, 1, _LARGEST)) - state.turn
    elif kind == "seat":
        new = yield from _ask_seat(state, title, may_be_out=False)
    elif kind == "seats":
        seats = [(seat_name(each), each) for each in range(state.players)]
        new = yield from ask_any_of(title, seats, old, state.players - 1)
    elif kind == "abilities":
        names = [(t("ability." + name), name) for name in session.rules.blank(1).abilities]
        new = yield from ask_any_of(title, names, old, len(names))
    elif kind == "tokens":
        index = COLOURS.index((yield from _ask_colour(title)))
        numbers = yield from ask_any_of(
            title + " " + SHAPES[COLOURS[index]],
            [(t("fix.token", n), n) for n in "12345"],
            list(old[index]),
            5,
        )
        new = old[:index] + ["".join(numbers)] + old[index + 1 :]
    elif kind == "colour":
        new = yield from _ask_colour(title)
    elif kind == "place":
        new = [(yield from _ask_region(state, title, REGIONS))]
    elif kind == "art":
        new = yield from _ask_art(state, title)
    elif kind == "points":
        new = yield from _ask_goals(title, old)
    elif kind in ("cards", "layout"):
        new = yield from _ask_goal_tracking(state, kind, title)
    else:
        new = yield from _ask_per_region(state, kind, title, old)
    return [field.name, new] if seat is None else [field.name, seat, new]


def _adds_too_many_animals(state: "Hike", old: str, new: str) -> bool:
    in_play = "".join(state.saved + state.endangered)
    return any(
        new.count(colour) > old.count(colour)
        and in_play.count(colour) + new.count(colour) - old.count(colour) > _ANIMAL_TOKENS
        for colour in COLOURS
    )


def _ask_seat(state: "Hike", title: str, may_be_out: bool) -> "Flow[int]":
    seats: list[Option[int]] = [
        Option(
            seat_name(seat),
            seat if may_be_out or seat not in state.withdrawn else Refusal("no.withdrawn"),
            seat_picture(seat),
        )
        for seat in range(state.players)
    ]
    return iter(list_page("fix_seat", title, [], seats))


def _ask_colour(title: str) -> "Flow[str]":
    page: Page[str] = Page("fix_colour", title, [GAP, prompt(pictures.WRENCH, t("fix.which_colour")), GAP])
    options = [Option(SHAPES[colour], colour, note=t("board." + colour)) for colour in COLOURS]
    page.body.append(choices(page, 104, options))
    return iter(page)


def _ask_region(state: "Hike", title: str, allowed: "Container[int]") -> "Flow[int]":
    return ask_region("fix_region", title, [prompt(pictures.WRENCH, t("fix.which_region"))], state, allowed)


def _ask_art(state: "Hike", title: str) -> "Flow[dict[str, int]]":
    colour = yield from _ask_colour(title)
    below = [prompt(pictures.ART, t("fix.art_where", SHAPES[colour]))]
    region = yield from ask_region_or({TALK: (t("fix.not_built"), "")}, "fix_region", title, below, state)
    built = {other: at for other, at in state.built.items() if other != colour}
    if isinstance(region, int):
        built[colour] = region
    return built


def _ask_goals(title: str, old: list[int]) -> "Flow[list[int]]":
    options: list[Option[int | None]] = [
        Option(
            t("fix.add_goal"), None if len(old) < GOAL_CARDS else Refusal("no.goals_left"), pictures.TARGET
        )
    ]
    options += [
        Option(t("fix.remove_goal", points), index, pictures.CROSS) for index, points in enumerate(old)
    ]
    index = yield from pick("fix_goals", title, [], options)
    if index is not None:
        return old[:index] + old[index + 1 :]
    from ..goals.points import ask_points

    return old + [(yield from ask_points(title))]


def _ask_goal_tracking(state: "Hike", kind: str, title: str) -> "Flow[list[str]]":
    from ...rules.goal_cards import known_cards, name_of
    from ..goals.reveal import ask_layout
    from ..goals.words import card_title

    if kind == "layout":
        return (yield from ask_layout())
    places = [Option(card_title(name), name, pictures.CARD) for name in state.showing]
    places += [Option(t("fix.add_card"), "", pictures.TARGET)] * (len(places) < GOALS_ON_SHOW)
    wrong = yield from pick("fix_card", t("fix.which_card"), [], places)
    others = [
        Option(card_title(name), name)
        for name in map(name_of, known_cards(state))
        if name not in state.showing
    ]
    right = yield from pick("fix_card", t("fix.right_card"), [], others + [Option(t("goals.no_card"), "")])
    return [name for name in state.showing + [right] if name and name != wrong]


def _ask_per_region(state: "Hike", kind: str, title: str, old: list[int]) -> "Flow[list[int]]":
    region = yield from _ask_region(state, title, RING)
    most = 2 if kind == "talkers" else state.SOLUTION_TOKENS
    count = yield from ask_number(
        "fix_number", title, [headline(t("fix.how_many", region_name(region)))], 0, most
    )
    if kind == "talkers":
        return old[:region] + [count] + old[region + 1 :]
    return [other for other in old if other != region] + [region] * count
