"""The words on the nine key caps, from the firmware's language files."""

from configparser import ConfigParser
from functools import cache

from trashmate.ui import keys, text
from trashmate_tools.paths import FIRMWARE


@cache
def key_caps() -> dict[str, list[str]]:
    """By language code, in the order of the keys."""
    caps = {}
    for language in text.languages():
        # `text.use` would also change the language of a firmware that runs in this process.
        texts = ConfigParser(delimiters="=", interpolation=None, strict=False)
        texts.read(FIRMWARE / "languages" / f"{language}.txt", encoding="utf-8")
        caps[language] = [texts.get("cap", name, fallback=name) for name in keys.NAMES]
    return caps
