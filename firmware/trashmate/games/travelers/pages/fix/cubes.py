"""Changing a pile of cubes, one cube a press."""

from trashmate.flows.ask import Option, choices
from trashmate.ui.blocks import GAP, headline
from trashmate.ui.font import HUGE, MEDIUM
from trashmate.ui.keys import OK, TALK
from trashmate.ui.page import Page, Refusal
from trashmate.ui.text import t

from ...rules.cubes import COLOURS, sort, without
from ..widgets.words import SHAPES, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow


def ask_cubes(title: str, cubes: str, most: int) -> "Flow[str]":
    """`most` is for each colour."""
    adding = True
    while True:
        body = [GAP, headline(shapes(cubes) or t("tracked.none"), HUGE), GAP]
        body += [headline(t("fixing.adding" if adding else "fixing.removing"), MEDIUM), GAP]
        page: Page[str] = Page("fix_cubes", title, body, foreseen=True)
        options: list[Option[str]] = []
        for colour in COLOURS:
            possible = cubes.count(colour) < most if adding else colour in cubes
            options.append(
                Option(
                    ("+" if adding else "−") + SHAPES[colour],
                    colour if possible else Refusal("refusal.colour"),
                )
            )
        body.append(choices(page, 84, options))
        page.offer(TALK, t("fixing.remove" if adding else "fixing.add"), "switch")
        page.offer(OK, t("fixing.matches"), "")
        press = yield from page
        if not press:
            return cubes
        if press == "switch":
            adding = not adding
        else:
            cubes = sort(cubes + press) if adding else without(cubes, press, 1)
