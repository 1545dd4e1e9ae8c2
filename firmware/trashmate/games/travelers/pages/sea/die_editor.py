"""Correcting what the die's faces show."""

from trashmate.flows.ask import Option, list_page
from trashmate.flows.entry import enter
from trashmate.ui import pictures
from trashmate.ui.blocks import small_print
from trashmate.ui.text import t

from ...rules.board import beach
from ..widgets.words import region_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import ChangeBox
    from trashmate.ui.page import Flow

    from ...description import Box


def _sight(number: int) -> str:
    return t("box.whale_at", region_name(beach(number))) if number else t("box.boat")


def edit_faces(box: "Box", change: "ChangeBox") -> "Flow[None]":
    def ask() -> "Flow[list[int]]":
        faces = box["faces"]
        options = [
            Option(_sight(number), index, pictures.DIE_1 + index) for index, number in enumerate(faces)
        ]
        index = yield from list_page("faces", t("box.faces"), [small_print(t("box.faces_how"))], options)
        sights = [
            Option(_sight(number), number, pictures.WHALE if number else pictures.BOAT)
            for number in (1, 2, 3, 4, 0)
        ]
        sight = yield from list_page("face", t("box.face", index + 1), [], sights)
        return faces[:index] + [sight] + faces[index + 1 :]

    while faces := (yield from enter(ask)):
        change("faces", faces)
