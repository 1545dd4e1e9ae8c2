"""Opening a saved game, and starting a new one."""

from trashmate.engine.description import box_from
from trashmate.engine.json_data import clone
from trashmate.storage.session import Session
from trashmate.ui.seats import seat_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeGame, SomeSession
    from trashmate.storage.session import ChanceOverride
    from trashmate.storage.settings import NewGame

    from .store import Store


def open_game(
    context: "Context",
    store: "Store",
    game: "SomeGame",
    new: "NewGame | None",
    override: "ChanceOverride | None",
) -> "SomeSession | None":
    """None if the save cannot be used. The store then has a notice that says why."""
    slots, context.last_slots = context.last_slots, None
    # Reading a save is slow, and a new game needs only to know that the slots it overwrites are undamaged.
    known_sound = slots and slots.name == game.rules.description.name and not slots.trouble
    session = Session(
        game.rules, store.storage, override, slots if known_sound else None, bool(new and known_sound)
    )
    store.recall_unsaved(session)
    if not (new or session.exists or session.slots.trouble):
        session.slots.trouble = "lost"
    store.report(session.slots)
    if new and session.slots.trouble != "newer":
        _begin(context, game, session, new)
    last = session.name if session.exists else ""
    if context.settings.values["last"] != last:
        context.settings.edit()["last"] = last
    if not session.exists:
        return None
    settings = context.settings.values
    names = session.notes["seats"] or settings["seats_of_old_games"] or settings["seats"]
    seat_names[:] = session.notes["seats"] = names
    store.take_up(session)
    return session


def _begin(context: "Context", game: "SomeGame", session: "SomeSession", new: "NewGame") -> None:
    settings, description = context.settings.edit(), game.rules.description
    settings["seats"] = new.pop("seats", settings["seats"])
    settings["again"] = new
    first = new.get("first", 0)
    seed = context.new_seed()
    while seed in [result["seed"] for result in settings["results"]]:
        seed = (seed + 1) & 0x3FFFFFFF  # A result is known by its seed, and this game must not pass for it.
    fields: dict[str, object] = {
        "seed": seed,
        "seat": first,
        "switches": {
            name: reading for name, reading in settings["switches"].items() if name in description.house_rules
        },
    }
    if not description.lesson:
        fields["box"] = box_from(context.my_box.values, description.box_values)
        fields["teaches_box"] = True
        fields["by_hand"] = list(settings["by_hand"])
    fields.update(clone(game.opening_fields(context, new["options"])))
    session.begin(game.rules.start(new["players"], fields))
    session.notes["revisions"] = dict(settings["revisions"])
    session.notes["seats"] = settings["seats"]
    session.notes["first"] = first
