"""An entry that was left half keyed says so when it is opened again, or players would key it twice."""

from trashmate.ui import pictures
from trashmate.ui.blocks import prompt
from trashmate.ui.text import t

from .ask import Option, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow

    from .entry import Draft


def ask_to_go_on(draft: "Draft", title: str) -> "Flow[bool]":
    """Returns False after BACK, which leaves the draft as it is."""
    options = [
        Option(t("question.go_on_keying"), draft.keys, pictures.TICK, note=t("question.go_on_keying_is")),
        Option(t("question.start_again"), [], pictures.BIN, note=t("question.start_again_is")),
    ]
    keys = yield from choose(
        "unfinished_entry", title, [prompt(pictures.HOURGLASS, t("question.unfinished"))], options
    )
    if keys is not None:
        draft.keep(keys)
    return keys is not None
