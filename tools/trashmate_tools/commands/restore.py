"""`trashmate restore`: replace the device's data with a backup."""

import argparse
from pathlib import Path
from typing import cast

from trashmate_tools.board.backups import read_backup, set_aside, write_backup
from trashmate_tools.board.data import read_whole_folder, replace_all_data
from trashmate_tools.board.link import connect
from trashmate_tools.board.ports import add_port_option
from trashmate_tools.host.storage import claim_folder


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("restore", help="replace a Pico's saves, box and settings with a backup")
    parser.add_argument(
        "backup", type=Path, metavar="PATH", help="a folder or a file from `backup`, `sim --data` or the site"
    )
    place = parser.add_mutually_exclusive_group()
    add_port_option(cast(argparse.ArgumentParser, place))
    place.add_argument("--data", type=Path, metavar="DIR", help="restore to a simulator's folder, not a Pico")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    files = read_backup(args.backup)
    if args.data:
        with claim_folder(args.data) as storage:
            if kept := write_backup(storage, files):
                print(f"What {args.data} held before is kept in {kept}")
    else:
        with connect(args.port) as board:
            if kept := set_aside(read_whole_folder(board), files):
                print(f"What the Pico held before is kept in {kept}", flush=True)
            replace_all_data(board, files)
    print(f"Restored {len(files)} files.")
