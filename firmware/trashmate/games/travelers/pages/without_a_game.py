"""Help for a table with no game on the device: the die, the event cards and the final score."""

from trashmate.engine.chance import roll_die
from trashmate.engine.description import box_from
from trashmate.engine.generics import cast
from trashmate.flows.ask import Option, choose, ok_page
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, line, prompt, small_print
from trashmate.ui.keys import OK, RED
from trashmate.ui.page import Page
from trashmate.ui.picture_file import POSTER
from trashmate.ui.text import t

from ..description import DECK_SIZE, LIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import Errand
    from trashmate.ui.page import Flow

    from ..description import Box


def tools(context: "Context") -> "list[Option[Errand]]":
    box = cast("Box", box_from(context.my_box.values, LIGHT.box_values))
    return [
        Option(t("tools.die"), lambda: _roll(context, box), pictures.DIE),
        Option(t("tools.cards"), lambda: _draw(context, box), pictures.CARD),
        Option(t("tools.score"), lambda: _add_up(context, box), pictures.TROPHY),
    ]


def _roll(context: "Context", box: "Box") -> "Flow[None]":
    from .sea.diving import roll_scene

    rolls = 0
    while True:
        rolls += 1
        face = roll_die(context.new_seed(), 0, rolls)
        page: Page[bool] = Page(
            "roll",
            t("tools.roll", rolls),
            [GAP] + roll_scene(face, box["faces"][face - 1], True, POSTER) + [GAP],
        )
        page.offer(OK, t("tools.roll_again"), True)
        if not (yield from enter(lambda: iter(page))):
            return


def _draw(context: "Context", box: "Box") -> "Flow[None]":
    """The deck lasts between visits, and opens on the four cards that were drawn last."""
    from ..rules.deck import draw_four
    from .widgets.piles import TALL, piles_row

    habits = context.settings.values["habits"]
    choice: str | None = "look" if habits.get("deck_drawn") else "shuffle"
    while choice:
        if choice == "shuffle":
            context.settings.edit()["habits"].update({"deck_seed": context.new_seed(), "deck_drawn": 4})
        elif choice == "draw":
            context.settings.edit()["habits"]["deck_drawn"] += 4
        drawn = habits["deck_drawn"]
        cards = piles_row(draw_four(box["deck"], habits["deck_seed"], drawn - 4), TALL)
        how = line(
            pictures.BIN, t("instruction.add_made_up" if len(box["deck"]) < DECK_SIZE else "instruction.add")
        )
        page: Page[str] = Page(
            "draw",
            t("tools.cards"),
            [GAP, how, GAP, cards, GAP, small_print(t("tools.left", -drawn % DECK_SIZE)), GAP],
        )
        page.offer(OK, t("tools.next_four"), "draw")
        page.offer(RED, t("tools.shuffle"), "shuffle")
        choice = yield from enter(lambda: iter(page))


def _add_up(context: "Context", box: "Box") -> "Flow[None]":
    from trashmate.menus.home.players import players_page

    from ..rules.variants.light import RULES
    from .ending.score import against_target
    from .light.scoring import ask_what_scored, tally_page

    def ask() -> "Flow[bool]":
        players = yield from players_page(t("tools.score"), *LIGHT.players)
        state = RULES.start(players, {"box": box, "todo": ["tally"]})
        while (press := (yield from tally_page(state, t("tools.score")))) != "finish":
            RULES.apply(state, *(yield from ask_what_scored(state, press)))
        return (
            yield from ok_page(
                "score", t("scoring.title"), against_target(state.score_lines(), players, final=True)
            )
        )

    draft = context.draft("score")
    draft.announced = True  # In words of its own.
    if len(draft.keys) > 1:  # The first key only counts the players.
        options = [
            Option(t("tools.go_on_counting"), True, pictures.TICK),
            Option(t("tools.new_count"), False, pictures.BIN),
        ]
        above = [prompt(pictures.TROPHY, t("tools.left_counting"))]
        go_on = yield from choose("earlier_count", t("tools.score"), above, options)
        if go_on is None:
            return
        if not go_on:
            draft.keep([])
    else:
        draft.keep([])
    if (yield from enter(ask, draft)):
        draft.keep([])
