"""A sheet prepared for play, in which a set of cells is an int with a bit per cell."""

import functools
from collections.abc import Iterable
from typing import Final

import attrs

from boardrules.core.errors import Violation
from boardrules.core.values import fast_constructor
from boardrules.qwixx import rows
from boardrules.qwixx.actions import COLOURS, PASS, Action, Colour, Cross, read_cell
from boardrules.qwixx.powers import NO_POWER, Power
from boardrules.qwixx.reasons import Reason
from boardrules.qwixx.sheet import NUMBERS, Row, Sheet


@attrs.frozen
class Pad:
    """One seat's copy of the sheet."""

    marks: int
    open: int  # follows from the rest and the locks; kept because every decision needs it
    penalties: int
    power: Power


make_pad: Final = fast_constructor(Pad)


class Line:
    """A row and where its cells are among the bits."""

    def __init__(self, row: Row, shift: int) -> None:
        self.cells = tuple(filter(None, map(read_cell, row.cells)))
        self.padlock: Colour | None = row.padlock
        self.shift = shift
        self.mask = ((1 << len(self.cells)) - 1) << shift
        self.last_cell = None if row.padlock is None else len(self.cells) - 1
        self.last_bit = 0 if self.last_cell is None else 1 << (shift + self.last_cell)

    def crossed(self, marks: int) -> int:
        """This row's part of ``marks``, with its leftmost cell as bit 0."""
        return (marks & self.mask) >> self.shift


@attrs.frozen
class Place:
    """Where a cell is."""

    line: Line
    index: int
    bit: int


def _why_not_open(
    cell: int, crossed: int, last_cell: int | None, fills_gaps: bool
) -> Reason | None:
    if crossed >> cell & 1:
        return Reason.ALREADY_CROSSED
    reason = rows.why_not_cross(cell, crossed.bit_length() - 1, crossed.bit_count(), last_cell)
    if reason is Reason.CELL_PASSED and fills_gaps and last_cell is not None:
        return None if rows.is_gap(cell, crossed) else Reason.NOT_A_GAP
    return reason


@functools.lru_cache(maxsize=1 << 14)  # a row of eleven has 2,048 forms
def _open_cells(length: int, crossed: int, last_cell: int | None, fills_gaps: bool) -> int:
    return sum(
        1 << cell
        for cell in range(length)
        if _why_not_open(cell, crossed, last_cell, fills_gaps) is None
    )


def explain(reason: Reason, place: Place, crossed: int, crosses: int) -> Violation:
    """The violation for a reason that a row gave."""
    cell = str(place.line.cells[place.index])
    if reason is Reason.CELL_PASSED:
        return reason(cell=cell, last=str(place.line.cells[crossed.bit_length() - 1]))
    if reason is Reason.TOO_FEW_CROSSES:
        return reason(cell=cell, needed=rows.CROSSES_TO_LOCK, crosses=crosses)
    return reason(cell=cell)


class Grid:
    """The cells of a sheet, and what can be done with a pad of it. Get one from ``grid_of``."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.cells: tuple[Cross, ...] = ()
        self.lines: tuple[Line, ...] = ()
        self.places: dict[tuple[str, int], Place] = {}
        for row in sheet.rows:
            line = Line(row, len(self.cells))
            self.cells += line.cells
            self.lines += (line,)
            for index, cell in enumerate(line.cells):
                self.places[cell.colour, cell.number] = Place(line, index, 1 << line.shift + index)
        self.last_cells = sum(line.last_bit for line in self.lines)
        self.bonus_cells = sum(line.mask for line in self.lines if line.padlock is None)
        # The ordinary cells with each number.
        self.numbered = {n: sum(self.bit(colour, n) for colour in COLOURS) for n in NUMBERS}
        self.blank = self.pad(0, 0, NO_POWER, 0)
        self.choices = functools.lru_cache(maxsize=1 << 15)(self._choices)
        self.bonus_beside = functools.lru_cache(maxsize=1 << 12)(self._bonus_beside)
        self.reach = functools.cache(self._reach)

    def __reduce__(self) -> tuple[object, ...]:
        return grid_of, (self.sheet,)

    def bit(self, colour: str, number: int) -> int:
        """The cell with this colour and number, or no cell."""
        place = self.places.get((colour, number))
        return 0 if place is None else place.bit

    def marks_of(self, cells: Iterable[Cross]) -> int:
        return sum(self.bit(cell.colour, cell.number) for cell in cells)

    def neighbours(self, cell: Cross) -> list[Cross]:
        """The two ordinary cells beside a bonus cell."""
        return [Cross(c, cell.number) for c in COLOURS if c in cell.colour.split("-")]

    def locked_by(self, marks: int) -> tuple[Line, ...]:
        """The rows whose last cell is among ``marks``."""
        return tuple([line for line in self.lines if marks & line.last_bit])

    def pad(self, marks: int, penalties: int, power: Power, locking: int) -> Pad:
        """The pad with these marks, when the rows whose last cell is in ``locking`` are shut."""
        cells = sum(
            _open_cells(len(line.cells), line.crossed(marks), line.last_cell, power.fills_gaps)
            << line.shift
            for line in self.lines
            if not locking & line.last_bit
        )
        return Pad(marks, cells, penalties, power)

    def cross(self, pad: Pad, cell: Cross) -> Pad:
        """``pad`` with one more cross. The caller shuts the row if that locks it."""
        place = self.places[cell.colour, cell.number]
        line, marks, power = place.line, pad.marks | place.bit, pad.power
        crossed = (marks & line.mask) >> line.shift
        cells = _open_cells(len(line.cells), crossed, line.last_cell, power.fills_gaps)
        return make_pad(marks, pad.open & ~line.mask | cells << line.shift, pad.penalties, power)

    def with_answers(self, pads: tuple[Pad, ...], answers: Iterable[object]) -> tuple[Pad, ...]:
        """The pads once every seat's sealed answer is opened."""
        crossed = [*pads]
        for seat, answer in enumerate(answers):
            if type(answer) is Cross:
                crossed[seat] = self.cross(pads[seat], answer)
        return tuple(crossed)

    def rolled_choices(self, pad: Pad, rolled: int) -> tuple[Action, ...]:
        """A seat's choices when the dice make these ordinary cells.

        One that it has crossed already offers the bonus cell beside it.
        """
        if self.bonus_cells:
            rolled |= self.bonus_beside(rolled & pad.marks)
        return self.choices(rolled & pad.open)

    def no_such_cell(self, cell: Cross) -> Violation:
        colours = list(dict.fromkeys(str(known.colour) for known in self.cells))
        return Reason.NO_SUCH_CELL(cell=str(cell), colours=colours)

    def why_not_open(self, pad: Pad, place: Place) -> Violation | None:
        """Why a seat may not cross this cell of a row that is not locked, whatever the dice."""
        line, crossed = place.line, place.line.crossed(pad.marks)
        reason = _why_not_open(place.index, crossed, line.last_cell, pad.power.fills_gaps)
        return None if reason is None else explain(reason, place, crossed, crossed.bit_count())

    def crosses(self, line: Line, marks: int) -> int:
        """The crosses that score in a row: its own, its padlock, and the bonus cells beside it."""
        if line.padlock is None:
            return 0
        beside = sum(
            other.mask
            for other in self.lines
            if other.padlock is None and line.padlock in other.cells[0].colour.split("-")
        )
        return (marks & (line.mask | beside)).bit_count() + bool(marks & line.last_bit)

    def score(self, pad: Pad) -> int:
        cap = self.sheet.max_crosses
        gained = sum(rows.points(self.crosses(line, pad.marks), cap) for line in self.lines)
        return gained - rows.PENALTY_POINTS * pad.penalties

    def _choices(self, cells: int) -> tuple[Action, ...]:
        """A cross in each of these cells, then the pass."""
        choices: list[Action] = []
        while cells:
            lowest = cells & -cells
            choices.append(self.cells[lowest.bit_length() - 1])
            cells ^= lowest
        return (*choices, PASS)

    def _bonus_beside(self, cells: int) -> int:
        """The bonus cells that have a neighbour among these."""
        return self.marks_of(
            cell
            for line in self.lines
            if line.padlock is None
            for cell in line.cells
            if self.marks_of(self.neighbours(cell)) & cells
        )

    def _reach(self, dice: tuple[str, ...], low: int, high: int) -> tuple[tuple[int, ...], ...]:
        """For each die and each of its faces, the cells that it makes with either white die."""
        colours = {colour[0]: colour for colour in COLOURS}
        return tuple(
            tuple(
                self.bit(colours[die], low + face) | self.bit(colours[die], high + face)
                if die in colours
                else 0
                for face in range(7)
            )
            for die in dice
        )


@functools.lru_cache(maxsize=32)
def grid_of(sheet: Sheet) -> Grid:
    """The grid of a sheet; equal sheets share one, and its tables."""
    return Grid(sheet)


def penalised(pad: Pad) -> Pad:
    """``pad`` with one more penalty."""
    return make_pad(pad.marks, pad.open, pad.penalties + 1, pad.power)
