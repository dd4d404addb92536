"""``boardrules replay``."""

import argparse

from boardrules.cli import files
from boardrules.core import records
from boardrules.core.match import Match
from boardrules.display.wording import seat_names, standing
from boardrules.loading import play_through


def run(args: argparse.Namespace) -> int:
    """Check a record, and print the standing or the result."""
    game = play_through(records.read(files.read(args.file)))
    print(f"{game.rules.name}: all {len(game.history)} moves are legal")
    print(summary(game))
    return 0


def summary(game: Match) -> str:
    """Who is to act or who won, and the scores."""
    names = seat_names(game.rules.players)
    scores = ", ".join(f"{name}: {n}" for name, n in zip(names, game.scores(), strict=True))
    return f"{standing(game.actors(), game.result(), names)}\nScores: {scores}"
