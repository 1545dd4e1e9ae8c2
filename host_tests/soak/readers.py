"""Each takes any bytes, and returns unless the product answers with other than a result or a refusal."""

import json
from functools import cache

from soak.micro import scratch
from soak.table import Unit, command, lay_out, played
from trashmate.games.catalogue import GAMES
from trashmate.ui.keys import BACK, DIVE, MENU, OK, RED, TALK
from trashmate_tools.host.checked_file import split_checked, with_checksum
from trashmate_tools.host.storage import MemoryStorage

ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1,
    3,
    12,
    99,
    1.5,
    "",
    "R",
    "die",
    "?",
    [],
    [0],
    [[]],
    ["next"],
    {},
    {"R": 1},
)
_folder = cache(scratch)


def _answered(*arguments):
    status, out, errors = command(*arguments)
    assert (status == 0 and out) or (status == 2 and errors.strip() and not out), (status, out, errors)


def record(data):
    _answered("replay", lay_out(_folder(), {"a.game": data}) / "a.game")


def box(data):
    _answered("box", "check", lay_out(_folder(), {"box.toml": data}) / "box.toml")


def stored(files):
    """The commands answer, and the device boots, takes presses, and can still reach home."""
    folder = lay_out(_folder(), files)
    for reader in (["show"], ["show", "--json"], ["export"]):
        _answered(*reader, "--data", folder)
    unit = Unit(MemoryStorage(files), recover=True)
    for key in (RED, RED, BACK, MENU, TALK, RED, RED):
        unit.read_notices()
        unit.press(key)
    for _ in range(16):
        name = unit.app.page.name
        if name == "home":
            return
        unit.press(OK if unit.app.guard.stopped else {"more": DIVE, "notice": OK}.get(name, MENU))
    raise AssertionError(f"no way home from this page:\n{unit.app.page}")


def _target(data):
    """The first two bytes choose a game and one of its files; a slot is replaced together with its twin."""
    game, index = data[:2].ljust(2, b"\0")
    files = played(list(GAMES)[game % len(GAMES)])
    name = sorted(files)[index % len(files)]
    return files, name, [name] if name[-1].isdigit() else [name[:-1] + slot for slot in "ab"]


def raw_save(data):
    files, _, names = _target(data)
    stored(files | dict.fromkeys(names, data[2:]))


def checksummed_text(data):
    files, _, names = _target(data)
    stored(files | dict.fromkeys(names, with_checksum(7, data[2:].decode(errors="replace"))))


def checksummed_values(data):
    """Each three further bytes put an odd value in the file, which then gets a matching checksum."""
    files, name, names = _target(data)
    serial, text = split_checked(files[name])
    lines = [json.loads(line) if line[:1] in ("{", "[") else line for line in text.split("\n")]
    for high, low, value in zip(data[2::3], data[3::3], data[4::3], strict=False):
        places = list(_places(lines))
        holder, key = places[(high * 256 + low) % len(places)]
        holder[key] = json.loads(json.dumps(ODD_VALUES[value % len(ODD_VALUES)]))
    text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    stored(files | dict.fromkeys(names, with_checksum(serial, text)))


def _places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)
