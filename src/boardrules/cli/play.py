"""``boardrules play``: setting up the table."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from boardrules import catalog
from boardrules.bots.builtin import Bot, read_bot
from boardrules.bots.learned import Learned
from boardrules.cli import files, solve
from boardrules.cli.arguments import (
    bot_in,
    bots_in,
    game_in,
    is_own,
    is_own_bot,
    names_in,
    options_in,
    own_rules,
)
from boardrules.cli.sitting import Sitting
from boardrules.cli.voice import Voice, printable
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match, first_unseen, with_chance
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
        other = _HUMAN if args.chance == "manual" else "heuristic"
        seats = [_HUMAN] + [other] * (game.rules.players - 1)
    problems = Problems()
    for flag, given in (("--bots", seats), ("--names", names)):
        if given is not None and len(given) != game.rules.players:
            problems.add(
                ArgumentCause.ONE_PER_SEAT(name=flag, needed=game.rules.players, given=len(given))
            )
    bots = _bots(seats if args.bots is None else [*map(bot_in, seats)], problems)
    problems.report()
    for bot in bots.values():
        if isinstance(bot, Learned) and (why := bot.why_not(game.rules)):
            raise BoardRulesError(why)
    # Nobody is there to type the moves of a seat that has left.
    bots = dict.fromkeys(game.left, read_bot("heuristic", problems)) | bots
    game = game.tagged(bots=seats) if names is None else game.tagged(bots=seats, names=names)
    if not files.fits(game):
        raise BoardRulesError(files.TOO_LONG)
    voice, coach = Voice(game, args.language), solve.coach(args.solution, game.rules)
    if args.resume is not None:
        details = {"seats": printable(" ".join(seats)), "flag": "--bots"}
        print(voice.say("Seats: {seats} ({flag} changes them)", details))
    saved_as = None if args.resume is None else Path(args.resume)
    flags = _flags_to_resume(args, game, seats, voice.language)
    return Sitting(game, bots, args.seed, saved_as, flags, voice, coach).run()


def _flags_to_resume(
    args: argparse.Namespace, game: Match, seats: list[str], language: str
) -> list[str]:
    """What a record does not hold. That includes the user's code, which a file cannot ask for."""
    flags = ["--game", args.game] if is_own(args.game or "") else []
    for pair in own_rules(game.rules, args.option):
        flags += ["--option", pair]
    flags += [] if args.seed is None else ["--seed", str(args.seed)]
    flags += [] if language == "en" else ["--language", language]
    flags += [] if args.solution is None else ["--solution", args.solution]
    return [*flags, "--bots", *seats] if any(map(is_own_bot, seats)) else flags


def _bots(names: Sequence[object], problems: Problems) -> dict[int, Bot]:
    return {seat: read_bot(name, problems) for seat, name in enumerate(names) if name != _HUMAN}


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
    game, players = game_in(args.game), None if names is None else len(names)
    if names is None and args.solution is not None and catalog.spec_for(game).solver is not None:
        players = 1
    options = options_in(game, args.option, players)
    return catalog.new(game, seed=args.seed, chance=args.chance or "auto", **options)


def _resumed(args: argparse.Namespace) -> Match:
    if args.resume == "-":
        raise BoardRulesError("--resume needs a file, because the moves come from standard input")
    record = files.read(args.resume)
    game = files.replayed(record, args.game, args.option)
    if (args.chance or record.chance) == "manual":
        return game
    if first_unseen(game) is not None:
        raise IllegalAction(SharedReason.UNSEEN_NEEDS_MANUAL())
    return with_chance(game, Stream(key_from(args.seed)))
