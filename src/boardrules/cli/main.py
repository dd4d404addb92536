"""The command line, and how a user's mistake is reported."""

import argparse
import errno
import sys
from collections.abc import Sequence

from boardrules.cli import streams
from boardrules.core.errors import BoardRulesError
from boardrules.core.lazy import load
from boardrules.core.setup import CHANCE_MODES
from boardrules.schemas import KINDS

# The module of each subcommand, which is imported on use.
_MODULES = {
    **dict.fromkeys(("games", "schema"), "describing"),
    **dict.fromkeys(("simulate", "tournament"), "studies"),
    **{name: name for name in ("learn", "play", "playtest", "replay", "serve", "solve")},
}
_INTERRUPTED = 130
_BOTS = "random, easy, heuristic, expert, mcts, mcts:ITERATIONS, FILE.bot or your own MODULE:NAME"
_GAME = "a name from `boardrules games`, or your own MODULE:NAME"
_SAVED_GAME = "the game of the record, if it is your own MODULE:NAME"
_UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="", flush=True)  # argparse would hide a failure


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="boardrules", description="Play, check and study tabletop games.", allow_abbrev=False
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    games = command("games", "list the games and their options")

    replay = command("replay", "check a record move by move, and print how the game stands")
    replay.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    replay.add_argument("--game", metavar="GAME", help=_SAVED_GAME)
    _add_options(replay, "a rule of your own that the record names, such as rule=MODULE:NAME")
    replay.add_argument("--review", type=int, metavar="SEAT", help="judge a seat's moves; from 0")
    replay.add_argument(
        "--rollouts", type=int, default=200, metavar="N", help="play-outs of a move (default: 200)"
    )
    replay.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same review")
    replay.add_argument("--workers", type=int, default=1, metavar="N", help="processes to use")

    simulate = command("simulate", "play many games between bots, and report how they did")
    _add_table(simulate, f"one per seat: {_BOTS} (default: heuristic in every seat)")
    _add_study(simulate, "default: 200", "print a row per game and seat")
    seats = simulate.add_mutually_exclusive_group()
    for flag, rotate, summary in (
        ("--rotate", True, "rotate the bots through the seats (default where they differ)"),
        ("--no-rotate", False, "keep the bots in their seats"),
        ("--rotate-all", "all", "take every seating, so that partners and neighbours change"),
    ):
        seats.add_argument(flag, dest="rotate", action="store_const", const=rotate, help=summary)

    tournament = command("tournament", "play every pair of bots, and rate them")
    _add_table(tournament, f"two or more: {_BOTS} (default: heuristic and random)")
    _add_study(tournament, "for each pair (default: 200)", "print a row per bot and opponent")

    play = command("play", "play in the terminal, or referee a game with real dice and cards")
    which = play.add_mutually_exclusive_group()
    which.add_argument("game", metavar="GAME", nargs="?", default=argparse.SUPPRESS, help=_GAME)
    which.add_argument("--game", metavar="GAME", help=f"with --resume: {_SAVED_GAME}")
    _add_table(play, f"one per seat: human, {_BOTS} (default: you against heuristic)")
    play.add_argument(
        "--names", nargs="+", metavar="NAME", help="one per seat (default: Player 1...)"
    )
    play.add_argument("--chance", choices=CHANCE_MODES, help="manual: type in the dice and cards")
    play.add_argument("--resume", metavar="FILE", help="go on with a saved game and its bots")

    learn = command("learn", "let a bot learn a game by playing it, and save the bot")
    learn.add_argument("game", metavar="GAME", help=_GAME)
    learn.add_argument("file", metavar="FILE", help="for the bot; --bots takes one named NAME.bot")
    _add_budget(learn, 60, "how many games", "bot")

    playtest = command("playtest", "find out what a rule does to a game")
    playtest.add_argument("game", metavar="GAME", help=_GAME)
    playtest.add_argument(
        "--against",
        metavar="GAME",
        help="the game to compare with, or none (default: a variant's base, or no options)",
    )
    playtest.add_argument(
        "--bot", nargs="+", metavar="BOT", help=f"one for all seats, or one for each game: {_BOTS}"
    )
    _add_budget(playtest, 30, "how many games for each study", "report")
    playtest.add_argument("--json", action="store_true", help="print the report as JSON")
    playtest.add_argument("--html", metavar="FILE", help="also save it as a page with charts")

    solve = command("solve", "work out perfect play for a lone player, for hints and reviews")
    solve.add_argument("game", metavar="GAME", help=_GAME)
    solve.add_argument("file", metavar="FILE", help="a new file, for the solution")
    for advising in (replay, play):
        advising.add_argument(
            "--solution", metavar="FILE", help="advise a lone player exactly, by what solve wrote"
        )

    serve = command("serve", "answer JSON-RPC requests from standard input, one a line")
    for flag, metavar, summary in (
        ("--game", "MODULE:NAME", "a game of your own that requests may name"),
        ("--bot", "NAME=BOT", "a name for your own MODULE:NAME or FILE.bot"),
    ):
        serve.add_argument(
            flag, action="append", default=[], metavar=metavar, help=f"{summary}; may be repeated"
        )

    schema = command("schema", "print the JSON Schema of a game's data")
    schema.add_argument("game", metavar="GAME", help=_GAME)
    schema.add_argument("kind", choices=KINDS)

    for speaking in (games, replay, play, schema):
        speaking.add_argument(
            "--language", default="en", metavar="LANG", help="en (default), fr, nl or de"
        )
    return parser


def _add_budget(parser: argparse.ArgumentParser, seconds: int, games: str, result: str) -> None:
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--seconds", type=float, metavar="S", help=f"how long (default: {seconds})")
    budget.add_argument("--games", type=int, metavar="N", help=f"{games}, in place of a time")
    parser.add_argument(
        "--seed", type=int, metavar="S", help=f"with --games, it fixes the {result}"
    )
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes to use")
    _add_options(parser, "an option of the game, such as players=3; may be repeated")


def _add_study(parser: argparse.ArgumentParser, games: str, rows: str) -> None:
    parser.add_argument("game", metavar="GAME", help=_GAME)
    parser.add_argument("--games", type=int, default=200, metavar="N", help=games)
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes to use")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the statistics as JSON")
    output.add_argument("--csv", action="store_true", help=rows)


def _add_table(parser: argparse.ArgumentParser, bots: str) -> None:
    parser.add_argument("--bots", nargs="+", metavar="BOT", help=bots)
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games")
    _add_options(parser, "an option of the game, such as players=3; may be repeated")


def _add_options(parser: argparse.ArgumentParser, summary: str) -> None:
    parser.add_argument("--option", action="append", default=[], metavar="K=V", help=summary)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    streams.make_lenient()
    try:
        return _run(argv)
    except (BoardRulesError, ImportError) as error:  # the second names the extra to install
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("interrupted", _INTERRUPTED)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        streams.discard(sys.stdout)
        return 1
    except OSError as error:
        if error.errno in _UNWRITABLE and error.filename is None:
            return _fail(f"cannot write the output: {error.strerror}")
        return _fail(str(error))


def _run(argv: Sequence[str] | None) -> int:
    if not sys.stdout:
        raise BoardRulesError("cannot write the output: it is closed")
    parser = _parser()
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return 2
    status: int = load(f"boardrules.cli.{_MODULES[args.command]}:{args.command}_command")(args)
    sys.stdout.flush()
    return status


def _fail(message: str, status: int = 1) -> int:
    streams.try_print("", sys.stdout)
    streams.try_print(f"boardrules: {message}\n", sys.stderr)
    return status
