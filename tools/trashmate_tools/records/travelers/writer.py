"""Write a saved game as a record."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from trashmate.games.travelers.rules import artists, backpacks, sizes
from trashmate.games.travelers.rules.hike import Hike
from trashmate.games.travelers.rules.setup import specialists_refusal
from trashmate_tools.errors import UserError
from trashmate_tools.records.header import write_header
from trashmate_tools.records.history import stored_turns
from trashmate_tools.records.lines import split_lines
from trashmate_tools.records.travelers import goal_lines, words
from trashmate_tools.records.travelers.fixes import fix_name, fixable, write_fix
from trashmate_tools.records.travelers.reader import SIZES, replay
from trashmate_tools.records.travelers.words import REGIONS

if TYPE_CHECKING:
    from trashmate_tools.records.playback import AnySession


def export(session: "AnySession") -> list[str]:
    if not session.state.turn:
        raise UserError("the saved game is still being set up, so there is no record yet")
    turns = [(session.restore(turn.opening), turn.choices) for turn in stored_turns(session)]
    turns = [turn for turn in turns if turn[0].turn]
    lines = _header(session, turns[0][0])
    for state, choices in turns:
        if choices:
            lines += ["", *_turn(session, state, choices)]
    return lines


def _header(session: "AnySession", state: Hike) -> list[str]:
    lines = write_header(session.name, state)
    lines.append(
        "sizes "
        + " ".join(f"{name}={_size(state, name)}" for name in SIZES if state.variant.side + name in state.box)
    )
    if "specialists" in state.SETUP:
        # A fix follows if these are no longer the hands that were dealt.
        each = 4 // state.players
        dealt = ["RGBY"[seat * each :][:each] for seat in range(state.players)]
        fair = not specialists_refusal(state, state.specialists)
        lines.append("specialists " + words.piles(state.specialists if fair else dealt))
    if "trash" in state.SETUP:
        rows = [
            [pile[: words.MOST_IN_A_PILE] for pile in state.land[first : first + 4]] for first in (0, 4, 8)
        ]
        lines.append("board " + " / ".join(map(words.piles, rows)))
    if state.turn > 1:
        lines.append(f"from {state.turn}  # the turns before it are no longer stored")
    lines += goal_lines.write_header(state)
    plain = replay(session.rules, split_lines("\n".join(lines), "export")).state
    # Backpack sizes for other numbers of players play no part.
    names = [name for name in fixable(state) if name != "box.backpack"]
    return lines + [
        write_fix(name, state) for name in names if write_fix(name, state) != write_fix(name, plain)
    ]


def _size(state: Hike, name: str) -> str:
    if name == "trail":
        return str(len(state.box["trail"]))
    return _size_words(
        sizes.backpack_size(state) if name == "backpack" else dict(state.box)[state.variant.side + name]
    )


def _size_words(size: object) -> str:
    parts = size if isinstance(size, list) else [size]
    return ",".join(str(part or "?") for part in (parts if len(set(parts)) > 1 else parts[:1]))


def _turn(session: "AnySession", state: Hike, choices: list[Any]) -> list[str]:
    rules, turn = session.rules, state.turn
    asked: Counter[str] = Counter()
    lines = ["turn"]
    walk = 0  # which of the lines it is

    def moment() -> str:
        step = state.todo[0]
        return f"at {step} {asked[step] + 1}" if asked[step] else f"at {step}"

    for kind, value, _ in choices:
        at = moment()
        line = _answer(state, kind, value)
        rules.apply(state, kind, value)
        if kind in rules.asides:
            line = write_fix(fix_name(value), state) if kind == "fix" else line
            lines.append(line if at == "at beaches" else f"{line} {at}")
            continue
        asked[kind] += 1
        if kind in ("token", "hike", "space"):
            head = lines[0] if kind == "space" else line
            regions = words.names(state.regions) if state.regions else ""
            lines[0] = f"{head} {regions}".strip() + " summit" * (kind == "hike" and state.arrived)
        elif kind == "place":
            lines[walk] += " " + value
        elif line:
            walk = len(lines) if kind == "start" else walk
            lines.append(line)
    return lines + [f"stop {moment()}"] if state.todo and state.turn == turn else lines


def _answer(state: Hike, kind: str, value: Any) -> str:
    match kind:
        case "token" | "hike":
            return f"move {value if kind == 'token' else value[0]}"
        case "art":
            return f"art {artists.finished_piece(state)} {REGIONS[value]}"
        case "start":
            return f"walk {REGIONS[value[0]]} {'cw' if value[1] == 1 else 'ccw'}"
        case "full":
            return f"full {backpacks.full_colour(state)} {value}"
        case "bonus":
            return f"bonus {value[0]} {REGIONS[value[1]]}" if value else "bonus none"
        case "whale":
            return f"whale {value[0]}"
        case "events":
            return f"events {words.piles(value)}"
        case "ngo":
            return f"ngo {REGIONS[value]}"
        case "withdraw":
            return f"withdraw {value + 1}"
        case "font" | "tally":
            return " ".join(map(str, [kind, value[0], *value[1]] if kind == "font" else [kind, *value]))
        case "size":
            return f"size {_size_words(value)}"
        case "layout":
            return f"layout {' '.join(value[0])}"
        case "reveal":
            return f"reveal {value or '-'}"
        case "dive" | "arrive" | "piece" | "catchup" | "lose":
            return kind
        case "check" | "look" | "goals" | "beaches":
            return ""
    return f"{kind} {value}"
