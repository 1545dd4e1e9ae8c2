"""A game of The Trash Travelers as the app sees it: its rules, and where each of its pages is."""

from trashmate.flows.on_demand import on_demand

from .description import PRACTICE
from .pages.errands import fix_errand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.rules import Rules
    from trashmate.flows.ask import Option
    from trashmate.flows.context import Context
    from trashmate.flows.game import Destination, Errand, Sheet, TurnPages
    from trashmate.storage.turns import Turn
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

    from .rules.hike import Hike, Step
    from .types import Answer, HikeSession


def _load_rules(name: str) -> "Rules[Hike, Step]":
    if name == "light":
        from .rules.variants.light import RULES
    elif name == "streamlined":
        from .rules.variants.streamlined import RULES
    elif name == "semi":
        from .rules.variants.semi import RULES
    elif name == "practice":
        from .rules.variants.practice import RULES
    elif name == "class":
        from .rules.variants.two_rounds import RULES
    else:
        from .rules.variants.coop import RULES
    return RULES


class Travelers:
    SCORED_BY_BOX = False

    def __init__(self, name: str) -> None:
        self.rules = _load_rules(name)

    def opening_fields(self, context: "Context", options: list[str]) -> dict[str, object]:
        from .new_hike import opening_fields

        return opening_fields(self.rules, context, options)

    def options_of(self, state: "Hike") -> list[str]:
        if state.deal_number:
            return [str(state.deal_number)]
        # Cubes that have moved to the screen cannot be drawn from the bag.
        cubes = ["screen"] if state.on_screen else ["keyed"] * state.keyed_deal
        return ["easier"] * state.easier + cubes + ["volunteers"] * bool(state.discussions)

    def turn_pages(self, context: "Context") -> "TurnPages[HikeSession, Answer]":
        if self.rules.description is PRACTICE:
            from .pages.learning.timing import PagesWithLessons

            return PagesWithLessons(context)
        from .pages.steps import TravelersPages

        return TravelersPages(context)

    def shortcuts(self, session: "HikeSession") -> "tuple[list[Option[Answer | Errand] | None], str]":
        with on_demand():  # The menu opens beside the pages of a turn, which leave little room.
            from .pages.shortcuts import shortcuts

            return shortcuts(session)

    def this_game(self, context: "Context", session: "HikeSession") -> "list[Option[Errand]]":
        from .pages.this_game import options

        return options(context, session)

    def lessons(self, session: "HikeSession") -> "Flow[None] | None":
        if self.rules.description is not PRACTICE:
            return None
        from .pages.learning.lessons import read_lessons

        return read_lessons(session.state)

    def fix(self, session: "HikeSession") -> "Flow[Destination | None]":
        return fix_errand(session)()

    def position(self, session: "HikeSession", since: "Hike | None") -> "list[Block]":
        with on_demand():  # The list is long, and needs the room of the code that makes it.
            from .pages.table.position import position

            return position(session.state, since, session.notes["to_put_back"])

    def packing_advice(self, state: "Hike") -> "list[Block]":
        with on_demand():
            from .pages.table.packing import packing_advice

            return packing_advice(state)

    def what_happened(self, before: "Hike", turn: "Turn", after: "Hike") -> "list[Block]":
        from .pages.earlier_turns import what_happened

        return what_happened(self.rules, before, turn, after)

    def result(self, state: "Hike") -> "list[Sheet]":
        from .pages.ending.result import result

        return result(state)
