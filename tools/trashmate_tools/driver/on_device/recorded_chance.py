"""Feed a record's dice and cards in as the device's own: `App(device, recorded_chance(answers))`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.storage.session import ChanceOverride


def recorded_chance(answers: dict[str, list[object]]) -> "ChanceOverride":
    """`answers` lists the values for each kind of chance, in order. It is used up."""
    return lambda kind, own: answers[kind].pop(0) if answers.get(kind) else own
