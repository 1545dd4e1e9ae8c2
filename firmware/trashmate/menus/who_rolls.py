"""Whether the device or the players roll the die and draw the cards."""

from trashmate.flows.ask import Option, list_page
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, small_print
from trashmate.ui.font import MEDIUM
from trashmate.ui.text import find, t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.state import ByHand
    from trashmate.flows.context import Context
    from trashmate.ui.page import Flow

_WAYS: "tuple[tuple[list[ByHand], int], ...]" = (
    ([], pictures.WHALE),
    (["die"], pictures.DIE),
    (["cards"], pictures.CARD),
    (["die", "cards"], pictures.PEOPLE),
)


def way_name(real: "list[ByHand]") -> str:
    return "_".join(sorted(real)) or "device"


def ask_who_rolls(game: str) -> "Flow[list[ByHand]]":
    """A game with no cards to draw says so with a text `real.GAME`, and is asked only about the die."""
    only_die = find("real." + game)
    section = "real.only_" if only_die else "real.choose_"
    options = [
        Option(t(section + way_name(real)), list(real), picture)
        for real, picture in _WAYS[: 2 if only_die else 4]
    ]
    above = [headline(only_die or t("real.question"), MEDIUM), small_print(t("real.later"))]
    return iter(list_page("real", t("real.only_title" if only_die else "real.title"), above, options))


def needs_asking(context: "Context", game: str) -> bool:
    settings = context.settings.values
    return not (settings["asked_real"] or (find("real." + game) and settings["habits"].get("asked_die")))


def set_who_rolls(context: "Context", real: "list[ByHand]", game: str = "") -> None:
    settings = context.settings.edit()
    if find("real." + game):  # Its players were not asked about cards, so that answer stays as it was.
        settings["real"] = real + [what for what in settings["real"] if what != "die"]
        settings["habits"]["asked_die"] = 1
    else:
        settings["real"] = real
        settings["asked_real"] = True
    settings["revisions"]["real"] = settings["revisions"].get("real", 0) + 1
