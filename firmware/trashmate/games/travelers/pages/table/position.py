"""How the table must look: all of it, or what differs from an earlier position."""

from trashmate.flows.sheets import must_list
from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.font import MEDIUM
from trashmate.ui.seats import seat_name
from trashmate.ui.text import remembered, t

from ...description import DECK_SIZE
from ...rules.board import REGIONS
from ..widgets.piles import SHORT, piles_row
from ..widgets.words import SHAPES, place_name, region_name, shapes
from .fields import (
    describe,
    field_line,
    light_checks,
    seats_of,
    value_of,
    whole_land,
)
from .tracked import fields_on_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block

    from ...rules.hike import Hike

_CARDS_A_LINE = 4  # A line cannot go on to the next sheet.

_OPTIONAL = ("specialist_waits", "layout")  # These are empty until players give them.

_FEW_TEXTS = 15  # The list needs most texts only once, and to remember them all would take 7 KB.


def position(state: "Hike", since: "Hike | None", listed: list[str]) -> "list[Block]":
    """Every line says how a thing must be, and never how to change it, so reading one twice does no harm."""
    # Undo takes back play alone, so the list is for the way of playing, and the tokens, that the table has.
    own, table = (state.on_screen, state.discussions, state.layout), since or state
    state.on_screen, state.discussions, state.layout = table.on_screen, table.discussions, table.layout
    try:
        return _position(state, since, listed)
    finally:
        state.on_screen, state.discussions, state.layout = own


def _position(state: "Hike", since: "Hike | None", listed: list[str]) -> "list[Block]":
    if state.variant.lesson:
        return [] if since else [line(pictures.SCHOOL, t("packing.no_table"))]
    if state.goal_tracking and (not since or "*" in listed):
        # Opening a file needs a long gap in the heap, and the many lines of a whole list may leave none.
        from ..goals.words import card_title  # noqa: F401
    # The table may or may not have had the work that was on the screen, so all that it touches is listed.
    unsure: list[str] = []
    for instruction in since.pending() if since else ():
        from ..instructions.kinds import fields_touched

        unsure += fields_touched(instruction)
    blocks: list[Block] = []
    for field in fields_on_table(state):
        if len(remembered) > _FEW_TEXTS:
            remembered.clear()
        if field.kind == "land":
            moved = [region for region in REGIONS if since and state.land[region] != since.land[region]]
            if not since or must_list(listed, "land", moved or "land" in unsure):
                blocks = whole_land(state, moved + _other_changes(state, since or state)) + blocks
            continue
        # "Any other animal" makes sense only after all that stay in the ocean are listed.
        unrescued = since and field.name in ("saved", "released") and _rescues(since) > _rescues(state)
        for seat in seats_of(state, field):
            if since:
                differs = field.name in unsure or value_of(state, field, seat) != value_of(since, field, seat)
                differs = differs or (field.kind == "waiting" and _counts(state) != _counts(since))
                name = f"{field.name} {seat}"
                # The turn's number is no piece, so it is not a part of "everything".
                shown = must_list(listed, name, differs or unrescued) and (
                    field.kind != "turn" or name in listed
                )
                shown = shown and (field.kind != "layout" or bool(state.layout))  # It may not be known yet.
            else:
                # A new game starts with animals in danger, so having none is worth a line.
                shown = field.kind != "turn" and (
                    (seat is None and (field.kind not in _OPTIONAL or bool(value_of(state, field, seat))))
                    or field.name == "endangered"
                    or describe(state, field, seat) not in ("0", t("tracked.none"), t("tracked.empty_list"))
                )
            if shown:
                blocks.append(field_line(state, field, seat))
                if field.name == "goals":
                    blocks += _goal_remarks(state)
                if field.name == "showing":
                    blocks += _unnamed_goals(state)
        if unrescued:
            blocks.append(line(pictures.FLIP, t("packing.animals_back")))
    on_table = since or state
    if not state.variant.follows_land:
        if on_table.turn == state.turn:
            blocks[:0] = light_checks(on_table.pending(), MEDIUM)
        blocks += _light_remarks(state, since, listed)
        if since:  # These come first, so that the steps stay on one sheet with their "if".
            blocks[:0] = _light_land(state, since, listed)
    if not since and (state.variant.side or state.variant.scoring == "seats"):
        side = "packing.main_board" if state.variant.side else "packing.solutions_board"
        blocks.insert(0, line(pictures.FLIP, t(side)))
    return blocks + _beside_the_fields(state, since, listed)


def _counts(state: "Hike") -> list[int]:
    return state.talkers + [state.divers]


def _other_changes(state: "Hike", since: "Hike") -> list[int]:
    """The regions whose talkers or art differ, since the board shows those too."""
    changed = [
        at
        for at in REGIONS
        if state.talkers[at] != since.talkers[at] or state.waiting[at] != since.waiting[at]
    ]
    for one, other in ((state.built, since.built), (since.built, state.built)):
        changed += [one[colour] for colour in one if one[colour] != other.get(colour)]
    return changed


def _rescues(state: "Hike") -> int:
    return len("".join(state.saved)) + getattr(state, "kept", 0) + getattr(state, "released", 0)


def _unnamed_goals(state: "Hike") -> "list[Block]":
    from ...rules.goal_cards import unnamed_on_show

    count = unnamed_on_show(state)
    return [line(pictures.HELP, t("packing.unnamed_goals", count))] if count else []


def _goal_remarks(state: "Hike") -> "list[Block]":
    blocks = []
    # A fix that takes points away does not say which card went with them.
    if state.goal_tracking and len(state.claimed) <= len(state.goals):
        from ..goals.words import card_title

        for first in range(0, len(state.claimed), _CARDS_A_LINE):
            names = state.claimed[first : first + _CARDS_A_LINE]
            titles = "; ".join([card_title(name, state.box["goal_cards"]) for name in names])
            blocks.append(line(pictures.TARGET, t("packing.goals_named", titles)))
    return blocks + [line(pictures.CARD, t("instruction.claimed_done"))]


def _light_remarks(state: "Hike", since: "Hike | None", listed: list[str]) -> "list[Block]":
    """The Light game knows neither the land nor the tokens that were played."""
    blocks = []
    if since and since.whale > state.whale:
        blocks.append(line(pictures.WHALE, t("packing.light_whale")))
    if not since or must_list(listed, "tokens", state.tokens != since.tokens):
        flipped = ", ".join([number for number in "123" if number not in state.tokens[0]])
        words = t("packing.light_tokens", flipped) if flipped else t("packing.light_no_tokens")
        blocks.append(line(pictures.FLIP, words))
    return blocks


def _has_slid(state: "Hike") -> bool:
    """Only a slide that loses the game is not followed by a new turn."""
    return state.cause == "ocean" and state.moved and bool(state.noted("slide"))


def _light_land(state: "Hike", since: "Hike", listed: list[str]) -> "list[Block]":
    """How the land must be, and how to get there for players who have not done so yet."""
    slides = since.turn + _has_slid(since) - state.turn - _has_slid(state)
    if not must_list(listed, "land", slides):
        return []
    goal = "packing.light_slid" if _has_slid(state) else "packing.light_land"
    blocks = [line(pictures.EYES, t(goal, state.turn_number()))]
    # After a list that went further, I cannot tell how many slides players have taken back.
    if must_list(listed, "several slides", slides > 1) and slides > 0:
        return blocks + [line(pictures.UNDO, t("packing.light_each_turn"))]
    if slides <= 0:
        return blocks
    if _has_slid(since):
        return blocks + [line(pictures.UNDO, t("packing.light_slide_up"))]
    blocks.append(line(pictures.BIN, t("packing.light_take_off")))
    blocks += [piles_row(added["piles"], SHORT) for added in since.noted("add")]
    return blocks + [line(pictures.UNDO, t("packing.light_then_up"))]


def _beside_the_fields(state: "Hike", since: "Hike | None", listed: list[str]) -> "list[Block]":
    on_table = since or state
    blocks = []
    if state.regions and not since and state.variant.knows_trail:
        blocks.append(line(pictures.TRAVELER, t("packing.traveler", place_name(state.regions))))
    if state.variant.follows_land and not state.holds_volunteers():
        blocks += _volunteers(state, since, listed)
        unnamed = sum(_counts(state)) - (len("".join(state.waiting)) if state.discussions else 0)
        if since and must_list(listed, "talkers", _counts(since) != _counts(state)) and unnamed:
            blocks.append(line(pictures.PEOPLE, t("packing.volunteers_back")))
    holds = must_list(listed, "collected", state.collected or since.collected) if since else state.collected
    if holds and state.variant.follows_land and not on_table.on_screen:
        held = shapes(state.collected) or t("tracked.none")
        blocks.append(line(pictures.BACKPACK, t("packing.held", seat_name(state.seat), held)))
    if "cards" in on_table.by_hand and state.variant.event_cards:
        if not since or must_list(listed, "drawn", _turned_over(since) != _turned_over(state)):
            left = -_turned_over(state) % DECK_SIZE if _turned_over(state) else DECK_SIZE
            words = t("packing.cards_back" if since else "packing.deck", left)
            blocks.append(line(pictures.CARD, words if left else t("packing.deck_empty")))
    elif "cards" in on_table.by_hand and not on_table.on_screen and since:
        other_turn = must_list(listed, "drawn", since.turn != state.turn)
        blocks += [line(pictures.BAG, t("packing.bag"))] * other_turn
    return blocks


def _turned_over(state: "Hike") -> int:
    """The last cards of a game are counted, but not drawn if they come too late to matter."""
    return state.real_drawn() - 4 * any(not any(added["piles"]) for added in state.noted("add"))


def _volunteers(state: "Hike", since: "Hike | None", listed: list[str]) -> "list[Block]":
    if since:
        walked = (since.turn, since.placed) != (state.turn, state.placed)
        ungathered = "lay" in [instruction["kind"] for instruction in since.pending()]
        if not must_list(listed, "placed", walked or ungathered):
            return []
    if not state.placed:
        return [line(pictures.BED, t("instruction.lay_done"))]
    if state.on_screen:
        return []  # Only those who wait are put out, and they have lines of their own.
    tasks = [region_name(region) + "\u00a0" + SHAPES[task[0]] * len(task) for region, task in state.placed]
    return [line(pictures.BOOT, t("packing.walk_so_far", ", ".join(tasks)))]
