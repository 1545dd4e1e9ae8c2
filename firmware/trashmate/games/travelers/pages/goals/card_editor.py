"""Keying in the goal cards, and correcting them."""

from trashmate.flows.ask import Option, list_page, pick
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.font import SMALL
from trashmate.ui.text import t

from ...description import GOAL_CARDS
from ...rules.goal_cards import GoalCard, name_of
from .learn import NAMED_CARDS, ask_card, card_option, need_name
from .words import card_title, need_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import ChangeBox, Drafts
    from trashmate.ui.page import Flow

    from ...description import Box


def edit_goal_cards(box: "Box", change: "ChangeBox", drafts: "Drafts") -> "Flow[None]":
    draft = drafts("goal_card")
    while (cards := (yield from enter(lambda: _ask_change(box["goal_cards"]), draft))) is not None:
        draft.keep([])
        change("goal_cards", cards)


def _pick_known(cards: list[str]) -> "Flow[int | None]":
    """Each list is made in a function of its own, so that it is freed when the next one opens."""
    options: list[Option[int | None]] = [
        card_option(GoalCard(card), cards, index) for index, card in enumerate(cards)
    ]
    if len(cards) < GOAL_CARDS:
        options.insert(0, Option(t("box.add_card"), None, pictures.TARGET))
    return pick("goal_cards", t("box.goal_cards"), [], options)


def _pick_new(names: list[str]) -> "Flow[tuple[str, int | None]]":
    unlearned: list[Option[tuple[str, int | None]]] = [
        Option(card_title(name), (name, points), detail=str(points))
        for name, points in NAMED_CARDS
        if name not in names
    ]
    unlearned.append(Option(t("goals.another_card"), ("", None)))
    return pick("new_goal_card", t("box.add_card"), [], unlearned)


def _ask_change(cards: list[str]) -> "Flow[list[str]]":
    index = yield from _pick_known(cards)
    if index is None:
        names = [name_of(card) for card in cards]
        name, points = yield from _pick_new(names)
        return cards + [(yield from ask_card(name, points, names))]
    card = GoalCard(cards[index])
    above = [line(need_picture(need), need_name(need), f"×{count}", SMALL) for need, count in card.needs[:8]]
    actions = [
        Option(t("box.key_again"), True, pictures.WRENCH),
        Option(t("box.forget_card"), False, pictures.BIN),
    ]
    again = yield from list_page(
        "known_goal_card",
        card_title(card.name, cards),
        above or [line(pictures.EYES, t("goals.judged"))],
        actions,
    )
    return (
        cards[:index] + ([(yield from ask_card(card.name, None, []))] if again else []) + cards[index + 1 :]
    )
