"""``boardrules simulate`` and ``tournament``, and their output for other programs."""

import argparse
import csv
import functools
import json
import sys
from collections.abc import Iterable, Mapping

from boardrules import catalog
from boardrules.cli import streams
from boardrules.cli.arguments import bots_in, imported, options_in
from boardrules.cli.voice import printable
from boardrules.core.data import to_data
from boardrules.core.plugins import spec_of
from boardrules.simulation import run as simulation
from boardrules.simulation import tournaments
from boardrules.simulation.report import Report
from boardrules.simulation.tournaments import Tournament


def simulate_command(args: argparse.Namespace) -> int:
    """Run a study, and print its table, its statistics as JSON, or its rows as CSV."""
    options, names = options_in(args.game, args.option), bots_in(args.bots)
    if names is None:
        rules = catalog.new(args.game, **options).rules
        names = ["random" if spec_of(rules).heuristic is None else "heuristic"] * rules.players
    bots, how = [*map(imported, names)], (args.workers, None, streams.is_watched())
    show = functools.partial(_print_result, args)
    study = (args.game, options, bots, args.games, args.seed, how, args.rotate)
    show(simulation.run(*study, on_partial=show))
    return 0


def tournament_command(args: argparse.Namespace) -> int:
    """Play every pair of bots, and print the table, or the same as JSON or CSV."""
    options, names = options_in(args.game, args.option), bots_in(args.bots)
    if names is None:
        names = [
            "mcts" if catalog.spec_named(args.game).heuristic is None else "heuristic",
            "random",
        ]
    bots, how = [*map(imported, names)], (args.workers, None, streams.is_watched())
    show = functools.partial(_print_result, args)
    show(tournaments.run(args.game, options, bots, args.games, args.seed, how, on_partial=show))
    return 0


def _print_result(args: argparse.Namespace, result: Report | Tournament) -> None:
    if args.csv:
        mark = {"partial": True} if result.partial else {}
        _print_csv({**row, **mark} for row in _rows(result))
    elif args.json:
        _print_json(result)
    else:
        print(result)


def _rows(result: Report | Tournament) -> Iterable[Mapping[str, object]]:
    if isinstance(result, Report):
        return result.rows()
    return (
        {"bot": a, "opponent": b, "won": share.mean, "low": share.low, "high": share.high}
        for (a, b), share in result.table.items()
    )


def _print_json(result: object) -> None:
    """JSON has no infinity, which is where the interval of a single game ends."""
    data = json.loads(json.dumps(to_data(result)), parse_constant=lambda _: None)
    print(json.dumps(data, indent=2))


def _print_csv(rows: Iterable[Mapping[str, object]]) -> None:
    """The first row's keys, and then every row."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(map(_cell, row))
        writer.writerow(map(_cell, row.values()))


def _cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    # Some spreadsheets part cells at a semicolon, so what follows one starts a cell too.
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(("=", "+", "-", "@")) else part
        for part in text.split(";")
    )
