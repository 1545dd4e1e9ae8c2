"""The order of play, and the steps that all variants share."""

from trashmate.engine.rules import Decision, go_on, set_field

from ..description import GOALS_ON_SHOW
from . import artists, nature, sea, setup, sizes, solutions, volunteers, walk
from .board import REGIONS, SEA
from .cubes import COLOURS
from .forecast import worth_checking
from .hike import AFTER_MOVE, WHOLE_TURN, Hike

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.rules import Fix

    from .hike import Asides, Steps

KEPT = ("box", "switches", "by_hand", "on_screen", "goal_tracking", "discussions", "layout")


def stop_after_move(state: Hike) -> None:
    if state.arrived and state.house_rule("arrival") == AFTER_MOVE:
        next_turn(state)


def stop_before_flow(state: Hike) -> None:
    if state.arrived and state.house_rule("arrival") != WHOLE_TURN:
        next_turn(state)


def next_seat(state: Hike) -> int:
    seat = (state.seat + 1) % state.players
    while seat in state.withdrawn:
        seat = (seat + 1) % state.players
    return seat


def next_turn(state: Hike) -> None:
    if state.turn and state.variant.follows_land:
        if not state.arrived:
            state.instruct("lay", count=sum(state.talkers) + state.divers)
        if state.catching_up:
            # Players who had only the rulebook may have read it otherwise, as with an overfull backpack.
            state.instruct("after_catch_up")
            state.told -= 1
    if state.arrived:
        state.todo = list(state.ENDING)
        return
    if state.turn:
        state.seat = next_seat(state)
    state.turn += 1
    state.clear_turn()
    state.todo = list(state.TURN)


def fix(state: Hike, change: "Fix") -> None:
    held = state.discussions if state.holds_volunteers() else []
    if change[0] == "discussions" and state.turn:
        state.laid_tokens = [] if change[1] else state.discussions or state.laid_tokens
    if change[0] == "layout" and change[1] and not state.goals_begun():
        # Undo has kept the layout but gone back past the first goal cards, so they are asked for again.
        state.unrevealed = GOALS_ON_SHOW
    set_field(state, change)
    is_set_up = "trash" not in state.todo and "setup" not in [each["kind"] for each in state.pending()]
    # Until the table is set up, the page that says how to do that is enough.
    if bool(held) != state.holds_volunteers() and is_set_up:
        state.instruct(
            "volunteers_out" if held else "volunteers_away", waiting=list(state.waiting), discussions=held
        )
    if change[0] == "on_screen":
        state.instruct("put_away" if state.on_screen else "lay_out")
    for flip in state.noted("flip"):  # Tokens that are turned back are no longer face down.
        flip["numbers"] = [number for number in flip["numbers"] if number not in "".join(state.tokens)]
    walk_is_over = state.todo[0] in ("who", "check") and "check" in state.todo and "place" not in state.todo
    if change[0] not in ("box", "land"):  # These are the commonest, and say nothing of the volunteers.
        _follow_fix(state, change)
    _ask_who_waits(state)
    if walk_is_over:
        state.queue("place")  # More volunteers may be free now.
        state.queue("start", not state.placed)
    if state.variant.follows_land:
        state.queue("art")  # A corrected track may be full.
    state.queue("size")


def _follow_fix(state: Hike, change: "Fix") -> None:
    """Keep the counts of waiting volunteers in step with their colours."""
    for place in range(SEA + 1):
        if not state.waiting[place] and change[0] != "waiting":
            continue
        colours = state.waiting[place]
        count = len(colours)
        if change[:2] != ["waiting", place]:
            count += volunteers.unnamed(state, place)
        volunteers.set_waiting(
            state, place, colours if state.discussions and count >= len(colours) else "", count
        )
    volunteers.deduce(state)


def _ask_who_waits(state: Hike) -> None:
    """At once, or else at the end of the walk that is under way."""
    if state.discussions and state.turn and not (state.placed and state.still_to_come("place")):
        state.queue("who")
    elif state.discussions and state.placed and not state.still_to_come("who"):
        state.todo.insert(state.todo.index("place") + 1, "who")


def fix_refusal(state: Hike, change: "Fix") -> str:
    return "" if change[0] in KEPT else setup_refusal(state, change)


def setup_refusal(state: Hike, value: object) -> str:
    return "" if state.turn else "refusal.not_now"


def full_track(state: Hike) -> str:
    """A track that a fix has filled. Play fills none without ending the game."""
    for colour in COLOURS:
        if 0 < state.ocean_size(colour) <= state.ocean.count(colour):
            return "ocean"
    if 0 < state.whale_size() <= state.whale:
        return "whale"
    return "gear" if state.variant.fishing_gear and state.gear >= state.box["gear"] else ""


def lose(state: Hike, value: object) -> None:
    state.end("lost", full_track(state))


def catch_up_refusal(state: Hike, value: object) -> str:
    if state.on_screen:
        return "refusal.catch_up"
    return "" if state.turn and not state.moved else "refusal.turn_begun"


def catch_up(state: Hike, value: object) -> None:
    state.catching_up = True
    state.forget_instructions()


def worth_a_look(state: Hike) -> bool:
    """Whether to stop after the die: to show the device's roll, or to offer the NGO."""
    return bool(state.rolls) and ("die" not in state.by_hand or "ngo" in state.abilities)


def pass_check(state: Hike) -> bool | None:
    """With no cubes on the table there is nothing to compare, so only a warning stops the turn."""
    return True if state.catching_up or (state.on_screen and not worth_checking(state)) else None


def pass_look(state: Hike) -> bool | None:
    return state.catching_up or None


def only_going_on(state: Hike) -> list[bool]:
    return [True]


def die_faces(state: Hike) -> range:
    return range(1, 7)


STEPS: "Steps" = {
    "size": Decision(sizes.learn_size, due=sizes.unknown_size, teaches=True, is_play=False),
    "trash": Decision(setup.place_trash, chance=setup.deal_trash),
    "collect": artists.traveler_collects,
    "art": Decision(artists.build_piece, lambda _: REGIONS, due=artists.finished_piece),
    "summit": stop_after_move,
    "start": Decision(walk.start_walk, walk.starts, due=walk.left_to_place, commit=False),
    "place": Decision(walk.place_volunteer, walk.tasks, walk.task_refusal, walk.left_to_place, commit=False),
    "who": Decision(
        volunteers.settle_doubt,
        volunteers.colours_in_doubt,
        due=volunteers.place_in_doubt,
        forced=True,
        commit=False,
        is_play=False,
    ),
    "check": Decision(go_on, only_going_on, chance=pass_check),
    "solutions": solutions.find_solutions,
    "bonus": Decision(solutions.take_bonus, solutions.bonus_options, due=lambda state: any(state.land)),
    "dive": sea.call_for_die,
    "die": Decision(sea.see_die, die_faces, chance=sea.device_roll),
    "whale": Decision(sea.whale_eats, sea.whale_options, forced=True),
    "look": Decision(go_on, only_going_on, due=worth_a_look, chance=pass_look),
    "arrive": stop_before_flow,
    "flow": nature.flow_downhill,
    "next": next_turn,
}

ASIDES: "Asides" = {
    "fix": Decision(fix, refusal=fix_refusal),
    "catchup": Decision(catch_up, refusal=catch_up_refusal),
    "lose": Decision(lose, refusal=lambda state, _: "" if full_track(state) else "refusal.not_full"),
}
