"""Offering a game in progress what My box has learned since it began."""

from binascii import crc32

from trashmate.flows.ask import Option, choose
from trashmate.storage.chunked_json import encode
from trashmate.storage.merging import merged
from trashmate.ui import pictures
from trashmate.ui.blocks import headline, prompt
from trashmate.ui.font import SMALL
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.context import Context
    from trashmate.flows.game import SomeSession
    from trashmate.ui.page import Flow


def offer_my_box(context: "Context", session: "SomeSession") -> "Flow[None]":
    box, mine = session.state.box, context.my_box.values
    values = {value.name: value for value in session.rules.description.box_values}
    changes = [[name, merged(values[name], box[name], mine[name])] for name in sorted(values) if name in mine]
    changes = [[name, value] for name, value in changes if value != box[str(name)]]
    fingerprint = 0
    for piece in encode(changes, 1):
        fingerprint = crc32(piece.encode(), fingerprint) & 0x3FFFFFFF
    if not changes or fingerprint == session.notes["declined"]:
        return
    names = ", ".join([t("box." + str(name)) for name, _ in changes])
    above = [prompt(pictures.BOX, t("box.changed")), headline(names, SMALL)]
    options = [Option(t("box.use"), True, pictures.TICK), Option(t("box.leave"), False, pictures.CROSS)]
    if (yield from choose("box_changed", t("name.box"), above, options)):
        for change in changes:
            if session.state.todo:
                session.fix(["box"] + change)
    else:
        session.notes["declined"] = fingerprint
        session.touch(commit=True)
