"""A game of The Trash Travelers as the app sees it: its rules, and where each of its pages is."""

from trashmate.flows.ask import Option
from trashmate.flows.play import BriefErrand
from trashmate.ui import pictures
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, TypeVarTuple, Unpack

    from trashmate.engine.rules import Rules
    from trashmate.flows.context import Context
    from trashmate.flows.game import Errand, Sheet, TurnPages
    from trashmate.storage.turns import Turn
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

    from .rules.hike import Ability, Hike, Step
    from .types import Answer, HikeSession

    Arguments = TypeVarTuple("Arguments")

ABILITY_PICTURES = {
    "skip": pictures.SKIP,
    "reverse": pictures.REVERSE,
    "back": pictures.GO_BACK,
    "reuse": pictures.REUSE,
    "ngo": pictures.NGO,
}


def _load_rules(name: str) -> "Rules[Hike, Step]":
    if name == "light":
        from .rules.variants.light import RULES
    elif name == "streamlined":
        from .rules.variants.streamlined import RULES
    elif name == "semi":
        from .rules.variants.semi import RULES
    elif name == "practice":
        from .rules.variants.practice import RULES
    else:
        from .rules.variants.coop import RULES
    return RULES


class Travelers:
    def __init__(self, name: str) -> None:
        self.rules = _load_rules(name)

    def opening_fields(self, context: "Context", options: list[str]) -> dict[str, object]:
        if self.rules.description.lesson:
            from .rules.variants.practice import opening_fields

            return opening_fields()
        return {
            "easier": "easier" in options,
            "keyed_deal": "keyed" in options,
            "on_screen": "screen" in options,
            "goal_tracking": "claim" in self.rules.asides
            and bool(context.settings.values["habits"].get("goal_cards")),
        }

    def turn_pages(self, context: "Context") -> "TurnPages[Hike, Step]":
        from .pages.steps import TravelersPages

        return TravelersPages(context, self)

    def shortcuts(self, session: "HikeSession") -> "tuple[list[Option[Answer | Errand] | None], str]":
        """Two abilities change a token and two a walk, so each pair has the first two keys in its turn."""
        state = session.state
        if "ngo" not in session.rules.asides:
            return [], ""
        reason = session.refusal("ngo", (state.regions or [0])[0])
        ngo: Option[Answer | Errand] = Option(
            t("ability.ngo"),
            Refusal(reason) if reason else BriefErrand(lambda: self.call_ngo(session)),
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

    def errand(
        self, method: "Callable[[*Arguments], Flow[None]]", *arguments: "Unpack[Arguments]"
    ) -> "Errand":
        """An errand runs after the pages of the turn are unloaded, so they must not make it themselves."""
        return lambda: method(*arguments)

    def call_ngo(self, session: "HikeSession") -> "Flow[None]":
        from .pages.artists.ngo import call_ngo

        return call_ngo(session)

    def offer_to_draw(self, context: "Context") -> "Flow[None]":
        from .pages.this_game import offer_to_draw

        return offer_to_draw(context)

    def track_goal_cards(self, context: "Context", session: "HikeSession") -> "Flow[None]":
        from .pages.this_game import switch_goal_tracking

        return switch_goal_tracking(context, session)

    def this_game(self, context: "Context", session: "HikeSession") -> "list[Option[Errand]]":
        from .pages.this_game import options

        return options(context, session)

    def fix(self, session: "HikeSession") -> "Flow[None]":
        from .pages.fix.fix import fix

        return fix(session)

    def position(self, session: "HikeSession", since: "Hike | None") -> "list[Block]":
        from .pages.table.position import position

        return position(session.rules.description, session.state, since)

    def packing_advice(self, state: "Hike") -> "list[Block]":
        from .pages.table.position import packing_advice

        return packing_advice(self.rules.description, state)

    def story(self, before: "Hike", turn: "Turn", after: "Hike") -> "list[Block]":
        from .pages.earlier_turns import story

        return story(before, turn, after)

    def result(self, state: "Hike") -> "list[Sheet]":
        from .pages.ending.result import result

        return result(state)
