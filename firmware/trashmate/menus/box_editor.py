"""Seeing and correcting box values. Numbers need no code of their own: their description says it all."""

from trashmate.engine.generics import cast
from trashmate.flows.ask import Option, choose, pick
from trashmate.flows.entry import enter
from trashmate.flows.numbers import ask_number
from trashmate.flows.on_demand import on_demand
from trashmate.ui.blocks import headline, small_print
from trashmate.ui.font import MEDIUM
from trashmate.ui.text import find, t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.engine.description import BoxValue
    from trashmate.flows.game import ChangeBox
    from trashmate.ui.page import Flow

    # For a value that is more than numbers: a summary of it, and the flow that edits it.
    OwnEditors = dict[str, tuple[Callable[[], str], Callable[[], Flow[object]]]]


def _shown(value: "BoxValue", number: int) -> str:
    return str(number) if number >= value.limits[0] else "?"


def _summary(value: "BoxValue", now: object) -> str:
    numbers = cast("list[int]", now if isinstance(now, list) else [now])
    if len(numbers) > 3 and len(set(numbers)) == 1:
        numbers = numbers[:1]
    return "/".join([_shown(value, number) for number in numbers]) if any(numbers) else "?"


def _options(
    values: "tuple[BoxValue, ...]", box: dict[str, object], own: "OwnEditors"
) -> "list[Option[BoxValue]]":
    return [
        Option(
            t("box." + value.name),
            value,
            detail=own[value.name][0]() if value.name in own else _summary(value, box[value.name]),
        )
        for value in values
    ]


def edit_box(
    values: "tuple[BoxValue, ...]",
    box: dict[str, object],
    change: "ChangeBox",
    own: "OwnEditors",
    remark: str = "",
) -> "Flow[None]":
    """`change` must change `box` too."""
    chosen = None
    while True:
        above = [small_print(remark)] if remark else []
        chosen = yield from choose("box", t("name.box"), above, _options(values, box, own), chosen)
        if not chosen:
            return
        if chosen.name in own:
            with on_demand():
                yield from own[chosen.name][1]()
            continue
        value = chosen
        new = yield from enter(lambda: _ask_value(value, box[value.name]))
        if new is not None:
            change(value.name, new)


def _ask_value(value: "BoxValue", now: object) -> "Flow[object]":
    title = t("box." + value.name)
    above = [headline(find("size." + value.name) or title, MEDIUM)]
    low, high = value.limits
    if not value.parts:
        return (yield from ask_number("box_number", title, above, low, high))
    numbers = list(cast("list[int]", now))
    every = list(range(len(numbers)))
    options = [
        Option(t("part." + part), [index], detail=_shown(value, numbers[index]))
        for index, part in enumerate(value.parts)
    ]
    indexes = yield from pick("box_part", title, [], options + [Option(t("part.all"), every)])
    if len(indexes) == 1:
        above.append(small_print(t("part." + value.parts[indexes[0]])))
    number = yield from ask_number("box_number", title, above, low, high)
    return [number if index in indexes else numbers[index] for index in every]
