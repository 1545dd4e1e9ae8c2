"""How much of the firmware is in RAM at once."""

from trashmate.ui.font import FONTS
from trashmate_tools.board.build import MAIN, PACKAGE, bundle_of, firmware_files
from trashmate_tools.driver.fresh import play_afresh
from trashmate_tools.driver.player import Playthrough


def resident_bytes(playthroughs: list[Playthrough]) -> int:
    """The worst point: loaded bundles and texts, with the drivers and the glyphs that are always loaded."""
    sizes = {path: len(data) for path, data in firmware_files().items()}

    def size(bundle: str | None) -> int:
        return sizes[f"{PACKAGE}/{bundle}.mpy"]

    always = sizes[MAIN] + sum(size(bundle_of("trashmate.pico." + name)) for name in ("boot", "stamp"))
    always += sum(len(font.kept) for font in FONTS)
    return always + max(
        sum(map(size, bundles.split())) + int(text_bytes)
        for playthrough in playthroughs
        for bundles, text_bytes in play_afresh(playthrough)["loads"]
    )
