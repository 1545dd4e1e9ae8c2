"""The `move` line, which opens a turn and answers the steps `token`, `space` and `hike`."""

from trashmate.games.travelers.rules.cubes import COLOURS
from trashmate_tools.records.lines import Line, quote
from trashmate_tools.records.travelers import words
from trashmate_tools.records.travelers.turn_lines import GivenLines, WrittenLines


def _parts(line: Line, flags: tuple[str, ...], example: str) -> tuple[str, list[str], list[str]]:
    """Its first word, its regions and its flags."""
    if line.keyword != "move" or not line.words:
        line.fail(f"this turn needs a line such as `{example}`")
    given = [word for word in line.words[1:] if word in flags]
    if len(set(given)) < len(given):
        line.fail("a word is given twice")
    return line.words[0], [word for word in line.words[1:] if word not in flags], given


def read_token(turn: GivenLines) -> None:
    line, state = turn.opener, turn.state
    token, regions, flags = _parts(line, ("back", "reuse"), "move B4 city1")
    token = token.upper()
    if len(token) != 2 or token[0] not in COLOURS or token[1] not in "12345":
        line.fail(f"{quote(token)} is not a token; they run from R1 to Y5")
    for ability in sorted(flags, reverse=True):
        turn.choose(line, "ability", ability, f"`{ability}`")
    space = state.space + int(token[1]) * (-1 if "back" in state.armed else 1)
    trail = state.box["trail"]
    index = min(space, len(trail)) - 1
    # The record may stop before the region is asked for, or a fix may take that question away.
    interrupted = turn.stops_at(("space", 1)) or ("space", 1) in turn.asides
    if regions and index >= 0 and trail[index] not in ([], place := words.place(line, regions)):
        # Only the artwork could tell which is right, so the later line is taken on trust.
        turn.choose(line, "fix", ["box", "trail", index, place])
    elif not regions and not interrupted:
        line.fail("the move needs its region, as in `move B4 city1`")
    turn.choose(line, "token", token, f"token {token}")


def read_space(turn: GivenLines) -> None:
    regions = _parts(turn.opener, ("back", "reuse"), "move B4 city1")[1]
    turn.choose(turn.opener, "space", words.place(turn.opener, regions))


def read_hike(turn: GivenLines) -> None:
    line = turn.opener
    colour, regions, flags = _parts(line, ("summit",), "move B city1")
    turn.choose(line, "hike", [words.colour(line, colour), words.place(line, regions), bool(flags)])


def put_token(turn: WrittenLines, start: str) -> None:
    regions = turn.state.regions
    turn.lines[0] = f"{start} {words.names(regions)}" if regions else start


def put_space(turn: WrittenLines, _: str) -> None:
    put_token(turn, turn.lines[0])


def put_hike(turn: WrittenLines, start: str) -> None:
    put_token(turn, start)
    turn.lines[0] += " summit" * turn.state.arrived
