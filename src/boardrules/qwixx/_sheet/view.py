"""A seat's sheet as a UI draws it. The card game shows its sheets this way too."""

import functools
from collections.abc import Callable
from typing import Final

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import CellColour, Colour
from boardrules.qwixx._sheet.extras import ExtraView, Status
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import NO_POWER, POWERS, Pad, Power, pad_of
from boardrules.qwixx._sheet.scoring import crosses_in, points

_MOST_ROWS: Final = 1 << 12  # a row of eleven has 2,048 forms, and may be locked
_MOST_SHEETS: Final = 64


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


class _RowViews(dict[int, RowView]):
    """A row's views, by the marks that bear on it. Above those is its part of ``Pad.shut``."""

    def __init__(self, grid: Grid, line: Line, power: Power) -> None:
        self.grid, self.line, self.power = grid, line, power

    def __missing__(self, key: int) -> RowView:
        grid, line = self.grid, self.line
        shut, marks = divmod(key, 1 << grid.size + grid.twist.own_bits)
        pad = pad_of(grid, marks, 0, self.power, shut)
        if len(self) >= _MOST_ROWS:
            self.clear()
        locked = bool((marks | shut) & line.locking)
        view = self[key] = _row_view(grid, line, marks, pad.open & line.mask, locked)
        return view


class SheetViews:
    """The views of one grid's pads. Get one from ``views_of``."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self._has_extras = grid, grid.twist.answers("extras")
        self._above = above = grid.size + grid.twist.own_bits
        # Without and with the power to fill gaps: each row's views, and its part of a key.
        self._rows = [
            [(_RowViews(grid, n, power), grid.bearing(n) | n.locking << above) for n in grid.lines]
            for power in (NO_POWER, Power(fills_gaps=True))
        ]
        # By the id of its pad, which a view keeps alive. A pad is looked at many times.
        self._seen: dict[int, SheetView] = {}
        self._last: tuple[tuple[Pad, ...], tuple[SheetView, ...]] = (), ()

    def __reduce__(self) -> tuple[object, ...]:
        return views_of, (self.grid,)

    def of_all(self, pads: tuple[Pad, ...]) -> tuple[SheetView, ...]:
        """How these pads look. Every seat of a sealed step asks about the same ones."""
        last, sheets = self._last
        if last is not pads:
            seen, sheets = self._seen, ()
            for pad in pads:
                sheets += (seen.get(id(pad)) or self.of(pad),)
            self._last = pads, sheets
        return sheets

    def of(self, pad: Pad) -> SheetView:
        """How ``pad`` looks."""
        grid, seen, power, penalties = self.grid, self._seen, pad.power, pad.penalties
        key = pad.marks | pad.shut << self._above if pad.shut else pad.marks
        extras = tuple(grid.twist.extras(grid, pad)) if self._has_extras else ()
        own = 0 if grid.points is None else grid.points(grid, pad)
        rows, total = [], own - grid.penalty * penalties
        for views, part in self._rows[power.fills_gaps]:
            rows.append(row := views[key & part])
            total += row.score
        if len(seen) >= _MOST_SHEETS:
            seen.clear()
        sheet = _make_sheet(tuple(rows), penalties, total, power.name, extras, own, pad)
        seen[id(pad)] = sheet
        return sheet


@functools.lru_cache(maxsize=32)
def views_of(grid: Grid) -> SheetViews:
    """The views on a grid."""
    return SheetViews(grid)


def _row_view(grid: Grid, line: Line, marks: int, open_cells: int, locked: bool) -> RowView:
    waiting = grid.bonus_cells and grid.bonus_cells & ~grid.bonus_beside(marks)
    crossed, open_cells = line.crossed(marks), line.crossed(open_cells & ~waiting)

    def status(index: int) -> Status:
        if crossed >> index & 1:
            return "crossed"
        if open_cells >> index & 1:
            return "open"
        return "skipped" if locked or crossed >> index else "waiting"

    cells = tuple([_cell_view(c.colour, c.number, status(n)) for n, c in enumerate(line.cells)])
    earned, crosses = locked and bool(marks & line.locking), crosses_in(grid, line, marks)
    return RowView(cells, line.padlock, earned, locked, crosses, points(grid, crosses))


_cell_view: Final = functools.cache(CellView)  # six colours with a few numbers each, in four ways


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
