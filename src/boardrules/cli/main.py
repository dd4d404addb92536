"""The command line, and how a user's mistake is reported."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from boardrules.core.errors import BoardRulesError
from boardrules.core.setup import CHANCE_MODES

_INTERRUPTED = 130
_BOTS = "random, heuristic, mcts or mcts:ITERATIONS"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="boardrules", description="Play, check and study tabletop games.", allow_abbrev=False
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    command("games", "list the games and their options")

    replay = command("replay", "check a record move by move, and print how the game stands")
    replay.add_argument("file", metavar="FILE", help="a record, or - for standard input")

    simulate = command("simulate", "play many games between bots, and report how they did")
    simulate.add_argument("game", metavar="GAME")
    _add_table(simulate, f"one per seat: {_BOTS} (default: heuristic against random)")
    simulate.add_argument("--games", type=int, default=200, metavar="N", help="default: 200")
    simulate.add_argument("--workers", type=int, default=1, metavar="N", help="processes to use")
    simulate.add_argument("--rotate", action="store_true", help="rotate the bots through the seats")
    output = simulate.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the statistics as JSON")
    output.add_argument("--csv", action="store_true", help="print a row per game and seat")

    play = command("play", "play in the terminal, or referee a game with real dice and cards")
    play.add_argument("game", metavar="GAME", nargs="?", help="not needed with --resume")
    _add_table(play, f"one per seat: human, {_BOTS} (default: you against heuristic)")
    play.add_argument("--chance", choices=CHANCE_MODES, help="manual: type in the dice and cards")
    play.add_argument("--resume", metavar="FILE", help="go on with a saved game")

    schema = command("schema", "print the JSON Schema of a game's data")
    schema.add_argument("game", metavar="GAME")
    schema.add_argument("kind", choices=("view", "action", "violation", "record"))
    return parser


def _add_table(parser: argparse.ArgumentParser, bots: str) -> None:
    parser.add_argument("--bots", nargs="+", metavar="BOT", help=bots)
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="K=V",
        help="an option of the game, such as players=3; may be repeated",
    )


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    parser = _parser()
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return 2
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")  # not every terminal can write or read "Méga"
    try:
        status: int = importlib.import_module(f"boardrules.cli.{args.command}").run(args)
        sys.stdout.flush()
    except BoardRulesError as error:
        print(f"boardrules: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("boardrules: interrupted", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
