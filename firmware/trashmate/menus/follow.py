"""Keeping an open game in step with the settings and My box."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeSession


def follow_settings(context: "Context", session: "SomeSession") -> None:
    """Give the game each house rule, and the choice of who rolls, that has changed since it last looked."""
    settings, followed = context.settings.values, session.notes["revisions"]
    description = session.rules.description
    for name, revision in settings["revisions"].items():
        if followed.get(name) == revision or not session.state.todo:
            continue
        followed[name] = revision
        if name == "by_hand" and not description.lesson:
            session.fix(["by_hand", settings["by_hand"]])
        elif name in description.house_rules:
            readings = {rule: reading for rule, reading in session.state.switches.items() if rule != name}
            if name in settings["switches"]:
                readings[name] = settings["switches"][name]
            session.fix(["switches", readings])


def differs_from_my_box(context: "Context", session: "SomeSession") -> bool:
    state, mine = session.state, context.my_box.values
    if not (state.teaches_box and state.todo) or session.notes["undo"]:
        return False
    return any(mine.get(name, value) != value for name, value in state.box.items())
