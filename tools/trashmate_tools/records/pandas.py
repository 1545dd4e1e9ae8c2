"""Records of Trash Pandas: the stashes and, if they were kept, the rolls."""

from collections.abc import Callable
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
BOX_VALUES = {f"box.{value.name}": value for value in PANDAS.box_values}
FIXABLE = (*(name for name, _, _ in TRACKED), "switches", "real", *BOX_VALUES)

Stashes = dict[int, tuple[Line, list[int]]]  # By seat, since their lines may come in any order.


def replay(rules: "AnyRules", lines: list[Line]) -> Playback:
    play = [line for line in lines if line.keyword in PLAY]
    head = header.Header(
        [line for line in lines if line.keyword not in PLAY], ["from"], (play or lines)[0], tuple(PLAY)
    )
    fields = head.fields(rules)
    if start := head.lines.get("from"):
        fields["turn"] = start.whole(start.exactly(1, "from 12")[0], 1, 10**6, "the turn")
    playback = Playback(rules, rules.start(head.players(rules), fields))
    playback.turns_left = sum(line.keyword in ENDS_A_TURN for line in play)
    state = playback.state
    stashes: Stashes = {}
    opened = 0
    for line in play:
        turn, number, seat = state.turn, state.turn_number(), state.seat
        if turn != opened:
            opened = turn
            playback.open_turn()
        PLAY[line.keyword](playback, line, stashes)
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


def _stash(playback: Playback, line: Line, stashes: Stashes) -> None:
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


def _tokens(line: Line) -> list[str]:
    # A roll has no face while the device still waits for the real die.
    named = line.keyword in ("recycle", "pie") or (line.keyword in ROLLS and bool(line.words))
    return [
        line.one_of(word, TOKENS, "a token") for word in line.exactly(named, line.keyword + " tree" * named)
    ]


def _act(playback: Playback, line: Line, _: Stashes) -> None:
    _choose_and_roll(playback, line, "act", line.keyword)


def _yumyum(playback: Playback, line: Line, _: Stashes) -> None:
    _choose_and_roll(playback, line, "resolve", [line.keyword])


def _choose_and_roll(playback: Playback, line: Line, kind: str, value: object) -> None:
    faces = _tokens(line)
    playback.choose(line, kind, value)
    if faces:
        playback.choose(line, "die", faces[0])


def _resolve(playback: Playback, line: Line, _: Stashes) -> None:
    playback.choose(line, "resolve", [line.keyword, *_tokens(line)])


def _bare_aside(playback: Playback, line: Line, _: Stashes) -> None:
    line.exactly(0, line.keyword)
    playback.choose(line, line.keyword, True)


# How each line is played. A line is not a kind of choice: a roll makes two, and `unfinished` none.
PLAY: dict[str, Callable[[Playback, Line, Stashes], object]] = {
    "roll": _act,
    "blammo": _act,
    "yumyum": _yumyum,
    "bust": _act,
    "done": _resolve,
    "stop": _act,
    "nanners": _act,
    "recycle": _resolve,
    "pie": _resolve,
    "empty": _bare_aside,
    "catchup": _bare_aside,
    "stash": _stash,
    "fix": lambda playback, line, _: playback.choose(line, "fix", _read_fix(line, playback.state)),
    "unfinished": lambda _, line, __: line.exactly(0, "unfinished"),
}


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
            words = WRITERS[kind](state, value)
            if kind == "die":
                lines[roll] += " " + words
                continue
            roll = len(lines) if kind != "fix" else roll
            lines.append(words)
    return lines + ["unfinished"] * bool(session.state.todo)


def _write_stash(after: Raid, counts: list[int]) -> str:
    held = [f"{card}={count}" for card, count in zip(CARDS, counts, strict=True) if count]
    return " ".join([f"stash {len(after.stashes)}", *held])


# The words of each kind of choice, from the state after it.
WRITERS: dict[str, Callable[[Raid, Any], str]] = {
    "act": lambda _, act: act,
    "die": lambda _, face: face,
    "resolve": lambda _, words: " ".join(words),
    "stash": _write_stash,
    "empty": lambda *_: "empty",
    "catchup": lambda *_: "catchup",
    "fix": lambda after, fix: _write_fix(f"box.{fix[1]}" if fix[0] == "box" else fix[0], after),
}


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
