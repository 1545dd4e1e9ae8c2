"""Key in a cooperative record as a Light game: what scores, the dives, and what reaches the sea."""

from trashmate.engine.json_data import clone
from trashmate.games.travelers.rules.sea import whale_beach
from trashmate.ui.keys import DIVE, OK, TALK
from trashmate.ui.text import t
from trashmate_tools.driver import travelers
from trashmate_tools.driver.player import Opening
from trashmate_tools.driver.table import Table
from trashmate_tools.driver.travelers import colour_key
from trashmate_tools.records import games
from trashmate_tools.records.playback import Playback

UNREAD = ("beaches",)
COMPARED = ("ocean", "whale", "gear", "scores")


def opening(playback: Playback) -> Opening:
    full = travelers.opening(playback)
    rules = games.rules_of("light")
    box = clone({value.name: full.state.box[value.name] for value in rules.description.box_values})
    return Opening(
        "light", rules.start(full.state.players, {"box": box, "seed": full.state.seed}), full.answers
    )


def key_in(table: Table, playback: Playback) -> None:
    """Everything is keyed when it happens, which takes no fewer presses than entering it at the end."""
    for turn in playback.turns:
        before, after = playback.session.restore(turn.opening), playback.session.restore(turn.closing)
        meals = [
            each.get("cubes", "") for each in after.instructions if each["kind"] in ("whale", "whale_hungry")
        ]
        for kind, value in turn.choices:
            table.read_sheets()
            if kind == "full" and value in ("keep", "release"):
                table.choose(t("light_game." + value))
            elif kind == "art":
                table.choose(t("light_game.easy"))
                table.choose(t("light_game.art"))
            elif kind == "die":
                table.press(DIVE)
                if table.page.name == "cleanup":
                    table.press(TALK)
                    table.confirm("second_roll")
                if whale_beach(after, value):
                    table.choose(str(len(meals.pop(0)) or t("tracked.none")))
        table.read_sheets()
        if not table.app.store.session or table.page.name == "defeat":
            return
        for cleanup in after.noted("cleanup"):
            table.expect("light_turn")
            table.press(DIVE, colour_key(cleanup["for_artists"] + cleanup["for_supply"]))
        for points in after.goals[len(before.goals) :]:
            _key_goal(table, points)
        for slide in after.noted("slide"):
            table.expect("light_turn")
            table.press(OK, *map(colour_key, "".join(slide["piles"])), OK)
    if playback.state.scores:
        table.expect("light_turn")
        table.press(TALK)
        table.confirm("light_summit")
        table.press(OK)


def _key_goal(table: Table, points: int) -> None:
    table.read_sheets()
    table.choose(t("light_game.easy" if points <= 15 else "light_game.hard"))
    travelers.key_points(table, points)
