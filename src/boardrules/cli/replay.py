"""``boardrules replay``: checking a record, and reviewing a seat's moves."""

import argparse
import functools
from collections.abc import Sequence
from typing import cast

import attrs

from boardrules.catalog.loading import play_through
from boardrules.cli import files, solve, streams
from boardrules.cli.arguments import Remade
from boardrules.cli.hint import worded
from boardrules.cli.voice import Voice, printable
from boardrules.core import records
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.simulation.advice import Solver, review
from boardrules.simulation.statistics import aligned


def replay_command(args: argparse.Namespace) -> int:
    """Check a record, and print the standing or the result, and a review if asked."""
    if args.solution is not None and args.review is None:
        raise BoardRulesError("--solution needs --review SEAT")
    record = files.read(args.file)
    game = files.replayed(record, args.game, args.option)
    if args.workers > 1 and args.game is not None:
        rules = Remade(functools.partial(_rules, record, args.game, args.option))
        game = play_through(record, cast(Rules, rules))
    voice = Voice(game, args.language)
    details = {"game": printable(game.rules.name), "n": len(game.history)}
    coach = solve.coach(args.solution, game.rules)
    notes = None if args.review is None else _review_table(game, args, voice, coach)
    print(voice.say("{game}: all {n} moves are legal", details))
    print(voice.standing(game))
    if notes is not None:
        print(f"\n{notes}")
    return 0


def _rules(record: records.Record, name: str, pairs: Sequence[str]) -> Rules:
    return files.replayed(attrs.evolve(record, moves=()), name, pairs).rules


def _review_table(game: Match, args: argparse.Namespace, voice: Voice, coach: str | Solver) -> str:
    """The moves of a seat for which a better one was found, numbered from 1 as in a record."""
    notes = review(
        game,
        args.review,
        rollouts=args.rollouts,
        bot=coach,
        seed=args.seed,
        workers=args.workers,
        progress=streams.is_watched(),
    )
    alone = game.rules.players == 1
    loss = voice.say("Points lost", {}) if alone else voice.say("Chance to win lost", {})
    rows = [
        [str(n.move + 1), str(n.played), str(n.best), worded(n.loss, ".1f" if alone else ".1%")]
        for n in notes
        if n.played != n.best
    ]
    details = {"name": voice.name(args.review), "best": len(notes) - len(rows), "n": len(notes)}
    summary = voice.say("{name} chose the best move found: {best} of {n}", details)
    heads = ["#", voice.say("Move", {}), voice.say("Best move found", {}), loss]
    return "\n".join([summary, *(aligned([heads, *rows]) if rows else ())])
