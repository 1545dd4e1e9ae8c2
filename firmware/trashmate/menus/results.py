"""The pages after a game, and the last ten results."""

from trashmate.flows.ask import Option, choose, confirm, tell
from trashmate.flows.entry import enter
from trashmate.flows.on_demand import on_demand
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, line, prompt, scene
from trashmate.ui.font import MEDIUM, SMALL
from trashmate.ui.keys import BLUE, GREEN, OK, RED
from trashmate.ui.page import START_OVER, Page
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from .result_list import RESULTS_SHOWN, list_result, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import Destination, Sheet, SomeGame, SomeSession
    from trashmate.storage.settings import Result
    from trashmate.ui.blocks import Block
    from trashmate.ui.page import Flow


def show_result(context: "Context", game: "SomeGame", session: "SomeSession") -> "Flow[Destination | None]":
    list_result(context, session)
    while session.state.instructions_pending():  # The last turn's work comes before its result.
        with on_demand():
            yield from game.turn_pages(context).present(session, None)
    if game.SCORED_BY_BOX:
        yield from _offer_new_scores(context, session)
    settings = context.settings.values
    with on_demand():  # Undo needs the room that the result's pages take.
        choice = yield from _read_result(game.result(session.state), settings["results"])
    if choice == "again":
        # If no other game has begun since, any name that was changed after this one holds.
        is_latest = settings["again"]["game"] == session.name
        return {
            "game": session.name,
            "players": session.state.players,
            "options": game.options_of(session.state),
            "seats": settings["seats"] if is_latest else session.notes["seats"],
            "first": session.notes["first"],
        }
    if choice == "home":
        return ""
    from .undo import show_undo

    yield from show_undo(context, game, session)
    return None


def _offer_new_scores(context: "Context", session: "SomeSession") -> "Flow[None]":
    """A finished game takes no fix, so its last choice is taken back, and made again with My box's values."""
    state, mine, turn = session.state, context.my_box.values, session.open_turn()
    changes = {name: mine[name] for name, value in state.box.items() if mine.get(name, value) != value}
    if not (changes and state.teaches_box and turn.choices):
        return
    kind, value, maker = turn.choices[-1]
    recounted = session.replayed(turn, len(turn.choices) - 1)[0]
    recounted.box.update(changes)
    session.rules.apply(recounted, kind, value)
    if recounted.scores in (state.scores, session.notes["scores_declined"]):
        return
    options = [
        Option(t("result.count_again"), True, pictures.TICK),
        Option(t("result.leave_it"), False, pictures.CROSS),
    ]
    above = [prompt(pictures.BOX, t("result.new_points"))]
    if (yield from choose("count_it_again", t("name.box"), above, options)):
        session.rewind(turn, len(turn.choices) - 1)
        try:
            for name, points in changes.items():
                session.fix(["box", name, points])
        finally:  # The turn may have no room for a fix, and the game must end all the same.
            session.record(kind, value, maker)
        list_result(context, session)
    else:
        session.notes["scores_declined"] = recounted.scores
        session.touch(commit=True)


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


def _rows(results: "list[Result]") -> "list[Block]":
    results = results[:RESULTS_SHOWN]
    rows = []
    size = SMALL if len(results) > 5 else MEDIUM
    for result in results:
        winners = result["winners"]
        outcome = t("outcome." + result["outcome"])
        if winners:
            name = seat_name(winners[0], names_in(result))
            outcome = t("outcome.winner", name) if len(winners) == 1 else t("outcome.shared")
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
