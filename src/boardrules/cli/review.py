"""``boardrules replay --review``."""

import argparse

from boardrules.bots.builtin import Bot
from boardrules.cli import streams
from boardrules.cli.hint import worded
from boardrules.cli.voice import Voice
from boardrules.core.match import Match
from boardrules.simulation.advice import Solver, review
from boardrules.simulation.tables import aligned


def written(
    game: Match, args: argparse.Namespace, voice: Voice, coach: str | Bot | Solver = "heuristic"
) -> str:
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
