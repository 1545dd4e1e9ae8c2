"""Instructions and news that have a page to themselves: setting up, a new solution, and the lessons."""

from trashmate.flows.ask import story
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, WAVES, line, scene, text
from trashmate.ui.font import LARGE, MEDIUM, SMALL
from trashmate.ui.pen import CENTRE
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ...rules.board import RING
from ..table.fields import CUBE_FIELDS, field_line, seats_of, whole_land
from ..widgets.board import board
from ..widgets.words import region_name, shapes
from .present import is_order, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet
    from trashmate.ui.blocks import Block

    from ...rules.hike import Hike, Instruction
    from ...types import HikeSession


def whole_page(session: "HikeSession", instruction: "Instruction") -> "Sheet":
    """A sheet with no body is passed over."""
    state = session.state
    kind, seat, region, words = instruction
    if kind == "lesson":
        from ..lessons import lesson

        return ("lesson_step", t(f"lesson.{words}_title"), lesson(state, words))
    if kind == "setup":
        return (
            "setup",
            t("work.setup_title"),
            [] if session.rules.description.lesson else _setting_up(state),
        )
    if kind == "put_away":
        return ("put_away", t("cubes.screen"), story(pictures.BOX, t("work.put_away"), t("work.put_away_is")))
    if kind == "lay_out":
        fields = [field for field in session.rules.description.tracked if field.name in CUBE_FIELDS[1:]]
        lines = [field_line(state, field, each) for field in fields for each in seats_of(state, field)]
        return ("lay_out", t("work.lay_out"), whole_land(state) + lines)
    from ..goals.words import solution_in, solution_picture

    if kind == "layout":
        lines = []
        for region in RING:
            words, solution = solution_in(state, region)
            lines += [line(solution_picture(solution), words, region_name(region)), GAP]
        return ("dealt_layout", t("work.layout"), lines)
    words, solution = solution_in(state, region)
    as_order = is_order(session, instruction)
    order = sentence(state, instruction, as_order)
    body = [
        GAP,
        scene(solution_picture(solution), words),
        GAP,
        text(t("fact." + solution), MEDIUM, CENTRE),
        GAP,
        WAVES,
        GAP,
    ]
    return (
        "solution",
        t("work.new_solution"),
        body + [line(pictures.IDEAS, t("work.by", seat_name(seat), order) if as_order else order), GAP],
    )


def _setting_up(state: "Hike") -> "list[Block]":
    if state.on_screen:
        body = [GAP, scene(pictures.WAVE, t("work.no_cubes"), size=LARGE), GAP]
    else:
        body = board(state) + [
            GAP,
            line(pictures.BIN, t("work.is_set_up" if state.keyed_deal else "work.setup")),
            GAP,
        ]
    # The space does not break, so that a hand stays on the line of its player's name.
    hands = [
        seat_name(seat) + ":\u00a0" + shapes(hand) for seat, hand in enumerate(state.specialists) if hand
    ]
    if hands:
        body += [line(pictures.SPECIALIST, t("work.hands", ", ".join(hands)), size=SMALL), GAP]
    rest = "work.setup_rest"
    if not state.HAS_GEAR:
        rest = "work.setup_tokens" if state.on_screen else "work.setup_streamlined"
    return body + [line(pictures.BOOK, t(rest), size=SMALL), GAP]
