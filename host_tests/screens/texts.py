"""Read the language files, and the ids of texts that the firmware's source names."""

import ast
import re
from functools import cache

from trashmate_tools.paths import FIRMWARE

_ID = re.compile(r"[a-z_]+\.\w+")


def lines_of(language):
    """Each id with its words, in order. An id that is given twice comes twice."""
    section, found = "", []
    for line in (FIRMWARE / "languages" / f"{language}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            key, words = line.split(" = ", 1)
            found.append((f"{section}.{key}", words))
    return found


@cache
def firmware_trees():
    return [ast.parse(path.read_text("utf-8")) for path in sorted(FIRMWARE.rglob("*.py"))]


def _strings(tree):
    return {
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def ids_named(trees, sections):
    """Whole ids: those given to `t`, `Refusal` or `Illegal`, and any other string in a known section."""
    named, not_ids = set(), set()
    for tree in trees:
        named |= {string for string in _strings(tree) if string.partition(".")[0] in sections}
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Name("t" | "Refusal" | "Illegal"), [first, *_]):
                    named |= _strings(first)
                case ast.Call(ast.Name("BoxValue"), [_, _, ast.Constant(line_in_a_record), *_]):
                    not_ids.add(line_in_a_record)
    return {name for name in named - not_ids if _ID.fullmatch(name) and not name.endswith("_")}


def unused(ids, trees):
    """An id is used if the source has it whole, or has its start and every word that follows."""
    strings = set().union(*map(_strings, trees))
    starts = [string for string in strings if re.fullmatch(r"[a-z_]+\.(\w+_)?", string)]
    # A sentence, such as a docstring, is no source of ids. A goal card's line is, by its first word.
    words = {re.sub(r" \d+ .*", "", string).strip("_").lower() for string in strings} | set("0123456789")
    words |= set("rgby") | {""}

    def spelled(rest):
        return rest in words or any(
            rest[:at] in words and spelled(rest[at + 1 :]) for at, letter in enumerate(rest) if letter == "_"
        )

    return [
        name
        for name in ids
        if name not in strings
        and not any(name.startswith(start) and spelled(name[len(start) :].lower()) for start in starts)
    ]
