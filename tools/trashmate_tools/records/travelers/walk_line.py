"""The `walk` line, which answers the step `start` and then each `place`."""

from trashmate.games.travelers.rules import walk
from trashmate.games.travelers.rules.hike import Hike
from trashmate_tools.records.lines import quote
from trashmate_tools.records.travelers import words
from trashmate_tools.records.travelers.turn_lines import GivenLines, WrittenLines
from trashmate_tools.records.travelers.words import REGIONS

WAYS = {"cw": 1, "ccw": -1}


def read_start(turn: GivenLines) -> None:
    line = turn.walk = turn.take("walk", f"{walk.left_to_place(turn.state)} volunteers are free")
    if len(line.words) < 2:
        line.fail("this line should look like `walk city1 cw T R GG D`")
    start = words.region(line, line.words[0])
    heading = WAYS[line.one_of(line.words[1], WAYS, "a direction")]
    allowed = list(walk.start_regions(turn.state))
    if start not in allowed:
        line.fail(f"the walk cannot start in {REGIONS[start]}, only in: {words.names(allowed)}")
    turn.tasks = list(line.words[2:])
    turn.choose(line, "start", [start, heading])


def read_task(turn: GivenLines) -> None:
    line, state = turn.walk or turn.opener, turn.state
    while turn.tasks and turn.tasks[0] in ("skip", "reverse"):
        ability = turn.tasks.pop(0)
        turn.choose(line, "ability", ability, f"`{ability}`")
    if not turn.tasks:
        line.fail(f"the walk is too short: {walk.left_to_place(state)} more must be placed")
    task = turn.tasks.pop(0).upper()
    if task not in walk.TASKS:
        line.fail(f"{quote(task)} is not a task; use a colour, a doubled colour, T or D")
    where = REGIONS[walk.next_region(state)]
    turn.choose(line, "place", task, f"volunteer {len(state.placed) + 1} ({task} in {where})")


def write_start(state: Hike, start: list[int]) -> str:
    return f"walk {REGIONS[start[0]]} {'cw' if start[1] == 1 else 'ccw'}"


def put_start(turn: WrittenLines, line: str) -> None:
    turn.walk = len(turn.lines)
    turn.add(line)


def put_task(turn: WrittenLines, task: str) -> None:
    turn.lines[turn.walk] += " " + task
