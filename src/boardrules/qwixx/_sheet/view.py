"""A seat's sheet as a UI draws it. The card game shows its sheets this way too."""

import functools
from typing import Literal, TypeAlias

import attrs

from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.scoring import crosses_in, points, score

Status: TypeAlias = Literal["crossed", "skipped", "open", "waiting"]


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
    """One seat's sheet, with the name of its character if it has one."""

    rows: tuple[RowView, ...]
    penalties: int
    score: int
    character: str | None


@functools.lru_cache(maxsize=256)  # a sheet changes less often than it is looked at
def sheet_view(grid: Grid, pad: Pad, locks: int) -> SheetView:
    """How ``pad`` looks when the rows that a cell of ``locks`` locks are shut."""
    waiting = grid.bonus_cells and grid.bonus_cells & ~grid.bonus_beside(pad.marks)
    shown = tuple(
        _row_view(
            grid,
            line,
            line.crossed(pad.marks),
            line.crossed(pad.open & ~waiting),
            bool(locks & line.locking),
            crosses_in(grid, line, pad.marks),
        )
        for line in grid.lines
    )
    return SheetView(shown, pad.penalties, score(grid, pad), pad.power.name)


@functools.lru_cache(maxsize=1 << 13)
def _row_view(
    grid: Grid, line: Line, crossed: int, open_cells: int, locked: bool, crosses: int
) -> RowView:
    def status(index: int) -> Status:
        if crossed >> index & 1:
            return "crossed"
        if open_cells >> index & 1:
            return "open"
        return "skipped" if locked or crossed >> index else "waiting"

    cells = tuple(_cell_view(cell, status(index)) for index, cell in enumerate(line.cells))
    earned = locked and bool(crossed & line.crossed(line.locking))
    return RowView(cells, line.padlock, earned, locked, crosses, points(grid, crosses))


@functools.cache  # six colours with a few numbers each, in four ways
def _cell_view(cell: Cross, status: Status) -> CellView:
    return CellView(cell.colour, cell.number, status)


def marks_in(sheet: SheetView) -> int:
    """The crossed cells of a sheet, as its grid counts them."""
    marks, bit = 0, 1
    for row in sheet.rows:
        for cell in row.cells:
            if cell.status == "crossed":
                marks |= bit
            bit <<= 1
    return marks
