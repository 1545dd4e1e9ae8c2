"""Asking an NGO for help."""

from trashmate.flows.ask import confirm
from trashmate.flows.entry import Draft, enter
from trashmate.ui import pictures
from trashmate.ui.blocks import scene
from trashmate.ui.font import MEDIUM
from trashmate.ui.picture_file import FIGURE
from trashmate.ui.text import t

from ...rules.board import REGIONS
from ..widgets.keying import ask_region
from ..widgets.words import region_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import BasePage, Flow

    from ...types import HikeSession


def _present(session: "HikeSession", page: "BasePage") -> "Flow[int | None]":
    """Work that the menu interrupted is checked first, so that the NGO's own instruction comes as new."""
    if not session.state.instructions_pending():
        return (yield page)
    from ..instructions.present import present_with_instructions

    return (yield from present_with_instructions(session, page))


def call_ngo(session: "HikeSession") -> "Flow[None]":
    state = session.state

    def ask() -> "Flow[int]":
        allowed = [region for region in REGIONS if not session.refusal("ngo", region)]
        below = [scene(pictures.NGO, t("question.ngo"), FIGURE, MEDIUM)]
        region = yield from ask_region("ngo", t("ability.ngo"), below, state, allowed, foreseen=True)
        if not state.land[region]:
            yield from confirm(
                "empty_ngo", pictures.NGO, t("question.ngo_empty", region_name(region)), t("question.really")
            )
        return region

    draft = Draft(session.notes["drafts"], "ngo", session.touch)
    region = yield from enter(ask, draft, lambda page: _present(session, page))
    if region is not None:
        draft.keep([])
        session.choose("ngo", region)
