"""Who plays a new game, and who starts."""

from trashmate.flows.ask import Option, choices, list_page
from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, scene, small_print
from trashmate.ui.font import LARGE
from trashmate.ui.keys import OK, TALK
from trashmate.ui.page import Page
from trashmate.ui.seats import seat_name
from trashmate.ui.text import t

from ..result_list import games_and_wins, seat_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.description import Description
    from trashmate.storage.settings import NewGame, Settings
    from trashmate.ui.page import Flow

_CHANGE_NAMES = -1


def players_page(title: str, fewest: int, most: int, remark: str = "") -> "Page[int]":
    page: Page[int] = Page(
        "players", title, [GAP, scene(pictures.PEOPLE, t("home_page.how_many"), size=LARGE), GAP]
    )
    if remark:
        page.body += [small_print(remark), GAP]
    options = [Option(str(count), count) if count >= fewest else None for count in range(1, most + 1)]
    page.body.append(choices(page, 96, options))
    return page


def ask_who_plays(settings: "Settings", game: "Description") -> "Flow[NewGame]":
    """The game that it gives has no options yet."""
    names, players = settings["seats"], settings["again"]["players"]
    first = settings["again"].get("first", 0)
    fewest, most = game.players
    last_time = ""
    if fewest <= players <= most:
        group = ", ".join([seat_name(seat, names) for seat in range(players)])
        last_time = t("home_page.last_time", group, seat_name(first, names))
    page = players_page(t("name." + game.name), fewest, most, last_time)
    if last_time:
        page.offer(OK, t("home_page.same_players"), 0)
    count = yield from page
    if count:
        players = count
        first = first if first < players else 0
        # Someone who is learning the game, on a device that knows no names, is spared the question.
        if any(names) or not game.lesson:
            names, first = yield from _ask_who_starts(settings, players, first)
    return {"game": game.name, "players": players, "options": [], "seats": names, "first": first}


def _ask_who_starts(settings: "Settings", players: int, usual: int) -> "Flow[tuple[list[str], int]]":
    names, counts = settings["seats"], games_and_wins(settings)
    while True:
        seats = seat_options(names[:players], counts)
        title = t("home_page.who_starts" if players > 1 else "home_page.who_plays")
        page = list_page(
            "who_starts_it", title, [small_print(t("home_page.press_starter"))] * (players > 1), seats
        )
        page.offer(OK, t("home_page.starts", seat_name(usual, names)), usual)
        page.offer(TALK, t("home_page.change_names"), _CHANGE_NAMES)
        seat = yield from page
        if seat != _CHANGE_NAMES:
            return names, seat
        from ..settings.names import ask_name

        seat = (yield from list_page("names", t("home_page.whose_name"), [], seats)) if players > 1 else 0
        names = yield from ask_name(names, seat, players, counts)
