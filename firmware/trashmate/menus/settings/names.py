"""Giving each seat an animal or a short name."""

from trashmate.flows.ask import Option, choose, pick, tile_page
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, small_print
from trashmate.ui.font import HUGE, LARGE, MEDIUM
from trashmate.ui.keys import OK
from trashmate.ui.page import Refusal
from trashmate.ui.seats import ANIMALS, seat_name, seat_names
from trashmate.ui.text import t

from ..result_list import games_and_wins, seat_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeSession
    from trashmate.storage.settings import Counts
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow, Page

_LETTERS = ("A B C D E", "F G H I J", "K L M N O", "P Q R S T", "U V W", "X Y Z")
_LONGEST = 6


def edit_names(context: "Context", session: "SomeSession | None") -> "Flow[None]":
    """A game in progress takes the new names. A finished one keeps those that played it."""
    settings = context.settings.values
    playing = session if session and session.state.todo else None
    counts = games_and_wins(settings)
    while True:
        names = playing.notes["seats"] if playing else settings["seats"]
        seat = yield from choose("names", t("settings.names"), [], seat_options(names, counts))
        if seat is None:
            return
        draft = context.draft(f"name{seat}")
        renamed = yield from enter(lambda: ask_name(names, seat, len(names), counts), draft)
        if renamed:
            draft.keep([])
            if names == settings["seats"]:  # Otherwise another group has played since, and keeps its names.
                context.settings.edit()["seats"] = renamed
            if playing:
                seat_names[:] = playing.notes["seats"] = renamed
                playing.touch(commit=True)


def ask_name(names: list[str], seat: int, players: int, counts: "Counts") -> "Flow[list[str]]":
    """The entry that gives `names` with a new one at `seat`. A name from another seat changes places."""
    title = t("app.player", seat + 1)
    known = sorted(counts)
    index = -1
    if known:
        options = [Option(t("settings.another_name"), -1, pictures.LETTERS)] + seat_options(known, counts)
        index = yield from pick("known_names", title, [], options)
    taken = [seat_name(other, names).upper() for other in range(players) if other != seat]
    name = known[index] if index >= 0 else (yield from _ask_new_name(title, taken))
    renamed = [names[seat] if name and other == name else other for other in names]
    renamed[seat] = name
    return renamed


def _seat_page(
    name: str, title: str, above: "list[Block]", options: "list[Option[str]]", size: int
) -> "Page[str]":
    page = tile_page(name, title, above, options, size)
    page.names_player = False  # The title names a seat, which may not be the one to move.
    return page


def _ask_new_name(title: str, taken: list[str]) -> "Flow[str]":
    """`taken` has the other seats' names as the screen shows them, in capitals."""
    animals: list[Option[str]] = [
        Option(
            t("animal." + animal),
            Refusal("refusal.taken") if t("animal." + animal).upper() in taken else animal,
            pictures.OWL + index,
        )
        for index, animal in enumerate(ANIMALS)
    ]
    page = _seat_page("animal", title, [small_print(t("settings.new_person"))], animals, MEDIUM)
    page.offer(OK, t("settings.spell"), "")
    name = yield from page
    while name not in ANIMALS:
        above = [headline(name + "_", HUGE)]
        full = len(name) == _LONGEST
        groups: list[Option[str]] = [
            Option(group, Refusal("refusal.too_many") if full else group) for group in _LETTERS
        ]
        page = _seat_page("letters", title, above, groups, LARGE)
        page.offer(
            OK,
            t("key_label.done" if name else "settings.no_name"),
            Refusal("refusal.taken") if name in taken else "",
        )
        group = yield from page
        if not group:
            break
        name += yield from _seat_page(
            "letter", title, above, [Option(letter, letter) for letter in group.split()], HUGE
        )
    return name
