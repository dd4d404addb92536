"""``boardrules tournament``."""

import argparse

from boardrules import catalog
from boardrules.cli import output, streams
from boardrules.cli.arguments import bots_in, options_in
from boardrules.cli.bots import imported
from boardrules.simulation import tournaments


def run(args: argparse.Namespace) -> int:
    """Play every pair of bots, and print the table, or the same as JSON or CSV."""
    options, names = options_in(args.game, args.option), bots_in(args.bots)
    if names is None:
        names = [
            "mcts" if catalog.spec_named(args.game).heuristic is None else "heuristic",
            "random",
        ]
    bots, how = [*map(imported, names)], (args.workers, None, streams.is_watched())
    found = tournaments.run(args.game, options, bots, args.games, args.seed, how)
    if args.csv:
        output.print_csv(
            {"bot": a, "opponent": b, "won": share.mean, "low": share.low, "high": share.high}
            for (a, b), share in found.table.items()
        )
    elif args.json:
        output.print_json(found)
    else:
        print(found)
    return 0
