"""`trashmate show` and `trashmate export`: read a saved game."""

import argparse
import json
from pathlib import Path
from typing import Any

from trashmate.games.catalogue import LESSONS, SAVED
from trashmate_tools.errors import UserError
from trashmate_tools.records import games
from trashmate_tools.records.stored import saved_game
from trashmate_tools.streams import print_file


def register(commands: Any) -> None:
    show = commands.add_parser("show", help="print the position of a saved game")
    export = commands.add_parser("export", help="print a saved game as a record, to report a bug")
    for parser, run in ((show, run_show), (export, run_export)):
        parser.add_argument(
            "--data",
            type=Path,
            metavar="PATH",
            required=True,
            help="a folder of the device's files, or a .trashmate file",
        )
        parser.add_argument("--game", type=str.lower, choices=SAVED, help="default: the game last played")
        parser.set_defaults(run=run)
    show.add_argument("--json", action="store_true", help="as `replay --json` prints it")


def run_show(args: argparse.Namespace) -> None:
    with saved_game(args.data, args.game) as session:
        if args.json:
            print(json.dumps(games.position(session)))
        else:
            print("\n".join([f"Game: {session.name}", *games.format_of(session.name).summary(session.state)]))


def run_export(args: argparse.Namespace) -> None:
    with saved_game(args.data, args.game) as session:
        if session.name in LESSONS:
            raise UserError(
                f"{args.data}: `{session.name}` is a lesson, which has no record; `show` prints it"
            )
        print_file("\n".join(games.format_of(session.name).export(session)) + "\n")
