"""Keying in cubes that players drew at the table, pile by pile."""

from trashmate.flows.ask import confirm
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, line, prompt, small_print
from trashmate.ui.keys import OK
from trashmate.ui.page import GoBack, Page, Refusal
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ...description import DECK_SIZE
from ...rules import setup
from ...rules.cubes import COLOURS, sort
from ...rules.deck import is_learning
from ..widgets.keying import colour_keys
from ..widgets.piles import piles_row
from ..widgets.words import SHAPES, region_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import Answer

CARD = (2, 4)  # The fewest and the most cubes on an event card.
_IN_THE_BAG = 7  # Cubes of each colour, at set-up.


def ask_piles(
    name: str,
    title: str,
    above: "list[Block]",
    labels: list[str],
    sizes: list[tuple[int, int]],
    no_repeats: bool = False,
) -> "Flow[list[str]]":
    """A press for each cube. A full pile closes by itself, and OK closes any other."""
    piles = [""] * len(labels)

    def make_page(at: int | None) -> "Page[str]":
        rows = [
            piles_row(
                piles[first : first + 4],
                46 if len(piles) > 4 else 58,
                labels[first:],
                None if at is None else at - first,
            )
            for first in range(0, len(piles), 4)
        ]
        return Page(name, title, [GAP, GAP] + above + [GAP] + rows + [GAP], foreseen=any(piles))

    for at, (fewest, most) in enumerate(sizes):
        # Players who end every card with OK may do so after a full one too.
        spare_ok = at > 0 and fewest < most and len(piles[at - 1]) == most
        while len(piles[at]) < most:
            page = make_page(at)
            colour_keys(
                page,
                t("piles.specialist" if no_repeats else "piles.cube"),
                lambda colour: (
                    Refusal("refusal.specialists") if no_repeats and colour in "".join(piles) else colour
                ),
            )
            enough = len(piles[at]) >= fewest
            page.offer(
                OK,
                t("piles.next"),
                ""
                if enough or spare_ok
                else Refusal("refusal.card_short" if fewest < most else "refusal.pile_short"),
                in_foot=fewest < most,
            )
            colour = yield from page
            if enough and not colour:
                break
            spare_ok = False
            piles[at] = sort(piles[at] + colour)
    if sizes[-1][0] == sizes[-1][1]:
        page = make_page(None)
        colour_keys(page, "", lambda _: Refusal("refusal.pile_full"))
        page.offer(OK, t("key_label.go_on"), "")
        yield from page
    return piles


def ask_drawn(state: "Hike", again: bool = False) -> "Flow[Answer]":
    step = state.todo[0]
    cities = region_names()[:4]
    if step == "trash":
        sizes = [(count, count) for count in setup.first_trash(state)]
        land = yield from ask_piles(
            "trash", t("piles.trash"), [prompt(pictures.BAG, t("piles.trash_how"))], region_names(), sizes
        )
        for colour in COLOURS:
            if (count := "".join(land).count(colour)) > _IN_THE_BAG:
                yield from confirm(
                    "too_many",
                    pictures.BAG,
                    t("piles.too_many", SHAPES[colour] + str(count)),
                    t("question.really"),
                    GoBack(),
                )
        return step, land
    if step == "specialists":
        each = setup.specialists_each(state)
        labels = [seat_name(seat) for seat in range(state.players)]
        above = [prompt(pictures.SPECIALIST, t("piles.specialists_how"))]
        return step, (
            yield from ask_piles(
                "specialists",
                t("piles.specialists"),
                above,
                labels,
                [(each, each)] * len(labels),
                no_repeats=True,
            )
        )
    if not state.variant.event_cards:
        how = "piles.drew" if state.catching_up else "piles.bag_how"
        if again and not state.catching_up:
            how = "piles.bag_again"
        above = [line(pictures.BAG, t(how, seat_name(state.seat)))]
        return "events", (yield from ask_piles("bag", t("piles.bag"), above, cities, [(3, 3)] * 4))
    drawn = state.real_drawn()
    used_up = drawn and not drawn % DECK_SIZE
    how = "piles.drew" if state.catching_up else "piles.shuffle_how" if used_up else "piles.cards_how"
    if again and not state.catching_up:
        how = "piles.shuffle_again" if used_up else "piles.cards_again"
    above = [line(pictures.CARD, t(how, seat_name(state.seat), DECK_SIZE - 4 - drawn % DECK_SIZE))]
    if is_learning(state):
        above.append(small_print(t("piles.learning", drawn % DECK_SIZE, DECK_SIZE)))
    elif len(state.box["deck"]) < DECK_SIZE and not state.variant.lesson:
        above.append(small_print(t("piles.learning_later")))
    return "events", (yield from ask_piles("cards", t("piles.cards"), above, cities, [CARD] * 4))
