"""``boardrules simulate`` and ``tournament``, and their output for other programs."""

import argparse
import csv
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from boardrules import catalog
from boardrules.cli import streams
from boardrules.cli.arguments import bot_in, bots_in, game_in, table_in
from boardrules.cli.voice import printable
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.simulation.report import Report
from boardrules.simulation.run import simulate
from boardrules.simulation.tournaments import Tournament, tournament


def simulate_command(args: argparse.Namespace) -> int:
    """Run a study, and print its table, its statistics as JSON, or its rows as CSV."""
    names = bots_in(args.bots)
    rules, position = table_in(args, None if names is None else len(names))
    if names is None:
        names = ["heuristic"] * rules.players
    return _study(args, simulate, names, name=rules, position=position, rotate=args.rotate)


def tournament_command(args: argparse.Namespace) -> int:
    """Play every pair of bots, and print the table, or the same as JSON or CSV."""
    spec, names = catalog.spec_for(game_in(args.game)), bots_in(args.bots)
    if names is None:
        names = ["heuristic", "random"]
    rules, position = table_in(args, max(spec.players[0], 2))
    return _study(args, tournament, names, name=rules, position=position)


def _study(
    args: argparse.Namespace, run: Callable[..., Report | Tournament], names: list[str], **own: Any
) -> int:
    """Print the result, or the games so far if they are stopped."""
    how = {"workers": args.workers, "progress": streams.is_watched()}
    try:
        result = run(bots=[*map(bot_in, names)], games=args.games, seed=args.seed, **how, **own)
    except (BoardRulesError, KeyboardInterrupt) as stop:
        if partial := getattr(stop, "report", None):
            _print_result(args, partial)
        raise
    _print_result(args, result)
    return 0


def _print_result(args: argparse.Namespace, result: Report | Tournament) -> None:
    if args.csv:
        mark = {"partial": True} if result.partial else {}
        _print_csv({**row, **mark} for row in _rows(result))
    else:
        print(as_json(result) if args.json else result)


def as_json(result: object) -> str:
    """JSON has no infinity, which is where the interval of a single game ends, so that is null."""
    data = json.loads(json.dumps(to_data(result)), parse_constant=lambda _: None)
    return json.dumps(data, indent=2)


def _rows(result: Report | Tournament) -> Iterable[Mapping[str, object]]:
    if isinstance(result, Report):
        return result.rows()
    return (
        {"bot": a, "opponent": b, "won": share.mean, "low": share.low, "high": share.high}
        for (a, b), share in result.table.items()
    )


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
