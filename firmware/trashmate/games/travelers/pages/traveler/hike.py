"""The streamlined game's move: a colour, and where the Traveler stops."""

from trashmate.flows.ask import confirm
from trashmate.ui import pictures
from trashmate.ui.blocks import CAPS, columns, prompt
from trashmate.ui.font import LARGE, MEDIUM
from trashmate.ui.keys import DIVE, TALK
from trashmate.ui.page import GoBack, Refusal
from trashmate.ui.text import t

from ...rules.cubes import COLOURS
from ...rules.variants.streamlined import as_streamlined, colour_refusal, missing
from ..widgets.keying import ask_region_or, colour_keys
from ..widgets.words import FADED, SHAPES
from .thinking import thinking_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow
    from trashmate.ui.pen import Pen

    from ...rules.hike import Hike
    from ...types import Answer, HikeSession


_KEYS_HEIGHT = 36


def _paint_colour(pen: "Pen", cap: str, shape: str) -> None:
    pen.border()
    pen.write(cap, MEDIUM, 20, 7, 24)
    pen.write(shape, LARGE, 52, 3, 30)


def _colour_cells(state: "Hike") -> list[tuple[str, str]]:
    """For children who barely read: each colour over its key, faded if it cannot be picked now."""
    return [
        ("", FADED[colour]) if colour_refusal(state, colour) else (CAPS[key], SHAPES[colour])
        for key, colour in enumerate(COLOURS, 1)
    ]


def ask_hike(session: "HikeSession") -> "Flow[Answer]":
    state = session.state
    page = thinking_page(session, "hike")
    colour_keys(
        page,
        "",
        lambda colour: Refusal(reason) if (reason := colour_refusal(state, colour)) else colour,
    )
    # The foot is the one place that instructions never take.
    covered = as_streamlined(state).covered
    caps = "".join([SHAPES[colour] for colour in COLOURS if colour != covered])
    page.foot.append((caps, t("stream.colour_but", SHAPES[covered]) if covered else t("stream.colour")))
    if not state.instructions_pending() and page.room() >= _KEYS_HEIGHT:
        page.body.append(columns(_KEYS_HEIGHT, _paint_colour, _colour_cells(state)))
    if state.on_screen:
        page.offer(TALK, t("stream.artists"), "artists")
    colour = yield from page
    if colour == "artists":
        from ..backpacks import show_holdings

        yield from show_holdings(state)
    others = {TALK: (t("trail.bridge"), "bridge"), DIVE: (t("stream.summit"), "summit")}
    if any(missing(state)):
        below = [prompt(pictures.TRAVELER, t("stream.where"))]
    else:
        below = [prompt(pictures.SUMMIT, t("stream.all_found"))]
    title = t("stream.takes", SHAPES[colour])
    region = yield from ask_region_or(others, "hike_to", title, below, state, foreseen=True)
    at_summit = region == "summit"
    if at_summit:
        if any(missing(state)):
            yield from confirm(
                "summit", pictures.SUMMIT, t("stream.warning", *missing(state)), t("stream.go"), GoBack()
            )
        del others[DIVE]
        below = [prompt(pictures.SUMMIT, t("stream.summit_where"))]
        region = yield from ask_region_or(others, "hike_to", title, below, state, foreseen=True)
    if isinstance(region, int):
        return "hike", [colour, [region], at_summit]
    from .trail import ask_bridge

    return "hike", [colour, (yield from ask_bridge(title, state)), at_summit]
