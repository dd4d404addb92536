"""``boardrules simulate``."""

import argparse

from boardrules import catalog
from boardrules.cli import output, streams
from boardrules.cli.arguments import bots_in, options_in
from boardrules.cli.bots import imported
from boardrules.core.plugins import spec_of
from boardrules.simulation import run as simulation


def run(args: argparse.Namespace) -> int:
    """Run a study, and print its table, its statistics as JSON, or its rows as CSV."""
    options, names = options_in(args.game, args.option), bots_in(args.bots)
    if names is None:
        rules = catalog.new(args.game, **options).rules
        first = "random" if spec_of(rules).heuristic is None else "heuristic"
        names = [first] + ["random"] * (rules.players - 1)
    bots, how = [*map(imported, names)], (args.workers, None, streams.is_watched())
    report = simulation.run(args.game, options, bots, args.games, args.seed, how, args.rotate)
    if args.csv:
        output.print_csv(report.rows())
    elif args.json:
        output.print_json(report)
    else:
        print(report)
    return 0
