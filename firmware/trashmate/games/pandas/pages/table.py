"""The position for Pack up and Undo, and the story of a turn."""

from trashmate.flows.sheets import must_list
from trashmate.storage.turns import PLAYERS
from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ..rules import Raid
from .words import token_name, token_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Literal

    from trashmate.storage.turns import Turn
    from trashmate.ui.blocks import Block

    Field = Literal["taken", "seat", "extra", "missed_turns"]

# The fields of the state that mirror something on the table: each one's picture, and its value in words.
TRACKED: "tuple[tuple[Field, int, Callable[[Raid], str]], ...]" = (
    ("taken", pictures.TOKEN, lambda state: ", ".join(map(token_name, state.taken)) or t("tracked.none")),
    ("seat", pictures.PEOPLE, lambda state: seat_name(state.seat)),
    ("extra", pictures.TROPHY, lambda state: t("fixing.yes" if state.extra else "fixing.no")),
    ("missed_turns", pictures.CLOCK, lambda state: str(state.turn_number())),
)


def _is_counting(state: Raid) -> bool:
    """Play is over, and the seat says only whose stash is keyed next."""
    return not state.todo or state.todo[0] == "stash"


def position(state: Raid, since: Raid | None, listed: list[str]) -> "list[Block]":
    blocks = []
    for name, picture, describe in TRACKED:
        differs = since and describe(state) != describe(since)
        if since and name == "seat":
            differs = not _is_counting(state) and (differs or _is_counting(since))
        if not since or must_list(listed, name, differs):
            blocks.append(line(picture, t("tracked." + name) + ": " + describe(state)))
    if not since:
        return blocks
    if since.bust and not state.bust:
        blocks.append(line(pictures.BUST, t("pandas.bust_undone")))
    now, then = [(each.turn, each.rolls, each.taken, each.resolving, each.bust) for each in (state, since)]
    if must_list(listed, "cards", now != then):
        if state.todo[:1] == ["resolve"]:
            blocks.append(line(pictures.TOKEN, t("pandas.tokens_unused", seat_name(state.seat))))
        blocks.append(line(pictures.CARD, t("pandas.put_back")))
    undone = [seat_name(seat) for seat in range(len(state.stashes), len(since.stashes))]
    if undone and _is_counting(state):
        blocks.append(line(pictures.BIN, t("pandas.stash_undone", undone.pop(0))))
    if undone:
        blocks.append(line(pictures.WARNING, t("pandas.stashes_lost", ", ".join(undone))))
    return blocks


def packing_advice() -> "list[Block]":
    return [line(pictures.BOX, t("pandas.pack"))]


def what_happened(turn: "Turn") -> "list[Block]":
    blocks = []
    for kind, value, maker in turn.choices:
        if kind == "die":
            blocks.append(line(token_picture(value), t("question.die_shows", token_name(value))))
        elif kind == "act" and value == "bust":
            blocks.append(line(pictures.BUST, t("pandas.bust")))
        elif kind == "act" and value != "roll":
            blocks.append(line(pictures.CARD, t("pandas.key_" + value)))
        elif kind == "resolve" and value != ["done"]:
            words = [t("pandas.key_" + value[0])] + [token_name(token) for token in value[1:]]
            blocks.append(line(pictures.CARD, ": ".join(words)))
        elif kind == "empty":
            blocks.append(line(pictures.BIN, t("pandas.key_empty")))
        elif kind == "fix" and maker == PLAYERS:
            blocks.append(line(pictures.WRENCH, t("history.fix", t("tracked." + value[0]))))
    return blocks
