"""A sheet's rules as arrays. A set of cells is a row of bools, by action number."""

import functools
import itertools
from collections.abc import Iterable
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from boardrules.kit.dice import roll_of
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx._sheet.seat import blank

Array: TypeAlias = NDArray[Any]

SIDES: Final = 6
FACES: Final = SIDES + 1  # 0 is a die that is not on the table


class Tables:
    """Every rule of the turn, as arrays to look answers up in. Get one from ``tables_of``."""

    def __init__(self, table: Table) -> None:
        self.table, self.grid, self.passing = table, table.grid, len(table.grid.cells)
        self._of_cells()
        self._of_forms()
        self._of_locks()
        self._of_rolls()

    def __reduce__(self) -> tuple[object, ...]:
        return tables_of, (self.table,)

    def _sets(self, sets: Iterable[int]) -> Array:
        numbers = range(self.passing + 1)
        return np.array([[cells >> number & 1 for number in numbers] for cells in sets], bool)

    def _of_cells(self) -> None:
        """By cell: its row, the rest of the sheet, the row that it locks, and where it scores."""
        grid, lines = self.grid, self.grid.lines
        places, empty = grid.by_index, blank(self.table)
        self.row = np.array([lines.index(place.line) for place in places])
        self.other_rows = self._sets(~place.line.mask for place in places)
        self.locks = np.array(
            [bool(p.bit & grid.locking) << lines.index(p.line) for p in places], np.uint8
        )
        self.crosses = np.array(
            [[empty.cross(p.cell).scoring_crosses(line) for line in lines] for p in places],
            np.uint8,
        )
        self.points = np.array([grid.points(count) for count in range(self.passing + 2)])
        # Each bonus cell, and the two cells beside it.
        self.bonus = np.flatnonzero(self._sets([grid.bonus_cells])[0])
        beside = self._sets(grid.bonus_beside(place.bit) for place in places)
        self.beside = np.nonzero(beside.T)[1].reshape(-1, 2).T

    def _of_forms(self) -> None:
        """By a row's form: its open cells, and its form after each cross."""
        grid = self.grid
        forms = [(line, 0) for line in grid.lines]  # each with one set of marks that has it
        known: dict[tuple[int, int], int] = {}
        after = []
        for line, marks in forms:  # the list grows while new forms are found
            after.append(following := [0] * self.passing)
            for place in grid.places_in(line.open_cells(marks)):
                # Only the last cross and the number of crosses decide which cells are open.
                cell = place.index
                following[cell] = known.setdefault((cell, marks.bit_count()), len(forms))
                if following[cell] == len(forms):
                    forms.append((line, marks | place.bit))
        self.after = np.array(after, np.uint16)
        self.open = self._sets(itertools.starmap(Line.open_cells, forms))
        self.blank_forms = np.arange(len(grid.lines))
        self.blank_open = self._sets([blank(self.table).open | 1 << self.passing])[0]

    def _of_locks(self) -> None:
        """By the locked rows, a bit each: the cells and dice that are left, and the ending."""
        grid, lines = self.grid, self.grid.lines
        locked = [[rows >> n & 1 for n in range(len(lines))] for rows in range(1 << len(lines))]
        shut = [[*itertools.compress(lines, flags)] for flags in locked]
        marks = [sum(line.locking for line in each) for each in shut]
        self.locked = np.array(locked, bool)
        self.unlocked = self._sets(~sum(line.mask for line in each) for each in shut)
        left = [dice.dice_left(grid, each).names for each in marks]
        self.in_play = np.array([[name in each for name in dice.NAMES] for each in left], np.uint8)
        penalties = range(self.table.penalties_to_end + 1)
        self.ends = np.array(
            [[self.table.ending(each, n) is not None for n in penalties] for each in marks]
        )

    def _of_rolls(self) -> None:
        """By the white faces, and by those and two coloured ones: the cells that they make."""
        grid = self.grid
        pairs = [*itertools.product(range(FACES), repeat=2)]

        def made(names: str, faces: tuple[int, ...]) -> int:
            shown = [(name, face) for name, face in zip(names, faces, strict=True) if face]
            in_order = 0 < faces[0] <= faces[1]
            return grid.colour_cells(roll_of(dice.NAMES, shown)) if in_order else 0

        # Without white dice the game is over, and not even the pass is offered.
        passing = 1 << self.passing
        self.white = self._sets(a and b and grid.numbered[a + b] | passing for a, b in pairs)
        self.red_yellow, self.green_blue = (
            self._sets(made(names, white + two) for white in pairs for two in pairs)
            for names in ("wwry", "wwgb")
        )
        self.red_yellow[:, self.passing] = self.white[:, self.passing].repeat(len(pairs))


@functools.lru_cache(maxsize=32)
def tables_of(table: Table) -> Tables:
    """The arrays for a sheet and its house rules. A batch keeps its own alive."""
    return Tables(table)
