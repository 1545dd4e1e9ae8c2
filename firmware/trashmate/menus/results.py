"""The pages after a game, and the last ten results."""

from trashmate.flows.ask import confirm, tell
from trashmate.flows.entry import enter
from trashmate.flows.on_demand import on_demand
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, line, scene
from trashmate.ui.font import MEDIUM, SMALL
from trashmate.ui.keys import BLUE, GREEN, OK, RED
from trashmate.ui.page import START_OVER, Page
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import Destination, Sheet, SomeGame, SomeSession
    from trashmate.storage.settings import Result
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow

RESULTS_KEPT = 10


def show_result(context: "Context", game: "SomeGame", session: "SomeSession") -> "Flow[Destination | None]":
    _note_result(context, session)
    settings = context.settings.values
    with on_demand():  # Undo needs the room that the result's pages take.
        choice = yield from _read_result(game.result(session.state), settings["results"])
    if choice == "again":
        again = settings["again"]
        options = again["options"] if again["game"] == session.name else []
        return {"game": session.name, "players": session.state.players, "options": options}
    if choice == "home":
        return ""
    from .undo import show_undo

    try:
        yield from show_undo(context, game, session)
    finally:
        if session.state.todo:
            others = [result for result in settings["results"] if result["seed"] != session.state.seed]
            context.settings.edit()["results"] = others
            session.notes["listed"] = False
    return None


def _read_result(sheets: "list[Sheet]", results: "list[Result]") -> "Flow[str | None]":
    return enter(lambda: _turn_sheets(sheets, results))


def _turn_sheets(sheets: "list[Sheet]", results: "list[Result]") -> "Flow[str]":
    choice = "next"
    for index in range(len(sheets) + 1):
        last = index == len(sheets)
        name, title, body = ("results", t("settings.results"), _rows(results)) if last else sheets[index]
        page: Page[str] = Page(name, title, body, hands_busy=not index)
        page.offer(OK, t("key_label.next"), START_OVER if last else "next")
        page.offer(RED, t("more.home"), "home")
        page.offer(GREEN, t("game_menu.undo"), "undo")
        page.offer(BLUE, t("result.again"), "again")
        choice = yield from page
        if choice == "again":
            yield from confirm("again", pictures.BIN, t("result.replaces"), t("home_page.replace"))
        if choice != "next":
            break
    return choice


def _note_result(context: "Context", session: "SomeSession") -> None:
    state = session.state
    if session.notes["listed"]:
        return
    session.notes["listed"] = True
    session.touch(commit=True)
    settings = context.settings.edit()
    if session.name not in settings["finished"]:
        settings["finished"].append(session.name)
    scores = [score for score in state.scores if score is not None]
    result: Result = {
        "seed": state.seed,
        "game": session.name,
        "players": state.players,
        "outcome": state.cause or state.result,
        "score": max(scores) if scores else None,
        "winners": state.winners() if state.has_seat_scores() else [],
    }
    if state.seed not in [earlier["seed"] for earlier in settings["results"]]:
        settings["results"] = [result] + settings["results"][: RESULTS_KEPT - 1]


def _rows(results: "list[Result]") -> "list[Block]":
    rows = []
    size = SMALL if len(results) > 5 else MEDIUM
    for result in results:
        winners = result["winners"]
        outcome = t("outcome." + result["outcome"])
        if winners:
            outcome = t("outcome.winner", seat_name(winners[0])) if len(winners) == 1 else t("outcome.shared")
        if result["score"] is not None:
            outcome += f", {result['score']}"
        picture = pictures.TROPHY if result["outcome"] == "won" else pictures.WAVE
        rows += [line(picture, t("name." + result["game"]), outcome, size), GAP]
    if len(results) > 3:
        return [GAP] + rows
    words = t("result.played", len(results)) if results else t("result.none")
    return [GAP, scene(pictures.TROPHY, words), GAP] + rows


def show_last_results(context: "Context") -> "Flow[None]":
    yield from tell("results", t("settings.results"), _rows(context.settings.values["results"]))
