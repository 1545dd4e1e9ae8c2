"""Playing turns: ask the game's question, and make the choice."""

from trashmate.engine.rules import Illegal

from .entry import Draft, enter
from .nesting import apart
from .on_demand import on_demand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from trashmate.ui.page import Flow

    from .context import Context
    from .game import Destination, Errand, SomeGame, SomePages, SomeSession


class BackOverCommit(Exception):
    """BACK has reached a choice that only Undo can take back."""


class BriefErrand:
    """An errand that is small enough to run beside the pages of the turn, which saves loading them again."""

    def __init__(self, errand: "Errand") -> None:
        self._errand = errand

    def __call__(self) -> "Flow[Destination | None]":
        return self._errand()


def play(context: "Context", game: "SomeGame", session: "SomeSession") -> "Flow[Errand | None]":
    """Returns when the game is over, or with an errand that one of its pages asks for."""
    pages = game.turn_pages(context)
    errand = None
    for name in ("fix", "fix_land", "fix_other"):
        if name in session.notes["drafts"]:  # The next move drops it, so players are warned first.
            context.refusal = context.refusal or "refusal.unfinished_fix"
    while session.state.todo and not errand:
        steps = pages.prepare(session)
        with on_demand():
            errand = yield from _play_steps(context, pages, session, steps)
    return errand


def _play_steps(
    context: "Context", pages: "SomePages", session: "SomeSession", steps: "Sequence[str]"
) -> "Flow[Errand | None]":
    """These steps may be asked many times running, as in a walk, and their pages are loaded only once."""
    while session.state.todo and (step := session.state.todo[0]) in steps:
        draft = Draft(session.notes["drafts"], step, session.touch)
        draft.announced = True  # The device comes back to this very page.
        answer = yield from apart(
            enter(lambda: pages.ask(session), draft, lambda page: pages.present(session, page))
        )
        if answer is None:
            _take_back_press(session)
        elif not isinstance(answer, tuple):
            draft.keep([])
            return answer
        elif choose(context, session, answer[0], answer[1]):
            session.notes["drafts"].pop(step, None)
    return None


def choose(context: "Context", session: "SomeSession", kind: str, value: object) -> bool:
    """Make a choice; or, if the rules refuse it, have the next page say why."""
    try:
        session.choose(kind, value)
    except Illegal as error:
        context.refusal = error.args[0]
        return False
    return True


def _take_back_press(session: "SomeSession") -> None:
    turn = session.open_turn()
    last = len(turn.choices) - 1
    if turn.last_played(last + 1) != last or session.rules.decision(turn.choices[last][0]).commit:
        raise BackOverCommit
    session.rewind(turn, last, commit=False)
