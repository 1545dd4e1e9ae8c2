"""Once the device has learned every event card, it offers to draw them."""

from trashmate.flows.ask import Option, choose, story
from trashmate.menus.who_rolls import set_who_rolls
from trashmate.ui import pictures
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.ui.page import Flow


def offer_to_draw(context: "Context") -> "Flow[None]":
    ways = [
        Option(t("piles.device_draws"), True, pictures.TICK),
        Option(t("piles.we_draw"), False, pictures.CARD),
    ]
    device_draws = yield from choose(
        "deck_learned", t("box.deck"), story(pictures.CARD, t("piles.learned"))[1:2], ways
    )
    context.settings.edit()["habits"]["offered_to_draw"] = 1
    if device_draws:
        set_who_rolls(context, [what for what in context.settings.values["by_hand"] if what != "cards"])
