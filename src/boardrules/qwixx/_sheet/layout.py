"""What is printed on a sheet, and what makes a sheet valid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Final, cast

import attrs

from boardrules.core.data import optional_field
from boardrules.core.validation import Problems, as_int
from boardrules.qwixx._sheet.actions import BONUS_COLOURS, COLOURS, Colour, Cross, read_cell
from boardrules.qwixx._sheet.causes import QwixxCause

MOST_FACES: Final = 12

_MOST_ROWS: Final = len(COLOURS) + len(BONUS_COLOURS)
_FEWEST_PADLOCKS: Final = 2
_MOST_CELLS: Final = 16
_MOST_CROSSES: Final = 99
# The default and the range of each number of a sheet.
_NUMBERS: Final = {
    "faces": (6, 2, MOST_FACES),
    "crosses_to_lock": (5, 0, _MOST_CELLS - 1),
    "locking_cells": (1, 1, 3),
}


@attrs.frozen
class Row:
    """A row: its cells from the left, each named like ``"red 5"``, and its padlock's colour.

    A row without a padlock is a bonus row, whose cells are all ``red-yellow`` or all
    ``green-blue``. The ``Sheet`` that a row is given to checks it.
    """

    cells: Sequence[str]
    padlock: Colour | None = None


@attrs.frozen(cache_hash=True)
class Sheet:
    """A score sheet: its rows from the top, and how many crosses score in a row at most.

    The dice have so many ``faces``. Any of a row's last ``locking_cells`` locks it, and needs
    ``crosses_to_lock`` crosses before it. Raises ``InvalidSetup``, listing every problem.
    """

    rows: Sequence[Row]
    max_crosses: int | None = None
    # Stored records leave these out at their defaults, and are compared with a sheet as data.
    faces: int = optional_field(6)
    crosses_to_lock: int = optional_field(5)
    locking_cells: int = optional_field(1)

    def __attrs_post_init__(self) -> None:
        problems = Problems()
        for name, value in _read_fields(attrs.asdict(self, recurse=False), problems).items():
            object.__setattr__(self, name, value)
        problems.report()


def read_sheet(value: object) -> Sheet:
    """The ``sheet`` option: a ``Sheet``, or its data as a record holds it."""
    if isinstance(value, Sheet):
        return value
    problems = Problems()
    given = problems.fields(value, "sheet", ("rows",), ("max_crosses", *_NUMBERS))
    fields = _read_fields(given, problems) if "rows" in given else {}
    problems.report()
    return Sheet(**fields)


def run(colour: str, first: int, last: int) -> list[str]:
    """The cells of one colour from ``first`` to ``last``, up or down."""
    step = 1 if first <= last else -1
    return [f"{colour} {number}" for number in range(first, last + step, step)]


def plain_rows(highest: int) -> list[Row]:
    """Red and yellow from 2 up to this number, and green and blue back down."""
    return [
        *(Row(run(colour, 2, highest), colour) for colour in COLOURS[:2]),
        *(Row(run(colour, highest, 2), colour) for colour in COLOURS[2:]),
    ]


def _read_fields(given: Mapping[str, object], problems: Problems) -> dict[str, Any]:
    numbers = {}
    for name, (default, low, high) in _NUMBERS.items():
        number = problems.integer(given.get(name, default), name, low, high)
        numbers[name] = number if number == as_int(given.get(name, default)) else default
    cap = given.get("max_crosses")
    rows = _read_rows(given["rows"], cap, numbers, problems)
    return {"rows": rows, "max_crosses": as_int(cap), **numbers}


def _read_rows(
    given: object, max_crosses: object, numbers: Mapping[str, int], problems: Problems
) -> tuple[Row, ...]:
    items = problems.items(given, "rows", most=_MOST_ROWS)
    if isinstance(given, list | tuple) and len(given) > _MOST_ROWS:
        return ()
    rows = [
        _read_row(item, f"rows[{index}]", numbers, problems) for index, item in enumerate(items)
    ]
    if max_crosses is not None:
        problems.integer(max_crosses, "max_crosses", 1, _MOST_CROSSES)
    padlocks = [padlock for _, padlock in rows if padlock is not None]
    if len(padlocks) < _FEWEST_PADLOCKS:
        problems.add(QwixxCause.TOO_FEW_PADLOCKS(least=_FEWEST_PADLOCKS))
    for colour, count in Counter(padlocks).items():
        if count > 1:
            problems.add(QwixxCause.PADLOCK_TWICE(count=count, colour=colour))
    for cell, count in Counter(cell for cells, _ in rows for cell in cells).items():
        if count > 1:
            problems.add(QwixxCause.CELL_TWICE(cell=str(cell), count=count))
    for index, (cells, padlock) in enumerate(rows):
        if padlock is None and cells:
            _check_bonus_row(cells, rows, f"rows[{index}]", problems)
    return tuple(Row(tuple(map(str, cells)), padlock) for cells, padlock in rows)


def _read_row(
    given: object, name: str, numbers: Mapping[str, int], problems: Problems
) -> tuple[list[Cross], Colour | None]:
    data = attrs.asdict(given, recurse=False) if isinstance(given, Row) else given
    fields = problems.fields(data, name, ("cells",), ("padlock",))
    padlock = fields.get("padlock")
    colour = None if padlock is None else problems.choice(padlock, f"{name}.padlock", COLOURS)
    if colour is not None and colour != str(padlock):
        colour = cast(Colour, name)  # a stand-in that no other row's padlock can clash with
    texts = problems.items(fields.get("cells", ()), f"{name}.cells")
    fewest, highest = numbers["crosses_to_lock"] + numbers["locking_cells"], 2 * numbers["faces"]
    if not fewest <= len(texts) <= _MOST_CELLS:
        problems.add(
            QwixxCause.WRONG_ROW_LENGTH(name=name, low=fewest, high=_MOST_CELLS, given=len(texts))
        )
    cells = []
    for text in texts[:_MOST_CELLS]:
        cell = read_cell(text)
        if cell is None or not 2 <= cell.number <= highest:
            problems.must_be(name, QwixxCause.NOT_A_CELL, text, high=highest)
        elif (cell.colour in BONUS_COLOURS) == (colour is None):
            cells.append(cell)
        elif colour is not None:
            problems.add(QwixxCause.BONUS_CELL_IN_ROW(name=name, cell=str(cell)))
        else:
            problems.add(QwixxCause.ROW_NEEDS_PADLOCK(name=name, cell=str(cell)))
    return cells, colour


def _check_bonus_row(
    cells: list[Cross], rows: list[tuple[list[Cross], Colour | None]], name: str, problems: Problems
) -> None:
    if len({cell.colour for cell in cells}) > 1:
        problems.add(QwixxCause.MIXED_BONUS_ROW(name=name))
    numbers = {cell.number for cell in cells}
    for colour in cells[0].colour.split("-"):
        beside = [cell for row, padlock in rows if padlock == colour for cell in row]
        if any(cell.colour != colour for cell in beside) or numbers - {c.number for c in beside}:
            problems.add(QwixxCause.BONUS_ROW_ALONE(name=name, colour=colour))


CLASSIC: Final = Sheet(plain_rows(12))
DOUBLE: Final = Sheet(CLASSIC.rows, max_crosses=16, crosses_to_lock=7)
