"""Choosing any number of up to six things."""

from trashmate.engine.generics import T
from trashmate.ui import pictures
from trashmate.ui.keys import OK
from trashmate.ui.page import Refusal
from trashmate.ui.text import t

from .ask import Option, list_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ui.page import Flow


def ask_any_of(title: str, things: "list[tuple[str, T]]", chosen: "list[T]", most: int) -> "Flow[list[T]]":
    foreseen = False
    while True:
        options: list[Option[int | None]] = []
        for index, (label, value) in enumerate(things):
            allowed = value in chosen or len(chosen) < most
            picture, mark = (
                (pictures.TICK, "fixing.yes") if value in chosen else (pictures.CROSS, "fixing.no")
            )
            options.append(Option(label, index if allowed else Refusal("refusal.too_many"), picture, t(mark)))
        page = list_page("fix_list", title, [], options)
        page.foreseen, foreseen = foreseen, True
        page.offer(OK, t("fixing.matches"), None)
        pressed = yield from page
        if pressed is None:
            return list(chosen)
        chosen = [value for index, (_, value) in enumerate(things) if (value in chosen) != (index == pressed)]
