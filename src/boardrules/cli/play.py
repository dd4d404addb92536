"""``boardrules play``: setting up the table."""

import argparse
import shlex
from collections.abc import Sequence
from pathlib import Path

from boardrules import catalog
from boardrules.bots.builtin import Bot, read_bot
from boardrules.catalog.loading import from_json
from boardrules.cli import files, solve
from boardrules.cli.arguments import bots_in, imported, is_own, names_in, options_in
from boardrules.cli.sitting import Sitting
from boardrules.cli.voice import Voice, printable
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match, first_unseen, with_chance
from boardrules.core.plugins import spec_of
from boardrules.core.reasons import SharedReason
from boardrules.core.seeds import Stream, key_from
from boardrules.core.validation import Problems, shown

_HUMAN = "human"


def play_command(args: argparse.Namespace) -> int:
    """Play until the game ends or the players leave."""
    seats, names = bots_in(args.bots), names_in(args.names)
    game = (
        _started(args, names if seats is None else seats) if args.resume is None else _resumed(args)
    )
    if seats is None and args.resume is not None:
        seats = _saved_seats(game)
    elif seats is None:
        other = _HUMAN if args.chance == "manual" else _usual_bot(game)
        seats = [_HUMAN] + [other] * (game.rules.players - 1)
    problems = Problems()
    for flag, given in (("--bots", seats), ("--names", names)):
        if given is not None and len(given) != game.rules.players:
            problems.add(
                ArgumentCause.ONE_PER_SEAT(name=flag, needed=game.rules.players, given=len(given))
            )
    bots = _bots(seats if args.bots is None else [*map(imported, seats)], problems)
    problems.report()
    # Nobody is there to type the moves of a seat that has left.
    bots = dict.fromkeys(game.left, read_bot(_usual_bot(game), problems)) | bots
    game = game.tagged(bots=seats) if names is None else game.tagged(bots=seats, names=names)
    if not files.fits(game):
        raise BoardRulesError(files.TOO_LONG)
    voice, coach = Voice(game, args.language), solve.coach(args.solution, game.rules)
    if args.resume is not None:
        details = {"seats": printable(" ".join(seats)), "flag": "--bots"}
        print(voice.say("Seats: {seats} ({flag} changes them)", details))
    saved_as = None if args.resume is None else Path(args.resume)
    resume = "" if args.seed is None else f" --seed {args.seed}"
    resume += "" if voice.language == "en" else f" --language {voice.language}"
    resume += "" if args.solution is None else f" --solution {shlex.quote(args.solution)}"
    if any(map(is_own, seats)):  # a file cannot ask for code to be run
        resume += f" --bots {shlex.join(seats)}"
    return Sitting(game, bots, args.seed, saved_as, resume, voice, coach).run()


def _bots(names: Sequence[object], problems: Problems) -> dict[int, Bot]:
    return {seat: read_bot(name, problems) for seat, name in enumerate(names) if name != _HUMAN}


def _usual_bot(game: Match) -> str:
    return "mcts" if spec_of(game.rules).heuristic is None else "heuristic"


def _saved_seats(game: Match) -> list[str]:
    """Who sat where. Where the record does not say, any seat may be a person's."""
    players, problems = game.rules.players, Problems()
    names = game.tags.get("bots", [_HUMAN] * players)
    # Anyone may have written the file, so it can only choose among the built-in names.
    if isinstance(names, list) and len(names) == players:
        _bots(names, problems)
        if not problems.found:
            return names
    raise BoardRulesError(
        f"the saved game's tag 'bots' must name human or a built-in bot for each of {players} "
        f"seats, not {shown(names)}; give --bots to go on"
    )


def _started(args: argparse.Namespace, names: list[str] | None) -> Match:
    if args.game is None:
        raise BoardRulesError("name a game from `boardrules games`, or give --resume FILE")
    options = options_in(args.game, args.option)
    if names is not None:
        options.setdefault("players", len(names))
    elif args.solution is not None and catalog.spec_named(args.game).solver is not None:
        options.setdefault("players", 1)
    return catalog.new(args.game, seed=args.seed, chance=args.chance or "auto", **options)


def _resumed(args: argparse.Namespace) -> Match:
    if args.option:
        raise BoardRulesError("a saved game keeps its options, so --option cannot go with --resume")
    if args.resume == "-":
        raise BoardRulesError("--resume needs a file, because the moves come from standard input")
    game = from_json(files.read(args.resume), seed=args.seed)
    if args.game is not None and catalog.spec_named(args.game).name != game.rules.name:
        raise BoardRulesError(f"{args.resume} is a game of {game.rules.name}, not of {args.game}")
    if args.chance is None:
        return game
    if args.chance == "auto" and first_unseen(game) is not None:
        raise IllegalAction(SharedReason.UNSEEN_NEEDS_MANUAL())
    return with_chance(game, Stream(key_from(args.seed)) if args.chance == "auto" else None)
