"""Keying in the trail, and its length."""

from trashmate.flows.ask import Option, choose, confirm
from trashmate.flows.entry import enter
from trashmate.flows.numbers import ask_number
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, small_print
from trashmate.ui.font import MEDIUM
from trashmate.ui.keys import OK
from trashmate.ui.text import t

from ...description import TRAIL
from ..widgets.words import place_name
from .trail import ask_place, space_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import ChangeBox, Drafts
    from trashmate.ui.page import Flow

    from ...description import Box


def edit_trail(box: "Box", change: "ChangeBox", drafts: "Drafts") -> "Flow[None]":
    trail = box["trail"]
    first_unknown = trail.index([]) + 1 if [] in trail else 1
    options: list[Option[int | str]] = [
        Option(t("box.trail_on", first_unknown), first_unknown, pictures.BOOT),
        Option(t("box.trail_from"), "from", pictures.WRENCH),
        Option(t("box.length"), "length", pictures.SUMMIT, str(len(trail))),
    ]
    space = yield from choose("trail_menu", t("box.trail"), [], options)
    if space == "length":
        length = yield from enter(lambda: _ask_length(trail))
        if length:
            change("trail", (trail + [[]] * length)[:length])
        return
    if space == "from":
        space = yield from enter(
            lambda: ask_number("trail_from", t("box.trail"), [headline(t("box.which_space"))], 1, len(trail))
        )
    while isinstance(space, int) and space <= len(trail):
        number, draft = space, drafts(f"space{space}")
        regions = yield from enter(lambda: _ask_space(box["trail"], number), draft)
        if regions is None:
            return
        draft.keep([])
        if regions != box["trail"][number - 1]:
            change("trail", box["trail"][: number - 1] + [regions] + box["trail"][number:])
        space += 1


def _ask_space(trail: list[list[int]], space: int) -> "Flow[list[int]]":
    page = space_page("trail", t("box.trail_at", space, len(trail)), trail, space, None)
    page.body.insert(-1, small_print(t("fixing.now", place_name(trail[space - 1]) or "?")))
    page.offer(OK, t("key_label.next"), list(trail[space - 1]))
    return ask_place(page, trail, space, None)


def _ask_length(trail: list[list[int]]) -> "Flow[int]":
    length = yield from ask_number(
        "box_number", t("box.length"), [headline(t("box.length_how"), MEDIUM)], *TRAIL.limits
    )
    dropped = len([space for space in trail[length:] if space])
    if dropped:
        yield from confirm("shorter_trail", pictures.BOOT, t("box.drops", dropped), t("box.drop_them"))
    return length
