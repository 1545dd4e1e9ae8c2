"""Giving each seat an animal or a short name."""

from trashmate.flows.ask import Option, choose, tile_page
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import headline
from trashmate.ui.font import HUGE, LARGE, MEDIUM
from trashmate.ui.keys import OK
from trashmate.ui.page import Refusal
from trashmate.ui.seats import ANIMALS, seat_name, seat_names, seat_picture
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow, Page

_LETTERS = ("A B C D E", "F G H I J", "K L M N O", "P Q R S T", "U V W", "X Y Z")
_LONGEST = 6


def edit_names(context: "Context") -> "Flow[None]":
    while True:
        options = [Option(seat_name(seat), seat, seat_picture(seat)) for seat in range(len(seat_names))]
        seat = yield from choose("names", t("settings.names"), [], options)
        if seat is None:
            return
        draft = context.draft(f"name{seat}")
        name = yield from enter(lambda: _ask_name(seat), draft)
        if name is not None:
            draft.keep([])
            context.settings.edit()["seats"] = seat_names[:seat] + [name] + seat_names[seat + 1 :]
            context.apply_settings()


def _seat_page(
    name: str, title: str, above: "list[Block]", options: "list[Option[str]]", size: int
) -> "Page[str]":
    page = tile_page(name, title, above, options, size)
    page.names_player = False  # The title names a seat, which may not be the one to move.
    return page


def _ask_name(seat: int) -> "Flow[str]":
    title = t("app.player", seat + 1)
    others = seat_names[:seat] + seat_names[seat + 1 :]
    animals: list[Option[str]] = [
        Option(
            t("animal." + animal),
            Refusal("refusal.taken") if animal in others else animal,
            pictures.OWL + index,
        )
        for index, animal in enumerate(ANIMALS)
    ]
    page = _seat_page("animal", title, [], animals, MEDIUM)
    page.offer(OK, t("settings.spell"), "")
    name = yield from page
    while name not in ANIMALS:
        above = [headline(name + "_", HUGE)]
        full = len(name) == _LONGEST
        groups: list[Option[str]] = [
            Option(group, Refusal("refusal.too_many") if full else group) for group in _LETTERS
        ]
        page = _seat_page("letters", title, above, groups, LARGE)
        page.offer(OK, t("key_label.done" if name else "settings.no_name"), "")
        group = yield from page
        if not group:
            break
        name += yield from _seat_page(
            "letter", title, above, [Option(letter, letter) for letter in group.split()], HUGE
        )
    return name
