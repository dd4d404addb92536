"""A layout's tables, in which a set of cells is an int with a bit per cell.

Such an int is a poor key for a dict, since its low bits are its hash and are mostly 0. So the
tables that every move needs go by a cell's index, or by bits that are shifted down.
"""

import functools
from collections.abc import Iterable

from boardrules.qwixx._sheet import rows
from boardrules.qwixx._sheet.actions import COLOURS, Colour, Cross
from boardrules.qwixx._sheet.layout import Layout


class Line:
    """A row and where its cells are among the bits. ``locking`` has the cells that lock it."""

    def __init__(
        self, layout: Layout, cells: tuple[Cross, ...], padlock: Colour | None, shift: int
    ) -> None:
        self.cells, self.padlock, self.shift = cells, padlock, shift
        self.full = (1 << len(cells)) - 1
        self.mask = self.full << shift
        first = len(cells) - layout.locking_cells
        self.lock = None if padlock is None else rows.Lock(first, layout.crosses_to_lock)
        self.locking = 0 if padlock is None else self.mask & -(1 << shift + first)
        # Without and with the power to fill gaps: ``open_cells`` by the row's ``crossed``.
        # A row of eleven has 2,048 forms.
        self.known: tuple[dict[int, int], ...] = {}, {}

    def open_cells(self, marks: int, fills_gaps: bool = False) -> int:
        """The cells of this row that a seat may cross, unless another seat has locked it."""
        crossed, known = marks >> self.shift & self.full, self.known[fills_gaps]
        try:
            return known[crossed]
        except KeyError:
            cells = rows.open_among(len(self.cells), crossed, self.lock, fills_gaps)
            return known.setdefault(crossed, cells << self.shift)

    def crossed(self, marks: int) -> int:
        """This row's part of ``marks``, with its leftmost cell as bit 0."""
        return marks >> self.shift & self.full


class Place:
    """Where a cell is: in which row, how far from the left, and at which bit."""

    def __init__(self, line: Line, column: int) -> None:
        self.line, self.column, self.index = line, column, line.shift + column
        self.bit, self.other_rows = 1 << self.index, ~line.mask
        self.locks = self.bit & line.locking != 0


class Grid:
    """The cells of a layout. Get one from ``grid_of``."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.penalty, self.locks_to_end = layout, layout.penalty, layout.locks_to_end
        self.twist = twist = layout.twist
        self.opens = twist.opens if twist.answers("opens") else None
        self.offers = twist.offers if twist.answers("offers") else None
        self.why_not = twist.why_not if twist.answers("why_not") else None
        self.crosses = twist.crosses if twist.answers("crosses") else None
        self.asks = twist.asks if twist.answers("asks") else None
        self.points = twist.points if twist.answers("points") else None
        self.cells: tuple[Cross, ...] = ()
        self.lines: tuple[Line, ...] = ()
        self.places: dict[tuple[str, int], Place] = {}
        self.by_colour: dict[str, dict[int, Place]] = {}  # and then by number, which is quicker
        for cells, padlock in layout.rows:
            line = Line(layout, cells, padlock, len(self.cells))
            self.cells += cells
            self.lines += (line,)
            for column, cell in enumerate(cells):
                place = self.places[cell.colour, cell.number] = Place(line, column)
                self.by_colour.setdefault(cell.colour, {})[cell.number] = place
        self.size, self.every_cell = len(self.cells), (1 << len(self.cells)) - 1
        self.rows = {line.padlock: line for line in self.lines if line.padlock}
        self.by_index = [*self.places.values()]
        self.locking = sum(line.locking for line in self.lines)
        # The ordinary cells with each number.
        self.numbered = {n: sum(self.bit(c, n) for c in COLOURS) for n in layout.numbers}
        # A cell of a row without a padlock is a bonus cell, which scores in the rows beside it.
        self.bonus_cells = sum(line.mask for line in self.lines if line.padlock is None)
        self._bonus_of = [0] * self.size
        for cell in self.cells_in(self.bonus_cells):
            for place in self.places_in(self.marks_of(neighbours(cell))):
                self._bonus_of[place.index] = self.marks_of([cell])
        self.scoring = {
            line: 0 if line.padlock is None else line.mask | self.bonus_beside(line.mask)
            for line in self.lines
        }
        for line in self.lines if twist.twice else ():
            self.scoring[line] |= line.mask << self.size

    def __reduce__(self) -> tuple[object, ...]:
        return grid_of, (self.layout,)

    def own(self, marks: int) -> int:
        """The part of ``marks`` that is for the sheet's own rule."""
        return marks >> self.size

    def bit(self, colour: str, number: int) -> int:
        """The cell with this colour and number, or no cell."""
        place = self.places.get((colour, number))
        return 0 if place is None else place.bit

    def marks_of(self, cells: Iterable[Cross]) -> int:
        """These cells as a set."""
        return sum(self.bit(cell.colour, cell.number) for cell in cells)

    def places_in(self, cells: int) -> list[Place]:
        """Where these cells are."""
        found = []
        cells &= self.every_cell
        while cells:
            found.append(place := self.by_index[cells.bit_length() - 1])
            cells ^= place.bit
        return found[::-1]

    def cells_in(self, cells: int) -> tuple[Cross, ...]:
        """These cells by name."""
        return tuple([place.line.cells[place.column] for place in self.places_in(cells)])

    def locked_by(self, marks: int) -> tuple[Line, ...]:
        """The rows that one of ``marks`` locks."""
        return tuple([line for line in self.lines if marks & line.locking])

    def bearing(self, line: Line) -> int:
        """The cells whose marks bear on a row's look and score."""
        beside = self.marks_of([each for cell in line.cells for each in neighbours(cell)])
        return self.scoring[line] | line.mask | (beside if line.padlock is None else 0)

    def bonus_beside(self, cells: int) -> int:
        """The bonus cells that have a neighbour among these."""
        beside, cells = 0, cells & self.every_cell
        while cells:
            index = cells.bit_length() - 1
            beside |= self._bonus_of[index]
            cells ^= 1 << index
        return beside


def neighbours(cell: Cross) -> list[Cross]:
    """The two ordinary cells beside a bonus cell."""
    return [Cross(colour, cell.number) for colour in COLOURS if colour in cell.colour.split("-")]


@functools.lru_cache(maxsize=32)
def grid_of(layout: Layout) -> Grid:
    """The grid of a layout; equal layouts share one, and its tables."""
    return Grid(layout)
