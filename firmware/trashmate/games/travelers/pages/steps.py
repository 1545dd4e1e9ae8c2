"""Which entry asks for each step. Each loads its own pages."""

from trashmate.flows.on_demand import on_demand
from trashmate.ui.page import Page
from trashmate.ui.screen import HEIGHT

from ..description import DECK_SIZE
from ..rules.turns import full_track
from .errands import fix_errand, hint_errand, ngo_errand, tracking_errand, volunteers_errand, who_draws_errand
from .instructions.present import present_with_instructions
from .widgets.wanted import read_needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from trashmate.flows.context import Context
    from trashmate.flows.game import Errand
    from trashmate.ui.page import BasePage, Flow

    from ..rules.hike import Hike, Step
    from ..types import Answer, HikeSession

    Entry = Flow[Answer | Errand]

_WALK = ("start", "place", "check")


class TravelersPages:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._table_can_wait = False
        self._steps_begun = 0

    def prepare(self, session: "HikeSession") -> "Sequence[str]":
        """What words the instructions stays loaded, unless goal cards and their pages need the room."""
        state = session.state
        step = state.todo[0]
        self._steps_begun += 1
        if state.instructions_pending() and not state.goal_tracking:
            from .instructions.placing import place_instructions  # noqa: F401
        # These games have room to keep their page. Making an entry shows none.
        if step in ("beaches", "hike"):
            ENTRIES[step](self._context, session)
        return _WALK if step in _WALK else (step,)

    def ask(self, session: "HikeSession") -> "Entry":
        state = session.state
        step = state.todo[0]
        read_needs(state)
        # A round that is over is not lost again.
        may_be_lost = "round" not in state.todo and full_track(state)
        # Questions about the box and about a fix have nothing to do with the table's work.
        # Who waits is read from the figures, so it is asked before they are put away.
        self._table_can_wait = step in ("size", "who") or bool(may_be_lost)
        if may_be_lost:
            from .fix.lost import ask_if_lost

            return ask_if_lost(state, fix_errand(session))
        if step == "token" and not session.repeating and _surely_a_moment(state):
            return _no_page()
        if (
            step in ("token", "goals")
            and state.goal_tracking
            and (state.unrevealed or not state.goals_begun() or _lacks_layout(state))
        ):
            from .goals.reveal import ask_goal_cards

            return ask_goal_cards(state)
        if step == "trash" and state.variant.discussion_tokens and "" in state.discussions:
            return _at_once(volunteers_errand(self._context, session))
        if step == "events" and (self._steps_begun == 1 or session.repeating):
            from .waste.drawn import ask_drawn

            return ask_drawn(state, True)  # Players are back from a menu or a restart, and may have drawn.
        return ENTRIES[step](self._context, session)

    def present(self, session: "HikeSession", page: "BasePage | None") -> "Flow[int | None]":
        if page and (self._table_can_wait or not session.state.instructions_pending()):
            return _as_it_is(page)
        return present_with_instructions(session, page)


def _surely_a_moment(state: "Hike") -> bool:
    """Whether a moment's own page comes first. The turn's page is slow to make, and would be thrown away."""
    for instruction in state.pending() if state.variant.stops_for_moments else ():
        kind = instruction["kind"]
        is_first_solution = kind == "solution" and sum(map(len, state.solutions)) == 1
        if is_first_solution or kind in ("reward_keep", "reward_release", "claimed"):
            return True
    return False


def _no_page() -> "Entry":
    """A sheet takes its place, and the entry is then asked for again."""
    return iter(Page("moment", "", [(HEIGHT, ())]))


def _lacks_layout(state: "Hike") -> bool:
    if state.layout or not state.showing:
        return False
    with on_demand():
        from ..rules.goal_cards import needs_a_solution

        return needs_a_solution(state)


def _as_it_is(page: "BasePage") -> "Flow[int | None]":
    return (yield page)


def _token(context: "Context", session: "HikeSession") -> "Entry":
    from .traveler.token import ask_token

    deck_learned = len(session.state.seen) == DECK_SIZE and "cards" in session.state.by_hand
    if deck_learned and not context.settings.values["habits"].get("offered_to_draw"):
        return _at_once(who_draws_errand(context))
    return ask_token(session, tracking_errand(context, session), hint_errand(context, session))


def _at_once(errand: "Errand") -> "Entry":
    """An entry that shows no page."""
    yield from ()
    return errand


def _hike(context: "Context", session: "HikeSession") -> "Entry":
    from .traveler.hike import ask_hike

    return ask_hike(session)


def _space(context: "Context", session: "HikeSession") -> "Entry":
    from .traveler.trail import ask_space

    return ask_space(session.state)


def _start(context: "Context", session: "HikeSession") -> "Entry":
    from .walk.walk import ask_start

    return ask_start(session.state, hint_errand(context, session))


def _place(context: "Context", session: "HikeSession") -> "Entry":
    from .walk.walk import ask_task

    return ask_task(session.state, hint_errand(context, session))


def _who(context: "Context", session: "HikeSession") -> "Entry":
    from .who_waits import ask_who_waits

    return ask_who_waits(session.state)


def _check(context: "Context", session: "HikeSession") -> "Entry":
    from .walk.check import ask_check

    return ask_check(session.state)


def _art(context: "Context", session: "HikeSession") -> "Entry":
    from .artists.art import ask_art

    return ask_art(session.state)


def _full(context: "Context", session: "HikeSession") -> "Entry":
    from .backpacks import ask_reward

    return ask_reward(session.state)


def _bonus(context: "Context", session: "HikeSession") -> "Entry":
    from .solutions import ask_bonus

    return ask_bonus(session.state)


def _at_sea(context: "Context", session: "HikeSession") -> "Entry":
    from .sea.diving import ask_at_sea

    return ask_at_sea(session.state)


def _look(context: "Context", session: "HikeSession") -> "Entry":
    from .sea.diving import look_at_die

    return look_at_die(session.state, ngo_errand(session))


def _drawn(context: "Context", session: "HikeSession") -> "Entry":
    from .waste.drawn import ask_drawn

    return ask_drawn(session.state)


def _size(context: "Context", session: "HikeSession") -> "Entry":
    from .box.size import ask_size

    return ask_size(session.state)


def _goals(context: "Context", session: "HikeSession") -> "Entry":
    from .goals.achieved import ask_goal

    return ask_goal(session.state, tracking_errand(context, session), at_summit=True)


def _round(context: "Context", session: "HikeSession") -> "Entry":
    from .ending.rounds import ask_second_round

    return ask_second_round(session.state)


def _light(context: "Context", session: "HikeSession") -> "Entry":
    from .light.turn import ask_light

    return ask_light(session)


ENTRIES: "dict[Step, Callable[[Context, HikeSession], Entry]]" = {
    "size": _size,
    "trash": _drawn,
    "specialists": _drawn,
    "token": _token,
    "hike": _hike,
    "space": _space,
    "art": _art,
    "start": _start,
    "place": _place,
    "who": _who,
    "check": _check,
    "full": _full,
    "bonus": _bonus,
    "die": _at_sea,
    "whale": _at_sea,
    "cleanup": _at_sea,
    "look": _look,
    "events": _drawn,
    "goals": _goals,
    "round": _round,
    "beaches": _light,
    "meal": _light,
    "tally": _light,
}
