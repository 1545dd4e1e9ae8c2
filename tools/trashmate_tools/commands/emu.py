"""`trashmate emu`: the browser page, driven by the emulated chip."""

import argparse
from pathlib import Path

from trashmate_tools.board.build import firmware_files
from trashmate_tools.board.image import read_uf2, with_files
from trashmate_tools.emulator.chip import Chip
from trashmate_tools.emulator.live import LiveChip
from trashmate_tools.sim.server import Server, add_page_options


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("emu", help="play on an emulated Pico, in a browser")
    parser.add_argument(
        "--uf2", type=Path, required=True, metavar="MICROPYTHON.uf2", help="the official RPI_PICO image"
    )
    add_page_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    flash = with_files(read_uf2(args.uf2), firmware_files())
    with Server(args.port) as server, Chip(flash) as chip, LiveChip(chip) as live:
        print(f"Games last until you stop it, unless you `backup` from its USB port, {live.port}")
        server.serve(live, open_browser=not args.no_browser)
