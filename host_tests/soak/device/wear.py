"""Count the erases of a game, on a flash that also holds the firmware."""

from trashmate_tools.driver.on_device.recorded_chance import recorded_chance

from .flash import from_image
from .unit import press, rest, switch_on


def run(job):
    flash = from_image(job["image"])
    storage = flash.mount()
    games = []
    for game in job["games"]:
        for name, text in game["files"].items():
            storage.write(name, [text.encode()])
        before = list(flash.erases)
        storage = flash.mount()
        app = switch_on(storage, chance=recorded_chance(game["answers"]))
        for key, blind in game["presses"]:
            if job["slow"] or not blind:
                rest(app)
            press(app, key)
        rest(app)
        assert not app.store.session.state.todo and not app.notices, "the game did not end"
        games.append([now - then for now, then in zip(flash.erases, before)])  # noqa: B905
    return games
