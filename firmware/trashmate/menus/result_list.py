"""The stored list of results, and each name's count of games and wins.

A result is counted afresh for as long as it is in the list, so the counts follow whatever changes it.
"""

from trashmate.flows.ask import Option
from trashmate.ui.seats import seat_name, seat_picture
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeSession
    from trashmate.storage.settings import Counts, Result, Settings

RESULTS_SHOWN = 10
MOST_NAMES = 24  # The counts are always in the heap, so beyond this the name with the fewest games goes.


def list_result(context: "Context", session: "SomeSession") -> None:
    """Make the list agree with a finished game. It is safe to repeat, as after a power cut."""
    state, results = session.state, context.settings.values["results"]
    scores = [score for score in state.scores if score is not None]
    result: Result = {
        "seed": state.seed,
        "game": session.name,
        "players": state.players,
        "outcome": state.cause or state.result,
        "score": max(scores) if scores else None,
        "winners": state.winners() if state.has_seat_scores() else [],
        "seats": ",".join(session.notes["seats"][: state.players]),
    }
    for index, listed in enumerate(results):
        if listed["seed"] == state.seed and listed["game"] == session.name:
            if listed != result:
                context.settings.edit()["results"][index] = result
            return
    if not session.notes["listed"]:
        settings = context.settings.edit()
        if session.name not in settings["finished"]:
            settings["finished"].append(session.name)
        settings["results"] = _drop_oldest([result] + results, settings["earlier_counts"])


def _drop_oldest(results: "list[Result]", counts: "Counts") -> "list[Result]":
    """Each game's newest result stays, even out of sight, since its save can still be undone."""
    kept = results[:RESULTS_SHOWN]
    for result in results[RESULTS_SHOWN:]:
        if result["game"] in [newer["game"] for newer in kept]:
            _count(counts, result)
            while len(counts) > MOST_NAMES:
                del counts[min([(counts[name], name) for name in counts if name not in names_in(result)])[1]]
        else:
            kept.append(result)
    return kept


def names_in(result: "Result") -> list[str]:
    return (result.get("seats", "") + ",,,").split(",")[: result["players"]]


def _count(counts: "Counts", result: "Result") -> None:
    for seat, name in enumerate(names_in(result)):
        if name:
            games, wins = counts.get(name, [0, 0])
            won = seat in result["winners"] if result["winners"] else result["outcome"] == "won"
            counts[name] = [games + 1, wins + won]


def games_and_wins(settings: "Settings") -> "Counts":
    counts = dict(settings["earlier_counts"])
    for result in settings["results"]:
        _count(counts, result)
    return counts


def seat_options(names: list[str], counts: "Counts") -> "list[Option[int]]":
    return [
        Option(
            seat_name(seat, names),
            seat,
            seat_picture(seat, names),
            note=t("seats.games_and_wins", *counts.get(name, [0, 0])) if name else "",
        )
        for seat, name in enumerate(names)
    ]
