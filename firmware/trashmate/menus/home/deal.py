"""Starting from a deal number, which gives every device in a class the same trash, cards and rolls."""

from trashmate.flows.ask import Option, list_page, tile_page
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, small_print
from trashmate.ui.font import HUGE, MEDIUM
from trashmate.ui.keys import OK
from trashmate.ui.text import t

from .new_game import confirm_replacing
from .players import ask_who_plays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.description import Description
    from trashmate.flows.context import Context
    from trashmate.storage.settings import NewGame
    from trashmate.ui.page import Flow

_DIGITS = 3


def ask_dealt_game(context: "Context", lesson: "Description", whole: "Description") -> "Flow[NewGame | None]":
    def ask() -> "Flow[NewGame]":
        deal = yield from _ask_deal_number()
        games = [
            Option(t("deal_number.lesson"), lesson, pictures.SCHOOL, note=t("deal_number.lesson_is")),
            Option(t("deal_number.whole"), whole, pictures.SUMMIT, note=t("deal_number.whole_is")),
        ]
        above = [headline(t("app.deal", deal), HUGE), small_print(t("learn_it.made_up"))]
        page = list_page("dealt_game", t("deal_number.title"), above, games)
        page.offer(OK, t("deal_number.start"), lesson)
        game = yield from page
        new: NewGame = {"game": game.name, "players": 1, "options": []}
        if game is whole:
            new = yield from ask_who_plays(context.settings.values, game)
        new["options"] = [deal]
        yield from confirm_replacing(context, game.name)
        return new

    return enter(ask)


def _ask_deal_number() -> "Flow[str]":
    """Each digit is 1 to 6, so it takes one press."""
    deal = ""
    while len(deal) < _DIGITS:
        slots = " ".join(list(deal) + ["_"] * (_DIGITS - len(deal)))
        above = [headline(t("deal_number.key_it"), MEDIUM), headline(slots, HUGE)]
        digits = [Option(digit, digit) for digit in "123456"]
        page = tile_page("deal_number", t("deal_number.title"), above, digits, HUGE)
        page.foreseen = bool(deal)
        deal += yield from page
    return deal
