"""Which entry asks for each step. The rarer ones are loaded only while they are on the screen."""

from ..description import DECK_SIZE
from ..rules.turns import full_track
from .instructions.present import present_with_instructions
from .traveler.token import ask_token
from .walk.check import ask_check
from .walk.walk import ask_start, ask_task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.flows.context import Context
    from trashmate.flows.game import Errand
    from trashmate.ui.page import BasePage, Flow

    from ..game import Travelers
    from ..rules.hike import Hike
    from ..types import Answer, HikeSession


def _goal_cards_unknown(state: "Hike") -> bool:
    return (
        state.todo[0] in ("token", "goals")
        and state.goal_tracking
        and bool(state.unrevealed or not state.layout)
    )


def _own_entries(game: str) -> "dict[str, Callable[[HikeSession], Flow[Answer]]]":
    """By step, the entries that only this game has."""
    if game == "light":
        from .light.turn import ask_light

        return {"beaches": ask_light, "meal": ask_light, "tally": ask_light}
    if game == "streamlined":
        from .traveler.hike import ask_hike

        return {"hike": ask_hike}
    return {}


class TravelersPages:
    def __init__(self, context: "Context", game: "Travelers") -> None:
        self._context = context
        self._game = game
        # Loaded here, these stay for the whole game. Loaded by `ask`, they would slow down every turn.
        self._own_entries = _own_entries(game.rules.description.name)

    def present(self, session: "HikeSession", page: "BasePage") -> "Flow[int | None]":
        state = session.state
        # Questions about the box and about a fix have nothing to do with the table's work, which can wait.
        if not state.instructions_pending() or state.todo[0] == "size" or full_track(state):
            return (yield page)
        return (yield from present_with_instructions(session, page))

    def ask(self, session: "HikeSession") -> "Flow[Answer | Errand]":
        state, context, game = session.state, self._context, self._game
        step = state.todo[0]
        if full_track(state):
            from .fix.lost import ask_if_lost

            return ask_if_lost(state, game.errand(game.fix, session))
        if step == "place":
            return ask_task(state)
        if _goal_cards_unknown(state):
            from .goals.reveal import ask_goal_cards

            return ask_goal_cards(state)
        if step == "token" and self._deck_just_learned(state):
            return _at_once(game.errand(game.offer_to_draw, context))
        if step in ("token", "goals"):
            track = game.errand(game.track_goal_cards, context, session)
            if step == "token":
                return ask_token(session, track)
            from .goals.achieved import ask_last_goals

            return ask_last_goals(state, track)
        if step == "start":
            return ask_start(state)
        if step == "check":
            return ask_check(state)
        if step == "look":
            from .sea.diving import look_at_die

            return look_at_die(state, game.errand(game.call_ngo, session))
        return self._own_entries.get(step, _ask_rarer)(session)

    def _deck_just_learned(self, state: "Hike") -> bool:
        learned = len(state.seen) == DECK_SIZE and "cards" in state.real
        return learned and not self._context.settings.values["habits"].get("offered_to_draw")


def _at_once(errand: "Errand") -> "Flow[Errand]":
    """An entry that shows no page."""
    yield from ()
    return errand


def _ask_rarer(session: "HikeSession") -> "Flow[Answer]":
    state = session.state
    step = state.todo[0]
    if step in ("die", "whale", "cleanup"):
        from .sea.diving import ask_at_sea

        return ask_at_sea(session)
    if step == "full":
        from .backpacks import ask_reward

        return ask_reward(state)
    if step in ("art", "bonus"):
        from .artists.art import ask_art
        from .solutions import ask_bonus

        return ask_art(state) if step == "art" else ask_bonus(state)
    if step == "space":
        from .traveler.trail import ask_space

        return ask_space(state)
    if step == "size":
        from .box.size import ask_size

        return ask_size(state)
    from .waste.drawn import ask_drawn

    return ask_drawn(state)
