"""Fix has two parts, the table and the box, which are never loaded together."""

from trashmate.engine.generics import cast
from trashmate.engine.rules import Illegal
from trashmate.flows.entry import Draft
from trashmate.flows.on_demand import on_demand

from ...rules.turns import full_track
from .refusal import tell_refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from ...types import HikeSession


def fix(session: "HikeSession") -> "Flow[None]":
    """It opens on the board, where most slips are, unless another fix was left half keyed."""
    on_board = session.state.variant.follows_land and "fix_other" not in session.notes["drafts"]
    while True:
        with on_demand():
            if not (yield from _fix_table(session, on_board)):
                return
        on_board = False
        try:
            with on_demand():
                yield from _fix_box(session)
        except Illegal as error:
            yield from tell_refusal(error)
        if full_track(session.state):
            return  # The game's own pages ask whether it is lost.


def _fix_table(session: "HikeSession", on_board: bool) -> "Flow[bool]":
    from .table import fix_table

    return fix_table(session, on_board)


def _fix_box(session: "HikeSession") -> "Flow[None]":
    from ..box.editor import edit_travelers_box

    return edit_travelers_box(
        session.state.variant.box_values,
        cast("dict[str, object]", session.state.box),
        lambda name, value: session.fix(("box", name, value)),
        lambda name: Draft(session.notes["drafts"], name, session.touch),
    )
