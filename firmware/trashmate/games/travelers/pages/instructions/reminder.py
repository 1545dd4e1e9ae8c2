"""What stands in for instructions that were on the screen before: how the table looks once they are done."""

from trashmate.ui import pictures
from trashmate.ui.blocks import height_of, line
from trashmate.ui.font import MEDIUM, SMALL
from trashmate.ui.text import find, t

from ..table.fields import field_line, light_checks, seats_of, whole_land
from ..table.tracked import fields_on_table
from ..widgets.board import shows_board
from .fitting import put_on
from .kinds import fields_touched, instruction_picture, is_order, is_whole_page, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import BasePage

    from ...rules.hike import Hike
    from ...rules.instructions import Instruction

_THINKING_PAGES = ("turn", "hike", "light_turn")


def repeat(state: "Hike", page: "BasePage | None") -> "tuple[Sheet | None, int]":
    pending = state.pending()
    count = ([is_whole_page(instruction) for instruction in pending] + [True]).index(True)
    blocks = _reminder(state, pending[:count], page)
    has_orders = any(is_order(state, instruction) for instruction in pending[:count])
    if not page or count < len(pending) or height_of(blocks) > page.room():
        title = "instruction.check_title" if has_orders else "news.title"
        return ("check_table", t(title), _reminder(state, pending[:count], None)), count
    page.foreseen = page.foreseen and not (blocks and has_orders)
    put_on(page, blocks)
    return None, count


def _reminder(state: "Hike", instructions: "list[Instruction]", page: "BasePage | None") -> "list[Block]":
    """It leaves out what `page` shows anyway. News does no harm, so that is simply told again."""
    orders = [instruction for instruction in instructions if is_order(state, instruction)]
    size = SMALL if page else MEDIUM
    blocks = fields_to_check(state, orders, page, size)
    heads_nothing = not page and len(blocks) == 1 and state.variant.follows_land
    for instruction in instructions:
        # What no field holds has a line of its own, such as which way up the volunteers are.
        done = find("instruction." + instruction["kind"] + "_done")
        words = done if instruction in orders else sentence(state, instruction)
        if words:
            blocks.append(line(instruction_picture(instruction), words, size=size))
    return blocks[1:] if heads_nothing and len(blocks) > 1 else blocks


def fields_to_check(
    state: "Hike", orders: "list[Instruction]", page: "BasePage | None", size: int
) -> "list[Block]":
    touched = [(name, order["seat"]) for order in orders for name in fields_touched(order)]
    names = [name for name, _ in touched]
    if not names:
        return []
    shown = ["land", "talkers"] if page and shows_board(page) else []
    shown += ["ocean", "whale", "gear"] if page and page.name in _THINKING_PAGES else []
    blocks = [line(pictures.EYES, t("instruction.check"), size=SMALL)]
    for field in fields_on_table(state):
        if field.name not in names or field.name in shown:
            continue
        if field.kind == "land":
            blocks[1:1] = whole_land(state)
        else:
            blocks += [
                field_line(state, field, seat, size)
                for seat in seats_of(state, field)
                if seat is None or (field.name, seat) in touched
            ]
    if not state.variant.follows_land:
        # A check of the cities says what the heading says, and takes its place.
        blocks[: "land" in names] = light_checks(orders, size)
    return blocks
