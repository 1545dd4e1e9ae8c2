"""The first sheet after a game in which each seat scores."""

from trashmate.ui import pictures
from trashmate.ui.blocks import GAP, WAVES, figures, scene, small_print
from trashmate.ui.seats import seat_name, seat_picture
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Sheet


def winners_sheet(scores: list[int | None], winners: list[int], remark: str) -> "Sheet":
    names = ", ".join([seat_name(seat) for seat in winners])
    top = scene(pictures.TROPHY, t("seats.wins" if len(winners) == 1 else "seats.share", names))
    row = figures(
        [
            (seat_picture(seat), t("seats.out") if score is None else str(score), seat_name(seat))
            for seat, score in enumerate(scores)
        ]
    )
    body = [GAP, top, WAVES, GAP, row, GAP]
    return "winners", t("scoring.title"), body + ([small_print(remark)] if remark else [])
