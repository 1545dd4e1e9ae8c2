"""Keying in the stashes, and the result."""

from trashmate.flows.ask import Option, confirm, tile_page
from trashmate.menus.winners import winners_sheet
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, figures, headline, small_print
from trashmate.ui.font import HUGE
from trashmate.ui.keys import OK
from trashmate.ui.page import GoBack, Refusal
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ..rules import Raid, points_by_card
from ..scoring import CARDS
from .words import card_picture, worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet
    from trashmate.ui.page import Flow

    from ..types import Answer, RaidSession

_CARDS_IN_THE_BOX = 54


def ask_stash(state: Raid) -> "Flow[Answer]":
    """One press for each card."""
    counts = [0] * len(CARDS)
    while True:
        full = sum(counts) == _CARDS_IN_THE_BOX
        options: list[Option[int | None]] = [
            Option(
                t("cards." + card) + (f" ×{counts[index]}" if counts[index] else ""),
                Refusal("refusal.too_many") if full else index,
                card_picture(card),
            )
            for index, card in enumerate(CARDS)
        ]
        page = tile_page(
            "stash", t("stashing.title", seat_name(state.seat)), [small_print(t("stashing.how"))], options
        )
        page.foreseen = any(counts)
        page.offer(OK, t("stashing.done", sum(counts)), None)
        index = yield from page
        if index is None:
            break
        counts[index] += 1
    if not any(counts):
        yield from confirm("no_stash", pictures.BIN, t("stashing.empty"), t("stashing.nothing"))
    stashed = sum(counts) + sum([sum(stash) for stash in state.stashes])
    if any(counts) and stashed > _CARDS_IN_THE_BOX:
        question = t("stashing.too_many", stashed, _CARDS_IN_THE_BOX)
        yield from confirm("too_many_stashed", pictures.CARD, question, t("question.really"), GoBack())
    return "stash", counts


def reopen_stash(session: "RaidSession", since: Raid) -> None:
    """A stash that Undo takes back becomes a half-keyed one, so that a card can be corrected."""
    keyed = len(session.state.stashes)
    if session.state.todo[:1] == ["stash"] and keyed < len(since.stashes):
        counts = since.stashes[keyed]
        session.notes["drafts"]["stash"] = [key for key, count in enumerate(counts, 1) for _ in range(count)]


def result(state: Raid) -> "list[Sheet]":
    winners = state.winners()
    tie_broken = state.scores.count(state.scores[winners[0]]) > len(winners)
    sheets = [winners_sheet(state.scores, winners, t("stashing.tie" if tie_broken else "stashing.check"))]
    for seat, points in enumerate(points_by_card(state)):
        cards = [
            (
                card_picture(card),
                str(points[index]),
                t("stashing.held", state.stashes[seat][index], worth(state, card)),
            )
            for index, card in enumerate(CARDS)
        ]
        body = [
            GAP,
            headline(t("seats.total", sum(points)), HUGE),
            GAP,
            figures(cards[:3]),
            GAP,
            figures(cards[3:]),
            GAP,
        ]
        sheets.append(("seat_score", seat_name(seat), body))
    return sheets
