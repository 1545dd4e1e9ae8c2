"""The abilities, as the menu offers them."""

from trashmate.flows.ask import Option
from trashmate.flows.play import BriefErrand
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

from .errands import ngo_errand
from .widgets.words import ABILITY_PICTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Errand

    from ..rules.hike import Ability
    from ..types import Answer, HikeSession


def shortcuts(session: "HikeSession") -> "tuple[list[Option[Answer | Errand] | None], str]":
    """Two abilities change a token and two a walk, so each pair has the first two keys in its turn."""
    state = session.state
    if "ngo" not in session.rules.asides:
        return [], ""
    reason = session.refusal("ngo", (state.regions or [0])[0])
    ngo: Option[Answer | Errand] = Option(
        t("ability.ngo"),
        Refusal(reason) if reason else BriefErrand(ngo_errand(session)),
        ABILITY_PICTURES["ngo"],
    )
    if "ability" not in session.rules.asides:
        return [None, None, ngo], ""
    pairs: tuple[tuple[Ability, Ability], ...] = (("back", "reuse"), ("skip", "reverse"))
    options: list[Option[Answer | Errand] | None] = []
    for name in pairs[state.moved]:
        reason = session.refusal("ability", name)
        options.append(
            Option(
                t("ability." + name),
                Refusal(reason) if reason else ("ability", name),
                ABILITY_PICTURES[name],
            )
        )
    others = [t("ability." + name) for name in pairs[not state.moved] if name in state.abilities]
    remark = (
        t("ability.with_token" if state.moved else "ability.in_walk", ", ".join(others)) if others else ""
    )
    return options + [ngo], remark
