"""``boardrules simulate``."""

import argparse
import contextlib
import csv
import importlib.util
import json
import sys
from collections.abc import Callable, Iterator

from boardrules import catalog
from boardrules.cli.arguments import bots_in, options_in
from boardrules.core.data import to_data
from boardrules.core.plugins import spec_of
from boardrules.simulation import run as simulation


def run(args: argparse.Namespace) -> int:
    """Run a study, and print its table, its statistics as JSON, or its rows as CSV."""
    options, bots = options_in(args.game, args.option), bots_in(args.bots)
    if bots is None:
        rules = catalog.new(args.game, **options).rules
        first = "random" if spec_of(rules).heuristic is None else "heuristic"
        bots = [first] + ["random"] * (rules.players - 1)
    with _progress(args.games) as show:
        report = simulation.run(
            args.game, bots, args.games, args.seed, args.workers, None, args.rotate, options, show
        )
    if args.csv:
        # The only text in a row is the name of a built-in bot, so none can pass for a formula.
        writer = csv.DictWriter(sys.stdout, list(next(report.rows())), lineterminator="\n")
        writer.writeheader()
        writer.writerows(report.rows())
    elif args.json:
        # JSON has no infinity, which is where the interval of a single game ends.
        data = json.loads(json.dumps(to_data(report)), parse_constant=lambda _: None)
        print(json.dumps(data, indent=2))
    else:
        print(report)
    return 0


@contextlib.contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """Shows how many games are done, on a terminal and with the ``cli`` extra."""
    if not sys.stderr.isatty() or importlib.util.find_spec("rich") is None:
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Without refreshes of its own it starts no thread, which forking the workers must not meet.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done, refresh=True)
