"""How the table must look: all of it, or what differs from an earlier position."""

from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.font import MEDIUM
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ...description import DECK_SIZE
from ...rules.board import REGIONS
from ..widgets.words import place_name, shapes
from .fields import (
    CUBE_FIELDS,
    describe,
    field_line,
    fields_touched,
    light_checks,
    seats_of,
    value_of,
    whole_land,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.description import Description
    from trashmate.ui.blocks import Block

    from ...rules.hike import Hike


def position(description: "Description", state: "Hike", since: "Hike | None") -> "list[Block]":
    """Every line says how a thing must be, and never how to change it, so reading one twice does no harm."""
    if description.lesson:
        return [] if since else [line(pictures.SCHOOL, t("pack.no_table"))]
    on_screen = (since or state).on_screen
    # The table may or may not have had the work that was on the screen, so all that it touches is listed.
    unsure = (
        [name for pending in since.work[since.told :] for name in fields_touched(pending)] if since else []
    )
    blocks: list[Block] = []
    for field in description.tracked:
        if (on_screen and field.name in CUBE_FIELDS) or (
            field.kind in ("cards", "layout") and not state.goal_tracking
        ):
            continue
        if field.kind == "land":
            moved = [region for region in REGIONS if since and state.land[region] != since.land[region]]
            if moved or not since or "land" in unsure:
                blocks = whole_land(state, moved) + blocks
            continue
        for seat in seats_of(state, field):
            if not since:
                listed = field.kind != "turn" and (
                    seat is None or describe(state, field, seat) not in ("0", t("tracked.none"))
                )
            else:
                listed = field.name in unsure or value_of(state, field, seat) != value_of(since, field, seat)
            if listed:
                blocks.append(field_line(state, field, seat))
    on_table = since or state
    if not description.tracks("land"):
        if on_table.turn == state.turn:
            blocks[:0] = light_checks(on_table.work[on_table.told :], MEDIUM)
        blocks += _light_remarks(state, since)
    return blocks + _beside_the_fields(description, state, since)


def _light_remarks(state: "Hike", since: "Hike | None") -> "list[Block]":
    """The Light game knows neither the land nor the tokens that were played."""
    blocks = []
    if not since or state.tokens != since.tokens:
        blocks.append(line(pictures.FLIP, t("pack.light_tokens", _flipped(state))))
    if since and state.turn != since.turn:
        blocks.append(line(pictures.SLIDE, t("pack.light_land", state.turn_number())))
    return blocks


def _beside_the_fields(description: "Description", state: "Hike", since: "Hike | None") -> "list[Block]":
    on_table = since or state
    blocks = []
    if state.regions and not since and description.tracks("space"):
        blocks.append(line(pictures.TRAVELER, t("pack.traveler", place_name(state.regions))))
    volunteers_moved = (on_table.talkers, on_table.divers) != (state.talkers, state.divers)
    if volunteers_moved and (any(state.talkers) or state.divers):
        blocks.append(line(pictures.PEOPLE, t("pack.volunteers_back")))
    if state.collected and not on_table.on_screen:
        blocks.append(line(pictures.BACKPACK, t("pack.held", seat_name(state.seat), shapes(state.collected))))
    if "cards" in on_table.real and "deck" in state.box:
        if not since or since.drawn != state.drawn:
            left = -state.drawn % DECK_SIZE if state.drawn else DECK_SIZE
            blocks.append(line(pictures.CARD, t("pack.cards_back" if since else "pack.deck", left)))
    elif "cards" in on_table.real and on_table.turn != state.turn and not on_table.on_screen:
        blocks.append(line(pictures.BAG, t("pack.bag")))
    return blocks


def _flipped(state: "Hike") -> str:
    return ", ".join([number for number in "123" if number not in state.tokens[0]]) or t("tracked.none")


def packing_advice(description: "Description", state: "Hike") -> "list[Block]":
    """The device knows less than the table, and says what it does not know."""
    if description.lesson:
        return []
    advice = ["light"]
    if description.tracks("land"):
        advice = ["volunteers"] + ["discussions"] * state.HAS_GEAR + ["solutions"] * (not state.layout)
    if description.tracks("goals"):
        advice.append("goals")
    if "cards" in state.real and ("deck" in state.box or not state.on_screen):
        advice.append("real_deck" if "deck" in state.box else "real_bag")
    return [line(pictures.CAMERA, t("pack." + name)) for name in advice]
