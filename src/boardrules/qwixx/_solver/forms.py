"""What matters of a sheet for the rest of a game, and where that is in the table of values."""

import functools

from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx._sheet.seat import SeatSheet, blank, score


class Forms:
    """The forms of a row: its count of crosses and its last cell, with all locked rows as one.

    The grid has two pairs of equal rows, of which one runs up and one runs down. Turning every
    die over swaps the pairs, so the forms are numbered alike in all four. Get one from
    ``forms_of``.
    """

    def __init__(self, table: Table) -> None:
        self.table, self.grid = table, table.grid
        grid, line = table.grid, table.grid.lines[0]
        self._numbers = {_key(line, 0): 0}
        # For each form: by column, the form that a cross there leads to and the points it adds.
        self.moves: list[dict[int, tuple[int, int]]] = []
        examples = [blank(table)]
        for marks in examples:  # which grows as forms are found
            moves = {}
            for place in grid.places_in(marks.open & line.mask):
                after = marks.cross(place.cell)
                form = self._numbers.setdefault(_key(line, after.crossed), len(examples))
                if form == len(examples):
                    examples.append(after)
                moves[place.column] = form, score(after) - score(marks)
            self.moves.append(moves)
        self.locked = self._numbers[_key(line, line.locking)]
        # Every cross raises this, so a sheet's value depends on those of higher ranks only.
        self.ranks = [crosses for crosses, _ in self._numbers]
        self.pairs = _triangle(len(examples))
        self.positions = _triangle(self.pairs) * self.table.penalties_to_end

    def locate(self, marks: SeatSheet) -> int:
        """Where a sheet is in the table of values, while its game goes on."""
        forms = [self._numbers[_key(line, marks.crossed)] for line in self.grid.lines]
        sheet = _unordered(_unordered(*forms[:2]), _unordered(*forms[2:]))
        return sheet * self.table.penalties_to_end + marks.penalties


@functools.lru_cache(maxsize=4)
def forms_of(table: Table) -> Forms:
    """The forms of a table's rows."""
    return Forms(table)


def _key(line: Line, cells: int) -> tuple[int, int]:
    crossed = line.part_of(line.mask if cells & line.locking else cells)
    return crossed.bit_count(), crossed.bit_length()


def _triangle(n: int) -> int:
    return n * (n + 1) // 2


def _unordered(a: int, b: int) -> int:
    """The number of a pair, as ``numpy.tril_indices`` lists them."""
    return _triangle(a) + b if a > b else _triangle(b) + a
