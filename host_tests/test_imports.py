"""The layers and the import rules of docs/architecture.md."""

import ast
import graphlib
import re
from importlib.util import resolve_name

import pytest

from trashmate.games.catalogue import GAMES, boxed_games
from trashmate_tools.board.build import module_files
from trashmate_tools.paths import FIRMWARE

SOURCES = {
    ".".join(path.relative_to(FIRMWARE.parent).with_suffix("").parts): path.read_text("utf-8")
    for path in [*FIRMWARE.rglob("*.py"), *FIRMWARE.rglob("*.pyi")]
}
PORTABLE = {"array", "binascii", "gc", "io", "json", "os", "sys", "typing", "trashmate"}
# Each layer, and the lower ones that it may import.
LAYERS = {
    "engine": (),
    "ports": (),
    "storage": ("engine", "ports"),
    "ui": ("engine", "ports"),
    "flows": ("engine", "ports", "storage", "ui"),
    "menus": ("engine", "ports", "storage", "ui", "flows"),
    "games": ("engine", "storage", "ui", "flows", "menus"),
    "app": ("engine", "ports", "storage", "ui", "flows", "menus", "games"),
    "pico": ("ports", "storage", "ui", "flows", "app"),
}


def imports(module, source):
    """All that a module imports, also in its functions and for the type checker."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in SOURCES else base


def part(module, index):
    return (module.split(".") + [""] * 3)[index]


def game_of(module):
    return part(module, 2) if part(module, 1) == "games" and part(module, 3) else None


def is_rules(module):
    return bool(game_of(module)) and part(module, 3) in ("rules", "scoring", "description")


def broken_rule(module, imported):
    layer, other = part(module, 1), part(imported, 1)
    if layer != "pico" and part(imported, 0) not in PORTABLE:
        return "only pico touches hardware, and firmware never imports the tools"
    if part(imported, 0) != "trashmate" or not other:
        return "firmware never imports the tools" if imported.startswith("trashmate_tools") else None
    if other != layer and other not in LAYERS[layer]:
        return "a layer imports only those below it"
    if game_of(imported) not in (None, game_of(module)) and module != "trashmate.games.catalogue":
        return "a game is imported only by itself and by the catalogue"
    if is_rules(module) and not (is_rules(imported) or other == "engine"):
        return "rules know no screen, text or storage"
    return None


def circle_in(sources):
    graph = {module: set(imports(module, source)) for module, source in sources.items()}
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def test_the_firmware_keeps_the_import_rules():
    found = [(module, name) for module, source in SOURCES.items() for name in imports(module, source)]
    assert len(found) > 500
    assert [(module, name, rule) for module, name in found if (rule := broken_rule(module, name))] == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("trashmate.app.loop", "import trashmate_tools.cli"),
        ("trashmate.pico.loop", "import trashmate_tools.cli"),
        ("trashmate.app.loop", "import machine"),
        ("trashmate.app.loop", "from trashmate.pico import wiring"),
        ("trashmate.menus.menu", "from trashmate.app.navigator import navigate"),
        ("trashmate.storage.session", "from trashmate.ui.text import t"),
        ("trashmate.app.navigator", "from trashmate.games.pandas.game import Pandas"),
        ("trashmate.games.pandas.pages.turn", "from ...travelers import description"),
        ("trashmate.games.travelers.rules.walk", "from ..pages.widgets import board"),
        ("trashmate.games.pandas.rules", "from trashmate.ui.page import Page"),
    ],
)
def test_a_broken_rule_is_noticed(module, source):
    assert [name for name in imports(module, source) if broken_rule(module, name)]


def test_no_files_import_each_other_in_a_circle():
    assert circle_in(SOURCES) is None


@pytest.mark.parametrize("source", ["from .ask import pick", "def later():\n    from .ask import pick"])
def test_a_circle_is_noticed(source):
    assert circle_in(SOURCES | {"trashmate.flows.entry": source})


def games_named_in(source):
    names = {*GAMES, *(box.name for box in boxed_games())}
    strings = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
    return [text for text in strings if isinstance(text, str) and set(re.split(r"[._]", text)) & names]


def test_shared_code_names_no_game():
    named = {
        module: found
        for module, source in SOURCES.items()
        if part(module, 1) != "games" and (found := games_named_in(source))
    }
    assert named == {}
    assert games_named_in('if session.name == "semi": pass') == ["semi"]


def test_code_is_never_reached_by_a_dotted_string():
    assert [module for module, source in SOURCES.items() if "__import__" in source] == []


def test_every_firmware_file_compiles_with_mpy_cross():
    compiled = {path for path, data in module_files().items() if data[:2] == b"M\x06"}
    sources = FIRMWARE.rglob("*.py")
    assert compiled == {
        f"/{path.relative_to(FIRMWARE.parent).with_suffix('.mpy').as_posix()}" for path in sources
    }
