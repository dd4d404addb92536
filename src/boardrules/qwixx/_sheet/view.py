"""A seat's sheet as a UI draws it. The card game shows its sheets this way too."""

import functools
from collections.abc import Callable
from operator import attrgetter
from typing import Final

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross
from boardrules.qwixx._sheet.checked_rule import CheckedRule
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.options import USUAL_PENALTIES_TO_END, Table
from boardrules.qwixx._sheet.rule import ExtraView, Status
from boardrules.qwixx._sheet.seat import SeatSheet, score
from boardrules.qwixx._sheet.store import POWERS, with_locks, with_power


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

    ``extras`` are the signs that the sheet's rule prints, and ``extra_score`` is that rule's part
    of ``score``. ``note`` is the one that a user's rule keeps.
    """

    rows: tuple[RowView, ...]
    penalties: int
    score: int
    character: str | None
    extras: tuple[ExtraView, ...]
    extra_score: int
    note: int | None
    _marks: SeatSheet | None = attrs.field(default=None, init=False, eq=False, repr=False)

    def stored(self) -> SeatSheet | None:
        """The sheet as the rules hold it, which is no secret. One that is built by hand has none.

        :meta private:
        """
        return self._marks

    def penalty_boxes(self) -> int:
        """The penalties that end the game.

        :meta private:
        """
        return self._marks.table.penalties_to_end if self._marks else USUAL_PENALTIES_TO_END


_make_sheet: Callable[..., SheetView] = fast_constructor(SheetView)
_cell_view: Final = functools.cache(CellView)  # six colours, 23 numbers and four statuses
_score_in: Final = attrgetter("score")
# The marks that were looked at last, and their views. A variant's `ends` looks after every move.
_latest: Final[list[tuple[tuple[SeatSheet, ...], tuple[SheetView, ...]]]] = [((), ())]


def sheet_views(marks: tuple[SeatSheet, ...]) -> tuple[SheetView, ...]:
    """How each seat's sheet looks."""
    seen, views = _latest[0]
    if seen is not marks:
        views = tuple([_sheet_view(own, own.table, own.rule) for own in marks])
        _latest[0] = marks, views
    return views


def sheet_scores(marks: tuple[SeatSheet, ...]) -> tuple[int, ...]:
    """What each seat's sheet scores. A view that was just made knows that already."""
    seen, views = _latest[0]
    return tuple(map(_score_in, views) if seen is marks else map(score, marks))


@functools.lru_cache(maxsize=1 << 10)  # a move leaves most sheets as they are
def _sheet_view(marks: SeatSheet, table: Table, rule: CheckedRule | None) -> SheetView:
    """Marks are equal whatever their table and rule, so the cache needs those two as well."""
    grid, crossed, shut, rows = table.grid, marks.crossed, marks.shut, []
    total, repeats = -table.penalty * marks.penalties, marks.repeats
    for line, near in grid.near.items():
        again = repeats and tuple([index for index in repeats if near >> index & 1])
        row = _row_view(
            grid, line, crossed & near, shut & line.locking, again, marks.power.fills_gaps
        )
        rows.append(row)
        total += row.score
    extras: tuple[ExtraView, ...] = ()
    points, note = 0, None
    if rule is not None:
        twice = [str(grid.cells[index]) for index in dict.fromkeys(marks.repeats)]
        extras = (*rule.signs(marks), *[ExtraView("second_cross", "crossed", (c,)) for c in twice])
        points, note = rule.points(marks), None if rule.is_printed else marks.note
    return _make_sheet(
        tuple(rows), marks.penalties, total + points, marks.power.name, extras, points, note, marks
    )


@functools.lru_cache(maxsize=1 << 14)
def _row_view(
    grid: Grid, line: Line, crossed: int, shut: int, repeats: tuple[int, ...], fills_gaps: bool
) -> RowView:
    """A row, given the crosses in it and beside it."""
    has_padlock, in_row, cells = crossed & line.locking != 0, crossed & line.mask, []
    open_cells = 0 if shut else line.open_cells(crossed, repeats, fills_gaps)
    if line.padlock is None:
        open_cells &= grid.bonus_beside(crossed)
    locked = has_padlock or shut != 0
    for index, cell in enumerate(line.cells, line.shift):
        status: Status
        if in_row >> index & 1:
            status = "crossed"
        elif open_cells >> index & 1:
            status = "open"
        else:
            status = "skipped" if locked or in_row >> index else "waiting"
        cells.append(_cell_view(cell.colour, cell.number, status))
    crosses = grid.scoring_crosses(line, crossed, repeats)
    return RowView(tuple(cells), line.padlock, has_padlock, locked, crosses, grid.points(crosses))


def marks_in(sheet: SheetView, blank: SeatSheet) -> SeatSheet:
    """The marks that a sheet shows. ``blank`` is that seat's sheet before the game."""
    if (stored := sheet.stored()) is not None:
        return stored
    if blank.rule is not None:
        raise BoardRulesError("a sheet with a rule cannot be built by hand; start from a position")
    grid, marks = blank.table.grid, with_power(blank, POWERS[sheet.character])
    for cell in (cell for row in sheet.rows for cell in row.cells if cell.status == "crossed"):
        marks = marks.cross(Cross(cell.colour, cell.number))
    rows = zip(grid.lines, sheet.rows, strict=True)
    locks = sum(line.locking for line, row in rows if row.locked)
    return with_locks(marks.changed(penalties=sheet.penalties), locks)
