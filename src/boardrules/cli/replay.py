"""``boardrules replay``."""

import argparse

from boardrules.cli import files, review, solve
from boardrules.cli.voice import Voice
from boardrules.core import records
from boardrules.core.errors import BoardRulesError
from boardrules.loading import play_through


def run(args: argparse.Namespace) -> int:
    """Check a record, and print the standing or the result, and a review if asked."""
    if args.solution is not None and args.review is None:
        raise BoardRulesError("--solution needs --review SEAT")
    game = play_through(records.read(files.read(args.file)))
    voice, details = Voice(game, args.language), {"game": game.rules.name, "n": len(game.history)}
    coach = solve.coach(args.solution, game.rules)
    notes = None if args.review is None else review.written(game, args, voice, coach)
    print(voice.say("{game}: all {n} moves are legal", details))
    print(voice.standing(game))
    if notes is not None:
        print(f"\n{notes}")
    return 0
