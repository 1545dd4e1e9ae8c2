"""Records of Trash Pandas: the stashes and, if they were kept, the rolls."""

from typing import TYPE_CHECKING, Any

from trashmate.games.pandas.description import PANDAS
from trashmate.games.pandas.pages.table import TRACKED
from trashmate.games.pandas.rules import TOKENS, Raid, points_by_card
from trashmate.games.pandas.scoring import CARDS
from trashmate_tools.records import header
from trashmate_tools.records.history import stored_turns
from trashmate_tools.records.lines import Line
from trashmate_tools.records.playback import Playback

if TYPE_CHECKING:
    from trashmate_tools.records.playback import AnyRules, AnySession

ROLLS = ("roll", "blammo", "yumyum")
ENDS_A_TURN = ("bust", "done")
PLAY = (
    *ROLLS,
    *ENDS_A_TURN,
    "stop",
    "nanners",
    "recycle",
    "pie",
    "empty",
    "catchup",
    "stash",
    "fix",
    "unfinished",
)
BOX_VALUES = {f"box.{value.name}": value for value in PANDAS.box_values}
FIXABLE = (*(name for name, _, _ in TRACKED), "switches", "real", *BOX_VALUES)


def replay(rules: "AnyRules", lines: list[Line]) -> Playback:
    play = [line for line in lines if line.keyword in PLAY]
    head = header.Header(
        [line for line in lines if line.keyword not in PLAY], ["from"], (play or lines)[0], PLAY
    )
    fields = head.fields(rules)
    if start := head.lines.get("from"):
        fields["turn"] = start.whole(start.exactly(1, "from 12")[0], 1, 10**6, "the turn")
    playback = Playback(rules, rules.start(head.players(rules), fields))
    playback.turns_left = sum(line.keyword in ENDS_A_TURN for line in play)
    state = playback.state
    stashes: dict[int, tuple[Line, list[int]]] = {}
    opened = 0
    for line in play:
        turn, number, seat = state.turn, state.turn_number(), state.seat
        if turn != opened:
            opened = turn
            playback.open_turn()
        if line.keyword == "stash":
            _stash(playback, line, stashes)
        else:
            _play(playback, line)
        if state.turn != turn:
            _tell(playback, number, seat)
            playback.close_turn()
            playback.turns_left -= 1
    if state.todo and not any(line.keyword == "unfinished" for line in play):
        head.need("players").fail(f"there is no `stash` line for seat {len(state.stashes) + 1}")
    if state.turn == opened:
        _tell(playback, number, seat)
        playback.close_turn()
    return playback


def _tell(playback: Playback, number: int, seat: int) -> None:
    choices = playback.turns[-1].choices
    if faces := [value for kind, value in choices if kind == "die"]:
        bust = " and busts" if ("act", "bust") in choices else ""
        playback.story.append(f"Turn {number}: player {seat + 1} rolls {', '.join(faces)}{bust}.")


def _stash(playback: Playback, line: Line, stashes: dict[int, tuple[Line, list[int]]]) -> None:
    state = playback.state
    seat = line.whole("".join(line.words[:1]), 1, state.players, "the seat") - 1
    if seat in stashes:
        line.fail(f"a second `stash` line for seat {seat + 1}")
    given = line.pairs(tuple(word for word in line.words[1:] if word != "-"), CARDS, "a card that scores")
    stashes[seat] = line, [line.whole(given.get(card, "0"), 0, 999, card) for card in CARDS]
    if state.todo[0] != "stash":
        playback.choose(line, "empty", True)
    while len(state.stashes) in stashes:
        source, counts = stashes[len(state.stashes)]
        playback.choose(source, "stash", counts)


def _play(playback: Playback, line: Line) -> None:
    keyword = line.keyword
    if keyword == "fix":
        playback.choose(line, "fix", _read_fix(line, playback.state))
        return
    # A roll has no face while the device still waits for the real die.
    named = keyword in ("recycle", "pie") or (keyword in ROLLS and bool(line.words))
    tokens = [line.one_of(word, TOKENS, "a token") for word in line.exactly(named, keyword + " tree" * named)]
    if keyword in ("done", "yumyum", "recycle", "pie"):
        playback.choose(line, "resolve", [keyword] if keyword in ROLLS else [keyword, *tokens])
    elif keyword in ("empty", "catchup"):
        playback.choose(line, keyword, True)
    elif keyword != "unfinished":
        playback.choose(line, "act", keyword)
    if keyword in ROLLS and tokens:
        playback.choose(line, "die", tokens[0])


def _read_fix(line: Line, state: Raid) -> list[Any]:
    name = line.one_of("".join(line.words[:1]), FIXABLE, "something that can be fixed")
    given = line.words[1:]
    match name:
        case "seat":
            return [name, line.whole(line.exactly(2, "fix seat 2")[1], 1, state.players, "the seat") - 1]
        case "missed_turns":
            return [name, line.signed(line.exactly(2, "fix missed_turns 1")[1], "the count")]
        case "extra":
            return [
                name,
                line.one_of(line.exactly(2, "fix extra yes")[1], ("yes", "no"), "an answer") == "yes",
            ]
        case "taken":
            tokens = [line.one_of(word, (*TOKENS, "-"), "a token") for word in given]
            return [name, [token for token in TOKENS if token in tokens]]
        case "switches":
            return [name, header.read_switches(line, given, PANDAS.house_rules)]
        case "real":
            return ["by_hand", header.read_real(line, given)]
    value = BOX_VALUES[name]
    each = not value.parts
    line.exactly(2 if each else 4, f"fix {name} {'1' if each else '5 3 1'}")
    points = [line.whole(word, *value.limits, "the points") for word in given]
    return ["box", name[4:], points[0] if each else points]


def _write_fix(name: str, state: Raid) -> str:
    name = "real" if name == "by_hand" else name
    values = {
        "seat": str(state.seat + 1),
        "missed_turns": str(state.missed_turns),
        "extra": "yes" if state.extra else "no",
        "taken": " ".join(state.taken) or "-",
        "switches": header.write_switches(state.switches),
        "real": header.write_real(state.by_hand),
    }
    for card, points in state.box.items():
        values[f"box.{card}"] = " ".join(map(str, points)) if isinstance(points, list) else str(points)
    return f"fix {name} {values[name]}"


def export(session: "AnySession") -> list[str]:
    turns = [(session.restore(turn.opening), turn.choices) for turn in stored_turns(session)]
    first = turns[0][0]
    lines = header.write_header(session.name, first) + [f"from {first.turn}"] * (first.turn > 1)
    plain = session.rules.start(first.players, {"by_hand": first.by_hand, "switches": first.switches})
    lines += [
        _write_fix(name, first) for name in FIXABLE if _write_fix(name, first) != _write_fix(name, plain)
    ]
    for state, choices in turns:
        lines += ["", f"# turn {state.turn}, player {state.seat + 1}"]
        roll = 0  # the line that the next face completes
        for kind, value, _ in choices:
            session.rules.apply(state, kind, value)
            if kind == "die":
                lines[roll] += " " + value
                continue
            roll = len(lines) if kind != "fix" else roll
            lines.append(_write_choice(kind, value, state))
    return lines + ["unfinished"] * bool(session.state.todo)


def _write_choice(kind: str, value: Any, after: Raid) -> str:
    match kind:
        case "fix":
            return _write_fix(f"box.{value[1]}" if value[0] == "box" else value[0], after)
        case "stash":
            counts = [f"{card}={count}" for card, count in zip(CARDS, value, strict=True) if count]
            return " ".join([f"stash {len(after.stashes)}", *counts])
        case "resolve":
            return " ".join(value)
    return kind if kind in ("empty", "catchup") else str(value)


def position(state: Raid) -> dict[str, Any]:
    if state.scores:
        return {"scores": state.scores}
    return {
        "scores": None,
        "turn": state.turn_number(),
        "seat": state.seat + 1,
        "taken": sorted(state.taken),
        "bust": state.bust,
    }


def summary(state: Raid) -> list[str]:
    if not state.scores:
        taken = ", ".join(state.taken) or "none"
        return [f"Turn {state.turn_number()}, player {state.seat + 1}. Tokens taken: {taken}."]
    lines = []
    for seat, points in enumerate(points_by_card(state)):
        parts = [f"{card} {worth}" for card, worth in zip(CARDS, points, strict=True) if worth]
        winner = " Wins." if seat in state.winners() else ""
        lines.append(f"Player {seat + 1} scores {sum(points)}: {', '.join(parts) or 'nothing'}.{winner}")
    return lines
