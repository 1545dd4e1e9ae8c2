"""A turn of the Light game: what happened on the table, and then what is left on the beaches."""

from trashmate.flows.ask import Option, confirm, list_page, tile_page
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, WAVES, banner, headline, line, prompt, scene
from trashmate.ui.font import HUGE, MEDIUM
from trashmate.ui.keys import DIVE, OK, TALK
from trashmate.ui.page import GoBack, Page
from trashmate.ui.picture_file import FIGURE
from trashmate.ui.text import t

from ...rules.cubes import COLOURS
from ...rules.forecast import Forecast
from ...rules.nature import bound_for_sea
from ...rules.variants.light import MOST_IN_A_MEAL, as_light
from ..sea.diving import colour_page, last_roll
from ..traveler.thinking import warn
from ..widgets.gauges import gauges, standing
from ..widgets.keying import colour_keys
from ..widgets.piles import SHORT, piles_row
from ..widgets.words import SHAPES, counts, each_cube
from .scoring import ask_what_scored, scoring_keys, tally_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import Answer, HikeSession


def ask_light(session: "HikeSession") -> "Flow[Answer]":
    state = session.state
    if state.todo[0] == "meal":
        return "meal", (yield from _ask_meal(state))
    if state.todo[0] == "tally":
        press = yield from tally_page(state, t("light_game.summit_title"))
        if press == "finish":
            return "tally", as_light(state).running_tally()
        return (yield from ask_what_scored(state, press))
    press = "end"
    if not bound_for_sea(state.land):
        press = yield from _turn_page(session)
    if press == "end":
        press = yield from _beaches_page(state)
    if press == "flow":
        return "beaches", True
    if press in COLOURS:
        return "cube", press
    if press == "summit":
        yield from confirm("light_summit", pictures.SUMMIT, t("light_game.at_summit"), t("light_game.arrive"))
        return "arrive", True
    if press == "dive":
        return (yield from _ask_after_dive(session)) if state.rolls else ("dive", "dive")
    return (yield from ask_what_scored(state, press))


def _turn_page(session: "HikeSession") -> "Page[str]":
    state = session.state
    just_rolled = bool(state.rolls) and session.turn.choices[-1][0] in ("die", "meal")
    page: Page[str] = Page(
        "light_turn",
        "",
        last_roll(state) if just_rolled else [],
        hands_busy=not state.moved,
    )
    if just_rolled or state.instructions_pending():
        page.body += [GAP, gauges(state), standing(state)]
    else:
        page.body += _between_presses(state) + [GAP, gauges(state), standing(state), GAP]
    page.body.append(scoring_keys(page))
    page.offer(TALK, t("stream.summit"), "summit")
    page.offer(DIVE, t("light_game.cleanup" if state.rolls else "walking.dive"), "dive")
    page.offer(OK, t("light_game.end"), "end")
    return warn(page, Forecast(state))


def _between_presses(state: "Hike") -> "list[Block]":
    # A slip and BACK must not hide the new trash, which this game shows nowhere else.
    added = [] if state.moved or state.catching_up else state.noted("add")
    if added:
        return [line(pictures.BIN, t("light_game.new_trash")), piles_row(added[-1]["piles"], SHORT)]
    return [
        scene(
            pictures.TRAVELER,
            t("light_game.played" if state.catching_up else "light_game.play"),
            FIGURE,
            MEDIUM,
        )
    ]


def _beaches_page(state: "Hike") -> "Page[str]":
    forecast = Forecast(state)
    cubes = forecast.to_sea
    if cubes:
        left = headline(each_cube(cubes, SHAPES) if len(cubes) <= 10 else counts(cubes), HUGE)
    else:
        left = prompt(pictures.BEACH, t("light_game.clean"))
    body = [GAP, left, GAP]
    if forecast.cause:
        body += [banner(t("danger.would_" + forecast.cause)), GAP]
    elif forecast.retires:
        body += [line(pictures.FLIP, t("walking.retires", ", ".join(forecast.retires))), GAP]
    body += [WAVES, gauges(state, cubes, forecast.losing_colours()), standing(state)]
    page: Page[str] = Page("beaches", t("light_game.beaches"), body, foreseen=True)
    colour_keys(page, t("walking.cube"), lambda colour: colour)
    page.offer(DIVE, t("light_game.cleanup" if state.rolls else "walking.dive"), "dive")
    page.offer(OK, t("light_game.flow" if cubes else "light_game.all_clean"), "flow")
    return page


def _ask_after_dive(session: "HikeSession") -> "Flow[Answer]":
    """A turn has one roll and one cleanup. A second of either is taken only after a question."""
    state = session.state
    lifts = {colour: colour for colour in COLOURS}
    page = colour_page("cleanup", t("question.cleanup"), t("light_game.majority"), state, lifts)
    page.offer(TALK, t("light_game.roll_again"), "")
    page.offer(OK, t("light_game.too_few"), GoBack())
    colour = yield from page
    if not colour:
        yield from confirm("second_roll", pictures.DIE, t("light_game.second_roll"), t("question.really"))
        return "dive", "dive"
    if "cleanup" in [kind for kind, _, _ in session.turn.choices]:
        yield from confirm(
            "second_cleanup", pictures.DIVER, t("light_game.second_cleanup"), t("question.really")
        )
    return "cleanup", colour


def _ask_meal(state: "Hike") -> "Flow[int | str]":
    options = [Option(str(count), count) for count in range(1, MOST_IN_A_MEAL + 1)] + [
        Option(t("tracked.none"), 0)
    ]
    how = headline(t("light_game.meal_played" if state.catching_up else "light_game.meal"), MEDIUM)
    count = yield from tile_page("meal", t("question.die"), last_roll(state) + [how], options, HUGE)
    keyed = bound_for_sea(state.land)
    meals: list[Option[int | str] | None] = [
        Option(SHAPES[colour] * count, colour * count) if count and colour * count in keyed else None
        for colour in COLOURS
    ]
    if not any(meals):
        return count
    # What the whale eats never reaches the ocean, so it must not count twice.
    meals.append(Option(t("light_game.not_keyed"), count))
    above = [prompt(pictures.WHALE, t("light_game.which_eaten"))]
    return (yield from list_page("meal_keyed", t("question.die"), above, meals))
