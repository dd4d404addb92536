"""A sheet of the user's own, for the classic dice, and what makes one valid."""

import functools
from collections import Counter
from collections.abc import Sequence
from typing import Final, cast

import attrs

from boardrules.core.validation import Problems, as_int
from boardrules.qwixx._sheet.actions import BONUS_COLOURS, COLOURS, Colour, Cross, read_cell
from boardrules.qwixx._sheet.bonus_rows import BONUS_ROWS
from boardrules.qwixx._sheet.layout import CLASSIC, Layout
from boardrules.qwixx._sheet.twist import Twist

_ROW_LENGTHS: Final = range(CLASSIC.crosses_to_lock + 1, 17)
_MOST_ROWS: Final = len(COLOURS) + len(BONUS_COLOURS)
_MOST_CROSSES: Final = 99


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
    """A score sheet: its rows from the top, and how many crosses count per row at most.

    Raises ``InvalidSetup``, listing every problem.
    """

    rows: Sequence[Row]
    max_crosses: int | None = None

    def __attrs_post_init__(self) -> None:
        problems = Problems()
        object.__setattr__(self, "rows", _read_rows(self.rows, self.max_crosses, problems))
        object.__setattr__(self, "max_crosses", as_int(self.max_crosses))
        problems.report()


def read_sheet(value: object) -> Sheet:
    """The ``sheet`` option: a ``Sheet``, or its data as a record holds it."""
    if isinstance(value, Sheet):
        return value
    problems = Problems()
    fields = problems.fields(value, "sheet", ("rows",), ("max_crosses",))
    cap = fields.get("max_crosses")
    rows = _read_rows(fields["rows"], cap, problems) if "rows" in fields else ()
    problems.report()
    return Sheet(rows, as_int(cap))


@functools.lru_cache(maxsize=32)
def layout_of(sheet: Sheet) -> Layout:
    """A sheet as the rules play on it."""
    rows = tuple((tuple(filter(None, map(read_cell, r.cells))), r.padlock) for r in sheet.rows)
    has_bonus_row = any(padlock is None for _, padlock in rows)
    return Layout(rows, sheet.max_crosses, twist=BONUS_ROWS if has_bonus_row else Twist())


def _read_rows(given: object, max_crosses: object, problems: Problems) -> tuple[Row, ...]:
    items = problems.items(given, "rows", most=_MOST_ROWS)
    if isinstance(given, list | tuple) and len(given) > _MOST_ROWS:
        return ()
    rows = [_read_row(item, f"rows[{index}]", problems) for index, item in enumerate(items)]
    if max_crosses is not None:
        problems.integer(max_crosses, "max_crosses", 1, _MOST_CROSSES)
    padlocks = [padlock for _, padlock in rows if padlock is not None]
    if len(padlocks) < CLASSIC.locks_to_end:
        problems.add(f"a sheet needs at least {CLASSIC.locks_to_end} rows with a padlock")
    for colour, count in Counter(padlocks).items():
        if count > 1:
            problems.add(f"{count} rows have a {colour} padlock, but there is one {colour} die")
    for cell, count in Counter(cell for cells, _ in rows for cell in cells).items():
        if count > 1:
            problems.add(f"the cell {cell} occurs {count} times; a name must mean one cell")
    for index, (cells, padlock) in enumerate(rows):
        if padlock is None and cells:
            _check_bonus_row(cells, rows, f"rows[{index}]", problems)
    return tuple(Row(tuple(map(str, cells)), padlock) for cells, padlock in rows)


def _read_row(given: object, name: str, problems: Problems) -> tuple[list[Cross], Colour | None]:
    data = attrs.asdict(given, recurse=False) if isinstance(given, Row) else given
    fields = problems.fields(data, name, ("cells",), ("padlock",))
    padlock = fields.get("padlock")
    colour = None if padlock is None else problems.choice(padlock, f"{name}.padlock", COLOURS)
    if colour is not None and colour != str(padlock):
        colour = cast(Colour, name)  # a stand-in that no other row's padlock can clash with
    texts = problems.items(fields.get("cells", ()), f"{name}.cells")
    if len(texts) not in _ROW_LENGTHS:
        wanted = f"{_ROW_LENGTHS[0]} to {_ROW_LENGTHS[-1]}"
        problems.add(f"{name} must have {wanted} cells, not {len(texts)}")
    cells = []
    for text in texts[: _ROW_LENGTHS[-1]]:
        cell = read_cell(text)
        if cell is None or cell.number not in CLASSIC.numbers:
            problems.must_be(f"each cell of {name}", "a colour and a number from 2 to 12", text)
        elif (cell.colour in BONUS_COLOURS) == (colour is None):
            cells.append(cell)
        elif colour is not None:
            problems.add(f"{name} has a padlock, so it cannot hold the bonus cell {cell}")
        else:
            problems.add(f"{name} needs a padlock, or it cannot hold {cell}")
    return cells, colour


def _check_bonus_row(
    cells: list[Cross], rows: list[tuple[list[Cross], Colour | None]], name: str, problems: Problems
) -> None:
    if len({cell.colour for cell in cells}) > 1:
        problems.add(f"{name} is a bonus row, so its cells must all have one colour")
    numbers = {cell.number for cell in cells}
    for colour in cells[0].colour.split("-"):
        beside = [cell for row, padlock in rows if padlock == colour for cell in row]
        if any(cell.colour != colour for cell in beside) or numbers - {c.number for c in beside}:
            problems.add(
                f"{name} is a bonus row, so it needs an all-{colour} row "
                f"with a {colour} padlock and each of its numbers"
            )
