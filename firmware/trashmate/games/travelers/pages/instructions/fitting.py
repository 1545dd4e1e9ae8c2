"""Instructions as blocks, in the largest type that there is room for."""

from trashmate.ui.blocks import GAP, line
from trashmate.ui.font import MEDIUM, SMALL
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ..widgets.piles import SHORT, TALL, piles_row
from .kinds import instruction_picture, is_order, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import BasePage

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction


def fitting(state: "Hike", instructions: "list[Instruction]", room: int) -> "list[Block] | None":
    """None if they do not fit."""
    blocks = _blocks(state, instructions, MEDIUM, room)
    return _blocks(state, instructions, SMALL, room) if blocks is None else blocks


def put_on(page: "BasePage", blocks: "list[Block]") -> None:
    at = page.body.index(GAP, 1) + 1 if GAP in page.body[1:] else 0
    page.body[at:at] = blocks + [GAP] * bool(at and blocks)


def _blocks(state: "Hike", instructions: "list[Instruction]", size: int, room: int) -> "list[Block] | None":
    blocks = []
    named = None
    new_trash: list[str] = []
    its_place = 0
    for instruction in instructions:
        said, seat = sentence(state, instruction), instruction["seat"]
        if not said:
            continue
        if seat != named and is_order(state, instruction):
            said, named = t("instruction.by", seat_name(seat), said), seat
        blocks.append(line(instruction_picture(instruction), said, size=size))
        room -= blocks[-1][0]
        if instruction["kind"] == "add":
            new_trash, its_place = instruction["piles"], len(blocks)
            room -= SHORT
        if room < 0:
            return None
    if new_trash:
        height = TALL if size == MEDIUM and room >= TALL - SHORT else SHORT
        blocks.insert(its_place, piles_row(new_trash, height))
    return blocks
