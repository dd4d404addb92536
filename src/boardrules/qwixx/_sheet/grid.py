"""Look-up tables for a sheet. A set of cells is an int, with a bit for each cell of the sheet."""

import functools
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter

from boardrules.kit.dice import Roll
from boardrules.kit.frozen import Lookup
from boardrules.qwixx._sheet import rows
from boardrules.qwixx._sheet.actions import COLOURS, PASS, Action, Colour, Cross, read_cell
from boardrules.qwixx._sheet.layout import Sheet


class Line:
    """A row of the sheet. ``mask`` has its cells, and ``locking`` those that lock it."""

    def __init__(self, sheet: Sheet, index: int, cells: tuple[Cross, ...], shift: int) -> None:
        self.index, self.cells, self.shift = index, cells, shift
        self.padlock = sheet.rows[index].padlock
        self.mask = sum(1 << shift + column for column in range(len(cells)))
        self.other_rows = (1 << sum(len(row.cells) for row in sheet.rows)) - 1 - self.mask
        first = len(cells) - sheet.locking_cells
        self.lock = None if self.padlock is None else rows.Lock(first, sheet.crosses_to_lock)
        self.locking = 0 if self.padlock is None else self.mask >> shift + first << shift + first
        self._plain = Lookup(self._find_open_cells)
        self._with_powers = Lookup[tuple[int, int, bool], int](lambda k: self._find_open_cells(*k))

    def part_of(self, cells: int) -> int:
        """Those of ``cells`` that are in this row, with its leftmost cell as bit 0."""
        return (cells & self.mask) >> self.shift

    def open_cells(
        self, crossed: int, repeats: Sequence[int] = (), fills_gaps: bool = False
    ) -> int:
        """The cells of this row that a seat may cross, unless another seat has locked it.

        ``repeats`` has the index of the cell of each second cross.
        """
        part = (crossed & self.mask) >> self.shift
        if repeats or fills_gaps:
            return self._with_powers[part, count_among(repeats, self.mask), fills_gaps]
        return self._plain[part]

    def _find_open_cells(self, part: int, repeats: int = 0, fills_gaps: bool = False) -> int:
        crosses = part.bit_count() + repeats
        return sum(
            1 << self.shift + column
            for column in range(len(self.cells))
            if rows.why_not_open(column, part, crosses, self.lock, fills_gaps) is None
        )


class Place:
    """Where a cell is: in which row, how far from the left, and at which bit."""

    def __init__(self, line: Line, column: int) -> None:
        self.line, self.column, self.cell = line, column, line.cells[column]
        self.index = line.shift + column
        self.bit = 1 << self.index
        self.locks = self.bit & line.locking != 0


class Grid:
    """The tables of one sheet. Get one from ``grid_of``."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.numbers = sheet, range(2, 2 * sheet.faces + 1)
        self.cells: tuple[Cross, ...] = ()
        self.lines: tuple[Line, ...] = ()
        for index, row in enumerate(sheet.rows):
            cells = tuple(filter(None, map(read_cell, row.cells)))
            self.lines += (Line(sheet, index, cells, len(self.cells)),)
            self.cells += cells
        self.rows: dict[Colour, Line] = {line.padlock: line for line in self.lines if line.padlock}
        self.names = frozenset(map(str, self.cells))
        self.locking = sum(line.locking for line in self.lines)
        self.by_index = [Place(line, n) for line in self.lines for n in range(len(line.cells))]
        # By a cell's colour, and then its number.
        self.places: dict[str, dict[int, Place]] = {}
        for place in self.by_index:
            self.places.setdefault(place.cell.colour, {})[place.cell.number] = place
        self._find_bonus_cells()
        self._find_rolled_cells()
        # From a set of cells to a seat's actions, by half of the sheet to keep the tables small.
        self.middle = middle = self.lines[len(self.lines) // 2].shift
        self.upper_half = (1 << middle) - 1
        self.upper_actions = Lookup(self.cells_in)
        self.lower_actions = Lookup[int, tuple[Action, ...]](
            lambda cells: (*self.cells_in(cells << middle), PASS)
        )

    def _find_bonus_cells(self) -> None:
        """A row without a padlock has bonus cells, which score in the rows beside them."""
        self.bonus_cells = sum(line.mask for line in self.lines if line.padlock is None)
        self._bonus_of = {
            place.index: bonus.bit
            for bonus in self.places_in(self.bonus_cells)
            for place in self.places_in(self.bits_of(neighbours(bonus.cell)))
        }
        self.scoring = {
            line: line.mask | self.bonus_beside(line.mask) if line.padlock else 0
            for line in self.lines
        }
        # The cells that a row's look and worth depend on: with a bonus cell come its neighbours.
        self.near: dict[Line, int] = {}
        for line, scoring in self.scoring.items():
            bonus = self.cells_in((scoring | line.mask) & self.bonus_cells)
            beside = self.bits_of(each for cell in bonus for each in neighbours(cell))
            self.near[line] = scoring | line.mask | beside

    def _find_rolled_cells(self) -> None:
        """The cells that each white sum makes, and each white die with each coloured die."""

        def bit(colour: Colour, number: int) -> int:
            place = self.places.get(colour, {}).get(number)
            return 0 if place is None else place.bit

        faces = range(self.sheet.faces + 1)
        self.numbered = {n: sum(bit(colour, n) for colour in COLOURS) for n in self.numbers}
        # By the two white faces, a colour, and the face of its die. Face 0 is a die that is gone.
        self._with_whites = [
            [
                [[f and bit(c, low + f) | bit(c, high + f) for f in faces] for c in COLOURS]
                for high in faces
            ]
            for low in faces
        ]

    def scoring_crosses(self, line: Line, crossed: int, repeats: tuple[int, ...]) -> int:
        """The crosses that score in a row: its own, its padlock, and the bonus cells beside it."""
        crosses = (crossed & self.scoring[line]).bit_count() + (crossed & line.locking != 0)
        return crosses + count_among(repeats, self.scoring[line]) if repeats else crosses

    def __reduce__(self) -> tuple[object, ...]:
        return grid_of, (self.sheet,)

    def place(self, cell: Cross) -> Place | None:
        """Where this cell is, or ``None`` if it is not on the sheet."""
        numbers = self.places.get(cell.colour)
        return numbers.get(cell.number) if numbers else None

    def bits_of(self, cells: Iterable[Cross]) -> int:
        """These cells as a set, without those that are not on the sheet."""
        return sum({place.bit for place in map(self.place, cells) if place is not None})

    def places_in(self, cells: int) -> list[Place]:
        """Where these cells are, row by row from the left."""
        found = []
        while cells:
            found.append(place := self.by_index[cells.bit_length() - 1])
            cells -= place.bit
        return found[::-1]

    def cells_in(self, cells: int) -> tuple[Cross, ...]:
        """These cells by name."""
        return tuple([place.cell for place in self.places_in(cells)])

    def locked_by(self, crossed: int) -> list[Line]:
        """The rows that one of these cells locks."""
        return [line for line in self.lines if crossed & line.locking]

    def bonus_beside(self, cells: int) -> int:
        """The bonus cells that have a neighbour among these."""
        beside = 0
        for place in self.places_in(cells) if self.bonus_cells else ():
            beside |= self._bonus_of.get(place.index, 0)
        return beside

    def colour_cells(self, roll: Roll) -> int:
        """The cells that one white die and a coloured die make. No bonus cell is among them."""
        faces = roll.faces
        if len(faces) < 6:
            faces = _all_six(roll.names)((*faces, 0))
        low, high, red, yellow, green, blue = faces
        reds, yellows, greens, blues = self._with_whites[low][high]
        return reds[red] | yellows[yellow] | greens[green] | blues[blue]

    def points(self, crosses: int) -> int:
        """The score of a row with this many crosses, its padlock included."""
        cap = self.sheet.max_crosses
        counted = crosses if cap is None or crosses < cap else cap
        return counted * (counted + 1) // 2


@functools.cache  # any of the four coloured dice may be gone
def _all_six(names: tuple[str, ...]) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    """Picks all six faces from those of these dice and a final 0, which stands for any other."""
    return itemgetter(0, 1, *[names.index(c[0]) if c[0] in names else -1 for c in COLOURS])


def count_among(indexes: Iterable[int], cells: int) -> int:
    """How many of the cells with these indexes are in a set."""
    return sum([cells >> index & 1 for index in indexes])


def neighbours(cell: Cross) -> list[Cross]:
    """The two ordinary cells beside a bonus cell."""
    return [Cross(colour, cell.number) for colour in COLOURS if colour in cell.colour.split("-")]


@functools.lru_cache(maxsize=256)
def grid_of(sheet: Sheet) -> Grid:
    """The tables of a sheet. Equal sheets share them, and a match keeps its own alive."""
    return Grid(sheet)
