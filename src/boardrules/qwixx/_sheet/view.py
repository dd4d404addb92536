"""A seat's sheet as a UI draws it. The card game shows its sheets this way too."""

import functools
from collections.abc import Callable
from operator import getitem
from typing import Final, get_args

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross
from boardrules.qwixx._sheet.extras import ExtraView, Status
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import POWERS, Pad, Power, open_in, pad_of
from boardrules.qwixx._sheet.scoring import crosses_in, points

_MOST_ROWS: Final = 1 << 12  # a row of eleven has 2,048 forms, and may be locked


@attrs.frozen
class CellView:
    """A cell, whose ``status`` is one of four.

    ``crossed``; ``open``: the right number crosses it; ``waiting``: it first needs more crosses in
    its row or, as a bonus cell, a crossed neighbour; ``skipped``: it is passed, or its row locked.
    """

    colour: CellColour
    number: int
    status: Status


@attrs.frozen
class RowView:
    """A row. ``crosses`` are those that score here, the padlock and bonus cells included.

    A bonus row has no ``padlock``, and scores only in the rows beside it.
    """

    cells: tuple[CellView, ...]
    padlock: Colour | None
    padlock_crossed: bool
    locked: bool
    crosses: int
    score: int


@attrs.frozen
class SheetView:
    """One seat's sheet, with the name of its character if it has one.

    ``extras`` are what its own rule prints, and ``extra_score`` is that rule's part of ``score``.
    """

    rows: tuple[RowView, ...]
    penalties: int
    score: int
    character: str | None
    extras: tuple[ExtraView, ...] = ()
    extra_score: int = 0
    _pad: Pad | None = attrs.field(default=None, init=False, eq=False, repr=False)  # no secret


_make_sheet: Callable[..., SheetView] = fast_constructor(SheetView)
_make_row: Final = fast_constructor(RowView)
_cell_view: Final = functools.cache(CellView)  # six colours with a few numbers each, in four ways


class SheetViews:
    """The views of one grid's pads. Get one from ``views_of``."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self._has_extras = grid, grid.twist.answers("extras")
        self._above = above = grid.size + grid.twist.own_bits
        # Without and with the power to fill gaps: each row's views, by its part of a sheet's key.
        # A key has the marks, and above those ``Pad.shut``.
        parts = {line: grid.bearing(line) | line.locking << above for line in grid.lines}
        self._rows: list[list[tuple[dict[int, RowView], int, int, Line]]] = [
            [({}, part, (part & -part).bit_length() - 1, line) for line, part in parts.items()]
            for _ in (False, True)
        ]
        self._cells = {line: [*map(_looks_of, line.cells)] for line in grid.lines}
        self._last: tuple[tuple[Pad, ...], tuple[SheetView, ...]] = (), ()

    def __reduce__(self) -> tuple[object, ...]:
        return views_of, (self.grid,)

    def of_all(self, pads: tuple[Pad, ...]) -> tuple[SheetView, ...]:
        """How these pads look. Most are those that the last view showed."""
        last, sheets = self._last
        if last is not pads:
            if len(last) == len(pads):
                changed, seat = [*sheets], 0
                for pad in pads:
                    if pad is not last[seat]:
                        changed[seat] = self.of(pad)
                    seat += 1  # noqa: SIM113 (enumerate costs as much as the rest)
                sheets = tuple(changed)
            else:
                sheets = tuple(map(self.of, pads))
            self._last = pads, sheets
        return sheets

    def of(self, pad: Pad) -> SheetView:
        """How ``pad`` looks."""
        grid, power, penalties = self.grid, pad.power, pad.penalties
        key = pad.marks | pad.shut << self._above if pad.shut else pad.marks
        extras = tuple(grid.twist.extras(grid, pad)) if self._has_extras else ()
        own = 0 if grid.points is None else grid.points(grid, pad)
        rows, total = [], own - grid.penalty * penalties
        for views, part, low, line in self._rows[1 if power.fills_gaps else 0]:
            try:
                row = views[(key & part) >> low]
            except KeyError:
                if len(views) >= _MOST_ROWS:
                    views.clear()
                row = views[(key & part) >> low] = self._row(line, key & part, power)
            rows.append(row)
            total += row.score
        return _make_sheet(tuple(rows), penalties, total, power.name, extras, own, pad)

    def _row(self, line: Line, key: int, power: Power) -> RowView:
        grid = self.grid
        shut, marks = divmod(key, 1 << self._above)
        locked = bool((marks | shut) & line.locking)
        waiting = grid.bonus_cells and grid.bonus_cells & ~grid.bonus_beside(marks)
        open_cells = 0 if shut else line.crossed(open_in(grid, line, marks, power) & ~waiting)
        statuses = _statuses(len(line.cells), line.crossed(marks), open_cells, locked)
        cells = tuple(map(getitem, self._cells[line], statuses))
        earned, crosses = bool(marks & line.locking), crosses_in(grid, line, marks)
        return _make_row(cells, line.padlock, earned, locked, crosses, points(grid, crosses))


@functools.lru_cache(maxsize=32)
def views_of(grid: Grid) -> SheetViews:
    """The views on a grid."""
    return SheetViews(grid)


def _looks_of(cell: Cross) -> dict[Status, CellView]:
    return {status: _cell_view(cell.colour, cell.number, status) for status in get_args(Status)}


@functools.lru_cache(maxsize=_MOST_ROWS)  # rows of one size have the same forms
def _statuses(size: int, crossed: int, open_cells: int, locked: bool) -> tuple[Status, ...]:
    def status(index: int) -> Status:
        if crossed >> index & 1:
            return "crossed"
        if open_cells >> index & 1:
            return "open"
        return "skipped" if locked or crossed >> index else "waiting"

    return tuple([status(index) for index in range(size)])


def pads_behind(grid: Grid, sheets: tuple[SheetView, ...]) -> list[Pad]:
    """The pad behind each sheet."""
    pads = []
    for sheet in sheets:  # every decision asks, and a comprehension costs twice as much
        pads.append(sheet._pad or pad_in(grid, sheet))
    return pads


def pad_in(grid: Grid, sheet: SheetView) -> Pad:
    """The pad behind a sheet."""
    if sheet._pad is not None:
        return sheet._pad
    if grid.twist.own_bits:
        raise BoardRulesError("this version's sheet cannot be built by hand; start from a position")
    locks = sum(
        line.locking for line, row in zip(grid.lines, sheet.rows, strict=True) if row.locked
    )
    return pad_of(grid, _marks_in(sheet), sheet.penalties, POWERS[sheet.character], locks)


def _marks_in(sheet: SheetView) -> int:
    marks, bit = 0, 1
    for row in sheet.rows:
        for cell in row.cells:
            if cell.status == "crossed":
                marks |= bit
            bit <<= 1
    return marks
