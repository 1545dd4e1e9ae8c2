"""Keying in the goal cards, and correcting them."""

from trashmate.flows.ask import Option, list_page, pick
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.font import SMALL
from trashmate.ui.text import t

from ...description import GOAL_CARDS
from ...rules.goal_cards import GoalCard, name_of
from .learn import NAMED_CARDS, ask_card, need_name, unused_name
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


def _ask_change(cards: list[str]) -> "Flow[list[str]]":
    names = [name_of(card) for card in cards]
    options: list[Option[int | None]] = [Option(t("box.add_card"), None, pictures.TARGET)] * (
        len(cards) < GOAL_CARDS
    )
    options += [
        Option(card_title(name), index, detail=cards[index].split()[1]) for index, name in enumerate(names)
    ]
    index = yield from pick("goal_cards", t("box.goal_cards"), [], options)
    if index is None:
        unlearned: list[Option[tuple[str, int | None]]] = [
            Option(card_title(name), (name, points), detail=str(points))
            for name, points in NAMED_CARDS
            if name not in names
        ]
        unlearned.append(Option(t("goals.another_card"), (unused_name(names), None)))
        name, points = yield from pick("new_goal_card", t("box.add_card"), [], unlearned)
        return cards + [(yield from ask_card(name, points))]
    card = GoalCard(cards[index])
    above = [line(need_picture(need), need_name(need), f"×{count}", SMALL) for need, count in card.needs[:8]]
    actions = [
        Option(t("box.key_again"), True, pictures.WRENCH),
        Option(t("box.forget_card"), False, pictures.BIN),
    ]
    again = yield from list_page(
        "known_goal_card", card_title(card.name), above or [line(pictures.EYES, t("goals.judged"))], actions
    )
    return cards[:index] + ([(yield from ask_card(card.name, None))] if again else []) + cards[index + 1 :]
