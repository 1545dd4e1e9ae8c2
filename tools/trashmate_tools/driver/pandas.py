"""Key in a record of Trash Pandas, by what the pages show."""

from trashmate.ui.keys import MENU, OK
from trashmate.ui.text import t
from trashmate_tools.driver.player import Opening
from trashmate_tools.driver.table import Stuck, Table
from trashmate_tools.records.playback import Playback

UNREAD = ()
COMPARED = ()


def opening(playback: Playback) -> Opening:
    state = playback.session.restore(playback.turns[0].opening)
    state.by_hand = []
    return Opening(
        "pandas",
        state,
        {"die": [value for turn in playback.turns for kind, value in turn.choices if kind == "die"]},
    )


def key_in(table: Table, playback: Playback) -> None:
    for kind, value in (choice for turn in playback.turns for choice in turn.choices):
        if kind == "act":
            table.choose(t("pandas.key_" + value))
        elif kind == "resolve":
            table.choose(t("key_label.done" if value == ["done"] else "pandas.key_" + value[0]))
            for token in value[1:]:
                table.choose(t("pandas." + token))
            table.confirm("unswapped")
        elif kind == "empty":
            table.press(MENU)
            table.choose(t("pandas.key_empty"))
        elif kind == "stash":
            table.expect("stash")
            table.press(*[key for key, count in enumerate(value, 1) for _ in range(count)], OK)
            table.confirm("no_stash", "too_many_stashed")
        elif kind != "die":
            raise Stuck(f"the benchmark's player does not key a `{kind}`")
