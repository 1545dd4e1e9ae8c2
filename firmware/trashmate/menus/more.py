"""The menu's second page."""

from trashmate.flows.ask import Option, choose, story, tell, tile_page
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import Destination, Errand, SomeGame, SomeSession
    from trashmate.ui.page import Flow


def show_more(context: "Context", game: "SomeGame", session: "SomeSession") -> "Flow[Destination | None]":
    state = session.state
    in_play = bool(state.todo and state.turn) and not session.notes["undo"]

    def during_play(name: str) -> "str | Refusal":
        return name if in_play else Refusal("refusal.not_now")

    no_catching_up = session.refusal("catchup", True) if in_play else "refusal.not_now"
    pack_up_key = Refusal("refusal.catching_up") if state.catching_up else during_play("pack_up")
    options: list[Option[str]] = [
        Option(t("more.catch_up"), Refusal(no_catching_up) if no_catching_up else "catch_up", pictures.CLOCK),
        Option(t("more.history"), "history" if state.turn else Refusal("refusal.not_now"), pictures.BOOK),
        Option(t("more.this_game"), during_play("this_game"), pictures.TROPHY),
        Option(t("more.pack_up"), pack_up_key, pictures.BOX),
        Option(t("more.settings"), "settings", pictures.SETTINGS),
        Option(t("more.home"), "home", pictures.HOUSE),
    ]
    page = tile_page("more", t("more.title"), [], options)
    page.foreseen = True
    choice = yield from enter(lambda: iter(page))
    if choice == "home":
        return ""
    if choice == "catch_up":
        body = story(pictures.CLOCK, t("more.catch_up_is"), t("more.catch_up_how"))
        if (yield from tell("catch_up", t("more.catch_up"), body)):
            session.choose("catchup", True)
            session.notes["packed_away"] = False  # They have been playing, so the table is out.
    elif choice == "history":
        from .history import show_history

        yield from show_history(game, session)
    elif choice == "this_game":
        errand: Errand | None = yield from choose(
            "this_game", t("more.this_game"), [], game.this_game(context, session)
        )
        if errand:
            yield from errand()
    elif choice == "pack_up":
        from .pack_up import pack_up

        yield from pack_up(context, game, session)
    elif choice == "settings":
        from .settings.settings import show_settings

        yield from show_settings(context, session.rules.description.house_rules, session if in_play else None)
    return None
