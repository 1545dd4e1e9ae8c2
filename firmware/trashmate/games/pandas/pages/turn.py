"""Rolling for tokens, and resolving them."""

from trashmate.flows.ask import Option, confirm, tile_page
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, columns, headline, line, prompt, scene, small_print, strip, text
from trashmate.ui.font import HUGE, LARGE, MEDIUM, SMALL
from trashmate.ui.keys import BLUE, DIVE, GREEN, OK, RED, TALK
from trashmate.ui.page import Page
from trashmate.ui.pen import CENTRE
from trashmate.ui.picture_file import FIGURE, POSTER
from trashmate.ui.seats import seat_name, seat_picture
from trashmate.ui.text import t

from ..rules import TOKENS, Raid, acts, cards_dealt, earns_extra_turn, resolutions
from .words import token_name, token_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow
    from trashmate.ui.pen import Pen

    from ..types import Answer

# Rolling is not on OK, so that a doubled OK never rolls.
_ACT_KEYS = {"roll": DIVE, "stop": RED, "bust": RED, "blammo": GREEN, "nanners": BLUE}


def _paint_token(pen: "Pen", picture: int, taken: str) -> None:
    """`taken` is the name of a token that the player holds, for screen readers."""
    if taken:
        pen.blacken()
    else:
        pen.border()
    pen.picture(picture, FIGURE, (pen.width - FIGURE) // 2, 4)


def _paint_face(pen: "Pen", picture: int, name: str, label: str, large: str, bust: bool) -> None:
    pen.outline(8, 0, POSTER + 12, POSTER + 12, 3)
    pen.picture(picture, POSTER, 14, 6)
    left, room = POSTER + 32, pen.width - POSTER - 36
    pen.write(name, HUGE, left, 0, room)
    pen.write(label, SMALL, left, 50, room)
    pen.write(large, HUGE, left, 68, room)
    if bust:
        pen.picture(pictures.BUST, FIGURE, pen.width - FIGURE - 6, 56)


def ask_act(state: Raid) -> "Flow[Answer]":
    options = acts(state)
    risk = (t("pandas.risk"), t("pandas.in_6", len(state.taken))) if "roll" in options else ("", "")
    if state.face:
        label, large = ("", t("pandas.bust")) if state.bust else risk
        body = [
            strip(
                POSTER + 12,
                _paint_face,
                token_picture(state.face),
                token_name(state.face),
                label,
                large,
                state.bust,
            )
        ]
        body += [GAP, text(t("pandas.bust_is" if state.bust else f"pandas.{state.face}_is"), MEDIUM, CENTRE)]
    elif state.taken:
        body = [
            scene(
                pictures.NANNERS,
                t("pandas.stop_or_roll" if "roll" in options else "pandas.must_stop"),
                size=LARGE,
            )
        ]
        body += [headline(" ".join(risk), MEDIUM)]
    else:
        body = _opening(state)
    tokens = [(token_picture(token), token_name(token) if token in state.taken else "") for token in TOKENS]
    # The count of rolls shows that a roll happened, even if it gave the same face again.
    title = (
        t("pandas.roll", state.turn_number(), state.rolls)
        if state.rolls
        else t("pandas.turn", state.turn_number())
    )
    name = "pandas_bust" if state.bust else "pandas_roll"
    page: Page[Answer] = Page(
        name, title, [GAP] + body + [GAP, columns(64, _paint_token, tokens), GAP], hands_busy=not state.rolls
    )
    for choice in sorted(options, key=lambda choice: _ACT_KEYS[choice]):
        page.offer(_ACT_KEYS[choice], t("pandas.key_" + choice), ("act", choice))
    if not (state.face or state.taken):
        page.offer(TALK, t("pandas.key_empty"), ("empty", True))
    return iter(page)


def _opening(state: Raid) -> "list[Block]":
    picture = seat_picture(state.seat)
    words = t("pandas.extra" if state.extra else "pandas.your_roll", seat_name(state.seat))
    body = [scene(pictures.RACCOON if picture == pictures.PEOPLE else picture, words)]
    if state.turn == 1:
        hands = [t("pandas.hand", seat_name(seat), cards_dealt(state, seat)) for seat in range(state.players)]
        body.append(small_print(t("pandas.deal", ", ".join(hands))))
    return body


def ask_die(state: Raid) -> "Flow[Answer]":
    faces = [Option(token_name(token), token, token_picture(token)) for token in TOKENS]
    above = [headline(t("question.rolled" if state.catching_up else "question.roll"))]
    return "die", (
        yield from tile_page(
            "pandas_die", t("pandas.roll", state.turn_number(), state.rolls + 1), above, faces
        )
    )


def ask_resolve(state: Raid) -> "Flow[Answer]":
    options = resolutions(state)
    no_swap = len(state.taken) == len(TOKENS)
    if no_swap:  # The rules allow this waste of a card, because old records may hold it.
        options = [option for option in options if option != ["pie", "recycle"]]
    tokens = [token for token in TOKENS if token in state.resolving]
    body = [GAP]
    for token in tokens:
        times = state.resolving.count(token)
        does = "pandas.no_swap" if token == "recycle" and no_swap else f"pandas.{token}_is"
        effect = (f"×{times} " if times > 1 else "") + t(does)
        if len(tokens) < 4:
            body += [scene(token_picture(token), effect, FIGURE if len(tokens) > 1 else POSTER, LARGE), GAP]
        else:
            body += [line(token_picture(token), effect), GAP]
    if earns_extra_turn(state):
        body += [line(pictures.TROPHY, t("pandas.all_six")), GAP]
    page: Page[str] = Page("pandas_resolve", t("pandas.resolve", seat_name(state.seat)), body)
    page.offer(OK, t("key_label.done"), "done")
    for key, choice in enumerate(("recycle", "pie", "yumyum"), GREEN):  # None of them is on the key of Stop.
        if choice in [option[0] for option in options]:
            page.offer(key, t("pandas.key_" + choice), choice)
    choice = yield from page
    if choice in ("recycle", "pie"):
        targets = [
            Option(token_name(option[1]), option, token_picture(option[1]))
            for option in options
            if option[0] == choice
        ]
        above = [prompt(pictures.PIE if choice == "pie" else pictures.RECYCLE, t(f"pandas.{choice}_which"))]
        title = t("cards.pie") if choice == "pie" else token_name(choice)
        return "resolve", (yield from tile_page("pandas_token", title, above, targets))
    if choice == "done" and "recycle" in [option[0] for option in options]:
        yield from confirm("unswapped", pictures.RECYCLE, t("pandas.unswapped"), t("pandas.leave_it"))
    return "resolve", [choice]
