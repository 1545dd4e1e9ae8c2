"""Keying what scores: goals, animals and art. The Light game and the score tool share it."""

from trashmate.flows.ask import Option, choices, confirm, tile_page
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, figures, headline, prompt
from trashmate.ui.font import HUGE
from trashmate.ui.keys import OK
from trashmate.ui.page import GoBack, Page
from trashmate.ui.text import t

from ...description import GOAL_CARDS
from ...rules import awareness
from ...rules.variants.light import as_light

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

    from ...rules.hike import Hike
    from ...types import Answer

_EASY_UP_TO = 15
_ANIMAL_TOKENS = 32


def scoring_keys(page: "Page[str]") -> "Block":
    options = [
        Option(t("light_game." + name), name, picture, note=t(f"light_game.{name}_is"))
        for name, picture in (
            ("easy", pictures.TARGET),
            ("hard", pictures.TROPHY),
            ("keep", pictures.DOLPHIN),
            ("release", pictures.WAVE),
        )
    ]
    return choices(page, 96, options)


def ask_what_scored(state: "Hike", press: str) -> "Flow[Answer]":
    """Follows a press of one of the `scoring_keys`."""
    light, counting = as_light(state), state.todo[0] == "tally"
    if press in ("keep", "release"):
        # Each player starts with four animals, and a released one is replaced from the rest of the box.
        on_boards = 4 * state.players
        no_replacement = press == "release" and light.released >= _ANIMAL_TOKENS - on_boards
        # In the final count, an animal that is keyed now may have been released before the others were kept.
        none_left = light.kept >= on_boards and not (counting and press == "release")
        if none_left or no_replacement:
            doubt = t("light_game.none_in_danger" if none_left else "light_game.no_animal")
            yield from confirm("no_animal", pictures.DOLPHIN, doubt, t("question.really"), GoBack())
        return "animal", press
    easy = press == "easy"
    values = [points for points in state.box["goals"] if (points <= _EASY_UP_TO) == easy]
    options: list[Option[int | str]] = [Option(str(points), points) for points in values[: 4 if easy else 5]]
    if easy:
        options.append(Option(t("light_game.art"), "art"))
    options.append(Option(t("goals.other"), "other"))
    picture = pictures.TARGET if easy else pictures.TROPHY
    above = [prompt(picture, t("light_game.easy_or_art" if easy else "goals.how_many"))]
    page = tile_page("points", t("light_game." + press), above, options, HUGE)
    page.foreseen = counting
    choice = yield from page
    if choice == "art":
        if light.pieces >= 4:
            yield from confirm(
                "no_piece", pictures.ART, t("light_game.no_piece"), t("question.really"), GoBack(2)
            )
        return "piece", True
    if isinstance(choice, str):
        from ..goals.points import ask_points

        choice = yield from ask_points(t("light_game." + press))
    if len(state.goals) >= GOAL_CARDS:
        yield from confirm(
            "no_goal", pictures.TARGET, t("refusal.goals_left"), t("question.really"), GoBack()
        )
    return "goal", choice


def tally_page(state: "Hike", title: str) -> "Page[str]":
    """The count so far, for entering what is left card by card. Animals in danger follow from the rest."""
    lines = state.score_lines()
    points, pieces, saved, endangered = as_light(state).running_tally()
    counts = [
        (pictures.TARGET, str(points), t("scoring.goals")),
        (pictures.ART, str(pieces), t("scoring.art")),
        (pictures.TURTLE, str(saved), t("scoring.saved")),
        (pictures.WARNING, str(endangered), t("scoring.endangered")),
    ]
    total = headline(t("scoring.of", awareness.total(lines), awareness.target(state.players)), HUGE)
    page: Page[str] = Page(
        "tally", title, [total, figures(counts), GAP], foreseen=bool(points or pieces or saved)
    )
    page.body.append(scoring_keys(page))
    page.offer(OK, t("goals.finish"), "finish")
    return page
