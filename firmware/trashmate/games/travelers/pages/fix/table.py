"""Choosing what to fix, and offering what follows from each change. Fix stays open until OK or BACK."""

from trashmate.engine.rules import Illegal
from trashmate.flows.ask import Option, choose, pick
from trashmate.flows.entry import Draft, enter
from trashmate.flows.on_demand import on_demand
from trashmate.storage.turns import DEVICE
from trashmate.ui import pictures
from trashmate.ui.blocks import prompt
from trashmate.ui.keys import OK, TALK
from trashmate.ui.text import t

from ...rules.nature import PACE, fullest_track, retired_by
from ...rules.turns import full_track, next_seat
from ..table.tracked import known_fields, waiting_specialists
from ..widgets.keying import ask_region_or
from ..widgets.words import region_name
from .cubes import ask_cubes
from .refusal import tell_refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from ...types import Fix, HikeSession
    from ..table.tracked import Tracked

_MOST_IN_A_REGION = 9  # Of each colour.

# These are kept among the drafts, so that Fix opens as it was left.
_LAST_FIELD = "fix_field"
_PACE_BEFORE = "fix_pace"


def fix_table(session: "HikeSession", on_board: bool) -> "Flow[bool]":
    """Returns True if players want to correct the box, and False when they are done."""
    has_board = session.state.variant.follows_land
    fixed = False

    def ask() -> "Flow[list[Fix] | str]":
        nonlocal fixed
        just_fixed, fixed = fixed, False  # BACK asks again, and what was left half keyed is not fixed.
        return _ask_land(session) if on_board else _ask_other(session, just_fixed)

    while session.state.todo:
        yield from _offer_tokens(session)
        draft = Draft(session.notes["drafts"], "fix_land" if on_board else "fix_other", session.touch)
        with on_demand():
            change = yield from enter(ask, draft)
        if change:
            draft.keep([])
        if change == "box":
            return True
        if change == "done" or (change is None and on_board == has_board):
            break
        if not isinstance(change, list):
            on_board = not on_board
            continue
        try:
            fixed = _apply(session, change)
        except Illegal as error:
            yield from tell_refusal(error)
        if full_track(session.state):
            break  # The game's own pages ask whether it is lost.
    return False


def _ask_land(session: "HikeSession") -> "Flow[list[Fix] | str]":
    state = session.state
    others = {TALK: (t("fixing.others"), "others"), OK: (t("key_label.done"), "done")}
    region = yield from ask_region_or(
        others, "fix", t("game_menu.fix"), [prompt(pictures.WRENCH, t("fixing.how"))], state, foreseen=True
    )
    if isinstance(region, str):
        return region
    cubes = yield from ask_cubes(region_name(region), state.land[region], _MOST_IN_A_REGION)
    return [("land", region, cubes)]


def _ask_other(session: "HikeSession", fixed: bool) -> "Flow[list[Fix] | str]":
    state = session.state
    tracked = known_fields(state)
    fields = [
        field
        for field in tracked
        if field.kind != "land"
        and (field.kind != "layout" or state.goal_tracking)
        and (field.kind != "specialist_waits" or waiting_specialists(state))
    ]
    options: list[Option[Tracked | str]] = [
        Option(t("tracked." + field.name), field, field.picture) for field in fields
    ]
    options.append(Option(t("tracked.box"), "box", pictures.BOX))
    last = [field for at, field in enumerate(tracked) if at in session.notes["drafts"].get(_LAST_FIELD, [])]
    title = t("fixing.what_else" if fixed else "fixing.what")
    field = yield from pick("fix_what", title, [], options, last[0] if last else None)
    if isinstance(field, str):
        return field
    from .values import ask_value

    return (yield from ask_value(session, field))


def _apply(session: "HikeSession", changes: "list[Fix]") -> bool:
    """Gives whether anything changed."""
    state, drafts, change = session.state, session.notes["drafts"], changes[0]
    if change[0] != "land":
        drafts[_LAST_FIELD] = [at for at, field in enumerate(known_fields(state)) if field.name == change[0]]
    old = getattr(state, change[0])
    if change[-1] == (old[change[1]] if len(change) > 2 else old):
        return False
    pace_before = min(fullest_track(state.ocean) // PACE, 3)
    session.fix(change)
    for further in changes[1:]:
        _follow_up(session, further)
    session.take_chances()
    if state.seat in state.withdrawn and not state.moved:
        _follow_up(session, ("seat", next_seat(state)))
    if change[0] == "ocean" and state.tokens and not full_track(state):
        drafts[_PACE_BEFORE] = [pace_before]
    return True


def _follow_up(session: "HikeSession", change: "Fix") -> None:
    """It is no choice of the players' own, so Undo takes it back in one step with the fix that led to it."""
    session.record("fix", list(change), DEVICE)


def _offer_tokens(session: "HikeSession") -> "Flow[None]":
    """An ocean track that now passes a pace mark retires tokens, and one that no longer does frees them."""
    state = session.state
    pace = fullest_track(state.ocean) // PACE
    (pace_before,) = session.notes["drafts"].get(_PACE_BEFORE, [pace])
    flip = retired_by(state.tokens, state.ocean) if pace > pace_before else []
    restore = [number for number in "123"[pace:pace_before] if number in "".join(state.retired)]
    if not (flip or restore):
        return
    numbers = ", ".join(flip or restore)
    options = [
        Option(t("fixing.flip" if flip else "fixing.restore", numbers), True, pictures.FLIP),
        Option(t("fixing.leave_tokens"), False, pictures.CROSS),
    ]
    above = [prompt(pictures.TOKEN, t("fixing.passes" if flip else "fixing.no_longer"))]
    agreed = yield from choose("fix_tokens", t("tracked.tokens"), above, options)
    del session.notes["drafts"][_PACE_BEFORE]
    session.touch()
    if agreed:
        if flip:
            tokens, retired = _move_tokens(flip, state.tokens, state.retired)
        else:
            retired, tokens = _move_tokens(restore, state.retired, state.tokens)
        _follow_up(session, ("retired", retired))
        _follow_up(session, ("tokens", tokens))


def _move_tokens(numbers: list[str], source: list[str], target: list[str]) -> tuple[list[str], list[str]]:
    """The source and the target, once each colour's tokens with these numbers have gone across."""
    left, grown = [], []
    for there, here in zip(source, target):
        left.append("".join([number for number in there if number not in numbers]))
        grown.append("".join(sorted(set(here) | (set(there) & set(numbers)))))
    return left, grown
