"""What happened in a turn, for players to read back."""

from trashmate.engine.json_data import clone
from trashmate.engine.rules import Illegal
from trashmate.storage.turns import SETTING
from trashmate.ui import pictures
from trashmate.ui.blocks import line
from trashmate.ui.seats import seat_name
from trashmate.ui.text import find, t

from ..rules.awareness import ART_PIECE
from ..rules.board import SEA
from ..rules.cubes import sort, without
from .table.tracked import tracked_fields
from .widgets.words import SHAPES, place_name, region_name, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.engine.rules import Fix, Rules
    from trashmate.storage.turns import Turn
    from trashmate.ui.blocks import Block

    from ..rules.hike import Hike, Step


def what_happened(rules: "Rules[Hike, Step]", before: "Hike", turn: "Turn", after: "Hike") -> "list[Block]":
    said = []
    tasks = [task.split(":")[0] for kind, task, _ in turn.choices if kind == "place"]
    walk = " ".join([SHAPES[task[0]] * len(task) for task in tasks])
    took = "".join([taken["for_artists"] + taken["for_supply"] for taken in after.noted("took")])
    for kind, value, maker in turn.choices:
        if kind == "token":
            said.append(
                (pictures.TRAVELER, t("history.token", t("board." + value[0]), value[1], after.space))
            )
        elif kind == "hike":
            said.append((pictures.TRAVELER, t("history.hike", SHAPES[value[0]], place_name(value[1]))))
        elif kind == "start":
            said.append(
                (pictures.BOOT, t("history.walk", region_name(value[0]), "↻" if value[1] > 0 else "↺", walk))
            )
            if after.discussions and ("T" in tasks or "D" in tasks):
                said += _who_went_to_wait(rules, before, turn)
        elif kind == "die":
            said.append((pictures.DIE_1 + value - 1, t("question.die_shows", value)))
        elif kind in ("art", "ngo"):
            said.append(
                (pictures.ART if kind == "art" else pictures.NGO, t("history." + kind, region_name(value)))
            )
        elif kind in ("full", "animal"):
            said.append((pictures.BACKPACK, t("history." + value)))
        elif kind == "bonus" and value:
            said.append((pictures.BROOM, t("history.bonus", SHAPES[value[0]], region_name(value[1]))))
        elif kind == "ability":
            said.append((pictures.NGO, t("ability." + value)))
        elif kind == "withdraw":
            said.append((pictures.PEOPLE, t("history.withdraw", seat_name(value))))
        elif kind == "fix" and (maker != SETTING or value[0] in ("discussions", "layout")):
            said.append((pictures.WRENCH, _what_was_fixed(after, value)))
        elif kind == "piece":
            said.append((pictures.ART, t("news.piece", ART_PIECE)))
        if kind in ("token", "hike") and took:
            said.append((pictures.ART, t("history.took", shapes(took))))
    if after.moved or after.turn > before.turn:
        said += _what_followed(before, after)
    said += [(pictures.TARGET, t("news.goal", points)) for points in after.goals[len(before.goals) :]]
    return [line(picture, words) for picture, words in said]


def _who_went_to_wait(rules: "Rules[Hike, Step]", before: "Hike", turn: "Turn") -> list[tuple[int, str]]:
    """Some are free again by the end of the turn, so it is played again as far as the end of the walk."""
    state = rules.blank(before.players)
    for name, value in before.__dict__.items():
        setattr(state, name, dict(value) if name == "box" else clone(value))
    earlier = before.waiting
    try:
        for kind, value, _ in turn.choices:
            if kind == "check":
                break
            earlier = earlier if state.placed else list(state.waiting)
            rules.apply(state, kind, value)
    except Illegal:
        pass  # A later release corrected a rule, so the walk is told as far as it goes.
    places = [SEA if task == "D" else region for region, task in state.placed if task in "TD"]
    said = []
    for place in sorted(set(places)):
        came = state.waiting[place]
        for colour in earlier[place]:
            came = without(came, colour, 1)
        if len(came) != places.count(place):
            continue  # Their colours are not known yet, or a fix has moved them.
        if place == SEA:
            said.append((pictures.DIVER, t("history.who_dived", shapes(came))))
        else:
            said.append((pictures.TALK, t("history.who_talked", region_name(place), shapes(came))))
    return said


def _what_was_fixed(state: "Hike", fix: "Fix") -> str:
    if fix[0] == "waiting" and len(fix) == 3:
        who = shapes(fix[2]) or t("history.nobody_waits")
        return (
            t("history.fix_divers", who)
            if fix[1] == SEA
            else t("history.fix_talkers", region_name(fix[1]), who)
        )
    if fix[0] == "discussions" and not any(fix[1]):
        return t("history.colours_on" if fix[1] else "history.colours_off")
    if fix[0] == "land" and len(fix) == 3:
        return t("history.fix_land", region_name(fix[1]), shapes(fix[2]) or t("tracked.none"))
    label = find("tracked." + fix[0]) or t("tracked.tokens")
    if len(fix) == 3 and fix[0] in [field.name for field in tracked_fields(state.variant) if field.per_seat]:
        label = t("tracked.of_seat", label, seat_name(fix[1]))
    return t("history.fix", label)


def _what_followed(before: "Hike", after: "Hike") -> list[tuple[int, str]]:
    said = []
    for found in after.noted("solution"):
        said.append((pictures.IDEAS, t("news.solution", "", region_name(found["region"]))))
    if after.whale > before.whale:
        said.append((pictures.WHALE, t("history.whale", after.whale - before.whale)))
    said += [(pictures.GEAR, t("news.gear")) for _ in after.noted("gear")]
    for cleanup in after.noted("cleanup"):
        lifted = shapes(cleanup["for_artists"] + cleanup["for_supply"])
        said.append((pictures.DIVER, t("news.cleanup_light", lifted)))
    for slide in after.noted("slide"):
        fallen = shapes(sort("".join(slide["piles"])))
        said.append((pictures.WAVE, t("history.slide", fallen or t("tracked.none"))))
    for flip in after.noted("flip"):
        said.append((pictures.FLIP, t("news.flip", ", ".join(flip["numbers"]))))
    for added in after.noted("add"):
        said.append((pictures.BIN, t("history.add", " | ".join(map(shapes, filter(None, added["piles"]))))))
    return said
