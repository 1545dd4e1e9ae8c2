"""What the cards and the tokens do."""

from trashmate.flows.ask import Option, choose, story, tell
from trashmate.ui.blocks import GAP, figures, line, small_print
from trashmate.ui.text import t

from ..rules import TOKENS, Raid
from ..scoring import CARDS
from .words import ALL_CARDS, card_picture, token_name, token_picture, worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow


def show_cards(state: Raid) -> "Flow[None]":
    options = [Option(t("cards." + card), card, card_picture(card)) for card in ALL_CARDS]
    card = None
    while card := (yield from choose("pandas_cards", t("pandas.cards"), [], options, card)):
        points = t("cards.stashed", worth(state, card)) if card in CARDS else t("cards.no_points")
        body = story(card_picture(card), t("cards." + card), t(f"cards.{card}_is")) + [small_print(points)]
        yield from tell("pandas_card", t("pandas.cards"), body)


def show_tokens() -> "Flow[None]":
    body = [GAP]
    for token in TOKENS:
        body += [
            line(token_picture(token), token_name(token) + ": " + t(f"pandas.{token}_is")),
            GAP,
        ]
    yield from tell("pandas_tokens", t("pandas.tokens"), body)


def show_points(state: Raid) -> "Flow[None]":
    cards = [(card_picture(card), worth(state, card), t("cards." + card)) for card in CARDS]
    body = [GAP, small_print(t("stashing.hidden")), GAP, figures(cards[:3]), GAP, figures(cards[3:]), GAP]
    yield from tell("pandas_standing", t("stashing.points"), body)
