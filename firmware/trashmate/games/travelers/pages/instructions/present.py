"""Telling players what to do on the table: once, by name, and in the order in which it happened.

Instructions go on the next page that is shown, or on sheets before it if it has no room. They are done
when players move on. If they come up again before that, after a menu or a restart, the page shows how
the table must look instead, which does no harm if the work has been done already.
"""

from trashmate.flows.ask import ok_page
from trashmate.ui import pictures
from trashmate.ui.blocks import BODY_HEIGHT, GAP, height_of, line, scene
from trashmate.ui.font import MEDIUM, SMALL
from trashmate.ui.keys import BACK
from trashmate.ui.page import Refusal
from trashmate.ui.picture_file import FIGURE, POSTER
from trashmate.ui.seats import seat_name
from trashmate.ui.text import find, t

from ...description import DECK_SIZE
from ...rules.deck import uses_stand_in
from ..widgets.piles import SHORT, TALL, piles_row
from ..widgets.words import region_name, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import BasePage, Flow

    from ...rules.hike import Hike, Instruction
    from ...types import HikeSession

# With the cubes on the screen, the device does these itself.
CUBE_WORK = ("took", "ngo", "built", "spill", "whale", "gear", "cleanup", "spent", "slide", "art", "add")
# These are news in every game, and ask for nothing.
NEWS = ("claimed", "scored", "whale_hungry", "ocean_clean")
_WHOLE_PAGES = ("setup", "layout", "lay_out", "put_away", "lesson")

_PICTURES = {
    "took": pictures.TRAVELER, "ngo": pictures.NGO, "built": pictures.ART, "spill": pictures.BACKPACK,
    "solution": pictures.IDEAS, "whale": pictures.WHALE, "whale_hungry": pictures.WHALE,
    "gear": pictures.GEAR, "monitoring": pictures.MONITORING, "claimed": pictures.TARGET,
    "scored": pictures.TROPHY, "spent": pictures.BACKPACK, "slide": pictures.SLIDE, "art": pictures.ART,
    "flip": pictures.FLIP, "add": pictures.BIN, "draw": pictures.CARD, "lay": pictures.BED,
}  # fmt: skip


def is_order(session: "HikeSession", instruction: "Instruction") -> bool:
    """Whether players must do something. The practice box has no table, so there all is news."""
    kind, state = instruction[0], session.state
    if kind in NEWS or session.rules.description.lesson:
        return False
    frees_divers = kind == "cleanup" and state.HAS_GEAR
    return frees_divers or not (state.on_screen and kind in CUBE_WORK)


def sentence(state: "Hike", instruction: "Instruction", as_order: bool) -> str:
    """ "" if there is nothing to say."""
    kind, _, number, words = instruction
    section = "work." if as_order else "news."
    if kind in ("took", "ngo", "cleanup"):
        if kind == "cleanup" and not state.has_step("place"):
            return t(section + "cleanup_light", shapes(words.strip()))
        for_artists, _, for_supply = words.partition(" ")
        parts = [
            t(name, shapes(cubes))
            for name, cubes in (("work.to_artists", for_artists), ("work.to_supply", for_supply))
            if cubes
        ]
        name = "work.divers_free" if as_order and state.on_screen else section + kind
        return t(name, ", ".join(parts), region_name(number)) if parts else ""
    if kind == "claimed" and words:
        from ..goals.words import card_title

        return t("news.claimed_card", card_title(words), number)
    if kind in ("claimed", "scored"):
        return t("news." + (words or "goal"), number)
    if kind == "flip":
        return t(section + kind, words.replace(" ", ", "))
    if kind == "draw":
        return t("work.shuffle_draw" if number and not number % DECK_SIZE else "work.draw")
    if kind == "add" and as_order:
        return t("work.add_made_up" if uses_stand_in(state) else "work.add")
    if kind == "solution" and state.layout:
        from ..goals.words import solution_in

        return t(section + "named_solution", solution_in(state, number)[0], region_name(number))
    if kind == "cleanup_empty" and not state.has_step("place"):
        return t("news.cleanup_empty")
    template = find(section + kind)
    return template and template.format(shapes(words.strip()), region_name(number % 12), number)


def _blocks(
    session: "HikeSession", instructions: "list[Instruction]", size: int, room: int
) -> "list[Block] | None":
    """None as soon as they do not fit."""
    blocks = []
    named = None
    new_trash, its_place = "", 0
    for instruction in instructions:
        kind, seat, _, words = instruction
        as_order = is_order(session, instruction)
        said = sentence(session.state, instruction, as_order)
        if not said:
            continue
        if as_order and seat != named:
            said, named = t("work.by", seat_name(seat), said), seat
        blocks.append(line(_PICTURES.get(kind, pictures.DIVER), said, size=size))
        room -= blocks[-1][0]
        if kind == "add":
            new_trash, its_place = words, len(blocks)
            room -= SHORT
        if room < 0:
            return None
    if its_place:
        height = TALL if size == MEDIUM and room >= TALL - SHORT else SHORT
        blocks.insert(its_place, piles_row(new_trash.split(" "), height))
    return blocks


def _fitting(session: "HikeSession", instructions: "list[Instruction]", room: int) -> "list[Block] | None":
    blocks = _blocks(session, instructions, MEDIUM, room)
    return _blocks(session, instructions, SMALL, room) if blocks is None else blocks


def _has_own_page(state: "Hike", instruction: "Instruction") -> bool:
    kind, _, _, words = instruction
    return kind in _WHOLE_PAGES or (kind == "solution" and words == "new" and bool(state.layout))


def present_with_instructions(session: "HikeSession", page: "BasePage") -> "Flow[int | None]":
    """Gives None after a sheet, because the page may look different once that is done."""
    state = session.state
    pending = state.work[state.told :]
    own_pages = [index for index, instruction in enumerate(pending) if _has_own_page(state, instruction)]
    # A page that only shows how things are, or that brings news, does no harm when it is shown again.
    may_repeat = own_pages[:1] == [0] and (pending[0][0] in _WHOLE_PAGES or not is_order(session, pending[0]))
    if session.repeating and not may_repeat:
        from .reminder import reminder

        count = min([index for index in own_pages if pending[index][0] in _WHOLE_PAGES] + [len(pending)])
        blocks: list[Block] | None = reminder(session, pending[:count], page)
        if count < len(pending) or height_of(blocks or []) > page.room():
            yield from _show_sheets(
                session, "check_table", t("work.check_title"), reminder(session, pending[:count], None), count
            )
            return None
        page.foreseen = page.foreseen and not blocks
    elif own_pages and not own_pages[0]:
        from .whole_pages import whole_page

        name, title, body = whole_page(session, pending[0])
        yield from _show_sheets(session, name, title, body, 1)
        return None
    else:
        blocks = None if own_pages else _fitting(session, pending, page.room())
        orders = [instruction for instruction in pending if is_order(session, instruction)]
        if blocks is None and not own_pages:  # News gives way before it would cost a sheet.
            blocks = _fitting(session, orders, page.room()) if len(orders) < len(pending) else None
        if blocks is None:
            yield from _show_first_sheet(session, pending[: own_pages[0] if own_pages else len(pending)])
            return None
        # A player who is keying blind would miss these. The Traveler's cubes were shown with the token.
        page.foreseen = page.foreseen and all(instruction[0] == "took" for instruction in orders)
    at = page.body.index(GAP, 1) + 1 if GAP in page.body[1:] else 0
    page.body[at:at] = (blocks or []) + [GAP] * bool(at and blocks)
    key = yield page
    if key == BACK:
        session.repeating = True  # Going back is not moving on, so the work may still be undone.
    else:
        _mark_done(session, len(pending))
    return key


def _show_first_sheet(session: "HikeSession", pending: "list[Instruction]") -> "Flow[None]":
    """As many as fit. The end of the turn is kept together, for the screen that stays up."""
    kinds = [instruction[0] for instruction in pending]
    count = kinds.index("slide") if "slide" in kinds[1:] else len(pending)
    while (fitted := _fitting(session, pending[:count], BODY_HEIGHT)) is None and count > 1:
        count -= 1
    blocks = fitted or []
    if any(is_order(session, instruction) for instruction in pending[:count]):
        first = [instruction[0] for instruction in pending if is_order(session, instruction)][0]
        room = BODY_HEIGHT - height_of(blocks)
        if room > FIGURE + 16:
            side = POSTER if room > POSTER + 16 else FIGURE
            blocks.insert(
                0,
                scene(
                    _PICTURES.get(first, pictures.DIVER), find("headline." + first) or t("work.title"), side
                ),
            )
        spaced = [part for block in blocks for part in (GAP, block)]
        yield from _show_sheets(session, "work", t("work.title"), spaced + [GAP], count)
    else:
        _mark_done(session, count)


def _show_sheets(
    session: "HikeSession", name: str, title: str, blocks: "list[Block]", count: int
) -> "Flow[None]":
    while blocks:
        fit = len(blocks)
        while fit > 1 and height_of(blocks[:fit]) > BODY_HEIGHT:
            fit -= 1
        page = ok_page(name, title, blocks[:fit])
        page.names_player = False  # Each instruction names its own, who may not be the one to move.
        page.keys[BACK] = ("", Refusal("no.work_first"))
        yield page
        blocks = blocks[fit:]
    _mark_done(session, count)


def _mark_done(session: "HikeSession", count: int) -> None:
    state = session.state
    state.told += count
    session.repeating = session.repeating and state.instructions_pending()
    session.touch()
