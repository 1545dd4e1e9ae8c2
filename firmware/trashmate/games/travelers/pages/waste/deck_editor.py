"""Keying in the event cards."""

from trashmate.flows.ask import Option, choose, confirm
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import prompt, small_print
from trashmate.ui.page import GoBack
from trashmate.ui.text import t

from ...description import DECK_SIZE
from ..widgets.words import shapes
from .drawn import CARD, ask_piles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import ChangeBox, Drafts
    from trashmate.ui.page import Flow

    from ...description import Box


def edit_deck(box: "Box", change: "ChangeBox", drafts: "Drafts") -> "Flow[None]":
    choice = None
    while True:
        deck = box["deck"]
        complete = len(deck) == DECK_SIZE
        options: list[Option[int | str]] = (
            [] if complete else [Option(t("box.more_cards", len(deck) + 1), len(deck), pictures.CARD)]
        )
        options += [Option(t("box.forget"), "forget", pictures.BIN)] * bool(deck)
        options += [
            Option(t("box.card", index + 1), index, detail=shapes(card)) for index, card in enumerate(deck)
        ]
        known = t("box.deck_complete" if complete else "box.deck_known", len(deck), DECK_SIZE)
        choice = yield from choose("deck", t("box.deck"), [prompt(pictures.CARD, known)], options, choice)
        if choice is None:
            return
        if isinstance(choice, int):
            yield from _key_cards(
                box, change, drafts, choice, DECK_SIZE if choice == len(deck) else choice + 1
            )
        elif (yield from enter(_confirm_forgetting)):
            change("deck", [])


def _confirm_forgetting() -> "Flow[bool]":
    return confirm("forget", pictures.BIN, t("box.sure"), t("box.forget"), GoBack())


def _key_cards(box: "Box", change: "ChangeBox", drafts: "Drafts", first: int, end: int) -> "Flow[None]":
    for index in range(first, end):
        title, draft = t("box.card_of", index + 1, DECK_SIZE), drafts(f"card{index}")
        known = box["deck"][index : index + 1]
        how = t("box.card_now", shapes(known[0])) if known else t("box.card_how")
        above = [prompt(pictures.CARD, how), small_print(t("box.card_back"))]
        card = yield from enter(lambda: ask_piles("card", title, above, [""], [CARD]), draft)
        if not card:
            return
        draft.keep([])
        change("deck", box["deck"][:index] + card + box["deck"][index + 1 :])
