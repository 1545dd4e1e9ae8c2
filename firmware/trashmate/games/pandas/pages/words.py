"""The names and pictures of tokens and cards."""

from trashmate.ui import pictures
from trashmate.ui.text import t

from ..rules import TOKENS, Raid
from ..scoring import CARDS, places_for

ALL_CARDS = CARDS + ("doggo", "kitteh")  # In the order of their pictures.


def token_name(token: str) -> str:
    return t("pandas." + token)


def token_picture(token: str) -> int:
    return pictures.CAN + TOKENS.index(token)


def card_picture(card: str) -> int:
    return pictures.SHINY + ALL_CARDS.index(card)


def worth(state: Raid, card: str) -> str:
    return (
        t("stashing.each", state.box["blammo"])
        if card == "blammo"
        else "/".join(map(str, places_for(state.box, card)))
    )
