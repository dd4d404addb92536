"""A sheet prepared for play, in which a set of cells is an int with a bit per cell."""

import functools
from collections.abc import Iterable
from typing import Final

import attrs

from boardrules.core.dice import Roll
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
        # Without and with the power to fill gaps: from this row's marks to its open cells.
        # A row of eleven has 2,048 forms.
        self.open_cells = tuple(
            functools.cache(functools.partial(self._open_cells, fills_gaps))
            for fills_gaps in (False, True)
        )

    def _open_cells(self, fills_gaps: bool, marks: int) -> int:
        crossed = self.crossed(marks)
        return sum(
            1 << (self.shift + cell)
            for cell in range(len(self.cells))
            if _why_not_open(cell, crossed, self.last_cell, fills_gaps) is None
        )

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
        # What `cross` needs of each cell, by its colour and then its number.
        self._crossing = {
            colour: {
                number: (place.bit, place.line.mask, ~place.line.mask, place.line.open_cells)
                for (its_colour, number), place in self.places.items()
                if its_colour == colour
            }
            for colour in {cell.colour for cell in self.cells}
        }
        self._by_bit = {place.bit: place for place in self.places.values()}
        self.last_cells = sum(line.last_bit for line in self.lines)
        self.bonus_cells = sum(line.mask for line in self.lines if line.padlock is None)
        # The ordinary cells with each number.
        self.numbered = {n: sum(self.bit(colour, n) for colour in COLOURS) for n in NUMBERS}
        self.blank = self.pad(0, 0, NO_POWER, 0)
        # Sets of cells as actions, without and with the pass. Looking up the upper and the lower
        # rows apart keeps these tables small, and plain dicts are faster than `functools.cache`.
        self._upper = sum(line.mask for line in self.lines[: len(self.lines) // 2])
        self._crosses: dict[int, tuple[Cross, ...]] = {}
        self._choices: dict[int, tuple[Action, ...]] = {}
        self._bonus_of = {
            self.bit(beside.colour, beside.number): self.bit(cell.colour, cell.number)
            for cell in self.cells_in(self.bonus_cells)
            for beside in self.neighbours(cell)
        }
        # The cells that score in each row. A bonus row has no score of its own.
        self.scoring = {
            line: 0 if line.padlock is None else line.mask | self.bonus_beside(line.mask)
            for line in self.lines
        }
        self._reach = [
            [tuple(self._reached(colour, low, high) for colour in COLOURS) for high in range(7)]
            for low in range(7)
        ]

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
        cells = 0
        for line in self.lines:
            if not locking & line.last_bit:
                cells |= line.open_cells[power.fills_gaps](marks & line.mask)
        return make_pad(marks, cells, penalties, power)

    def cross(self, pad: Pad, cell: Cross) -> Pad:
        """``pad`` with one more cross. The caller shuts the row if that locks it."""
        bit, row, other_rows, open_cells = self._crossing[cell.colour][cell.number]
        marks, power = pad.marks | bit, pad.power
        cells = pad.open & other_rows | open_cells[power.fills_gaps](marks & row)
        return make_pad(marks, cells, pad.penalties, power)

    def with_answers(
        self, pads: tuple[Pad, ...], answers: Iterable[object]
    ) -> tuple[tuple[Pad, ...], bool]:
        """The pads once every seat's sealed answer is opened, and whether one locks a row."""
        after, new_marks, seat = [*pads], 0, 0
        for answer in answers:
            if type(answer) is Cross:
                pad = after[seat] = self.cross(pads[seat], answer)
                new_marks |= pad.marks ^ pads[seat].marks
            seat += 1  # noqa: SIM113 (enumerate costs as much as the rest)
        return tuple(after), new_marks & self.last_cells != 0

    def number_choices(self, pad: Pad, number: int) -> tuple[Action, ...]:
        """A seat's choices when it may cross this number in any row."""
        cells = self.numbered[number]
        if self.bonus_cells and (crossed := cells & pad.marks):
            cells |= self.bonus_beside(crossed)
        cells &= pad.open
        return self._choices.get(cells) or self._learn_choices(cells)

    def colour_choices(self, pad: Pad, roll: Roll) -> tuple[Action, ...]:
        """A seat's choices in a colour step."""
        cells = self.colour_cells(roll)
        if self.bonus_cells and (crossed := cells & pad.marks):
            cells |= self.bonus_beside(crossed)
        return self.few_choices(cells & pad.open)

    def rescue_choices(self, pad: Pad) -> tuple[Action, ...]:
        """A seat's choices in place of a penalty, whatever the dice show."""
        return self.choices(pad.open & ~self.last_cells & ~self.bonus_cells)

    def colour_cells(self, roll: Roll) -> int:
        """The ordinary cells that one white die and a coloured die make."""
        faces = roll.faces
        if len(faces) == 6:  # as nearly always
            low, high, red, yellow, green, blue = faces
            reds, yellows, greens, blues = self._reach[low][high]
            return reds[red] | yellows[yellow] | greens[green] | blues[blue]
        shown = dict(zip(roll.names, faces, strict=True))
        six = (*faces[:2], *[shown.get(colour[0], 0) for colour in COLOURS])
        return self.colour_cells(Roll((), six))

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
        return (marks & self.scoring[line]).bit_count() + bool(marks & line.last_bit)

    def score(self, pad: Pad) -> int:
        cap = self.sheet.max_crosses
        gained = sum(rows.points(self.crosses(line, pad.marks), cap) for line in self.lines)
        return gained - rows.PENALTY_POINTS * pad.penalties

    def places_in(self, cells: int) -> list[Place]:
        """Where these cells are."""
        found = []
        while cells:
            lowest = cells & -cells
            found.append(self._by_bit[lowest])
            cells ^= lowest
        return found

    def cells_in(self, cells: int) -> tuple[Cross, ...]:
        """These cells by name."""
        return tuple([place.line.cells[place.index] for place in self.places_in(cells)])

    def choices(self, cells: int) -> tuple[Action, ...]:
        """A cross in each of these cells, then the pass."""
        found: list[Action] = []
        for line in self.lines:
            if in_row := cells & line.mask:
                found += self._crosses.get(in_row) or self._learn_crosses(in_row)
        return (*found, PASS)

    def few_choices(self, cells: int) -> tuple[Action, ...]:
        """``choices``, faster for the few cells that one roll makes."""
        upper = cells & self._upper
        lower = cells ^ upper
        try:
            return self._crosses[upper] + self._choices[lower]
        except KeyError:
            return self._learn_crosses(upper) + self._learn_choices(lower)

    def _learn_crosses(self, cells: int) -> tuple[Cross, ...]:
        return self._crosses.setdefault(cells, self.cells_in(cells))

    def _learn_choices(self, cells: int) -> tuple[Action, ...]:
        return self._choices.setdefault(cells, self.choices(cells))

    def bonus_beside(self, cells: int) -> int:
        """The bonus cells that have a neighbour among these."""
        beside = 0
        while cells:
            lowest = cells & -cells
            beside |= self._bonus_of.get(lowest, 0)
            cells ^= lowest
        return beside

    def _reached(self, colour: Colour, low: int, high: int) -> tuple[int, ...]:
        """For each face of a die, the cells that it makes with either white die; 0 is no die."""
        faces = range(1, 7)
        return (0, *(self.bit(colour, low + f) | self.bit(colour, high + f) for f in faces))


@functools.lru_cache(maxsize=32)
def grid_of(sheet: Sheet) -> Grid:
    """The grid of a sheet; equal sheets share one, and its tables."""
    return Grid(sheet)


def penalised(pad: Pad) -> Pad:
    """``pad`` with one more penalty."""
    return make_pad(pad.marks, pad.open, pad.penalties + 1, pad.power)
