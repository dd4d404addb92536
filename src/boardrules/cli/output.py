"""A study's result for other programs."""

import csv
import json
import sys
from collections.abc import Iterable, Mapping

from boardrules.cli.voice import printable
from boardrules.core.data import to_data


def print_json(result: object) -> None:
    """JSON has no infinity, which is where the interval of a single game ends."""
    data = json.loads(json.dumps(to_data(result)), parse_constant=lambda _: None)
    print(json.dumps(data, indent=2))


def print_csv(rows: Iterable[Mapping[str, object]]) -> None:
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
