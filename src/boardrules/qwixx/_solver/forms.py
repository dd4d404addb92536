"""What matters of a sheet for the rest of a game, and where that is in the table of values."""

import functools

from boardrules.qwixx._sheet import scoring
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import Pad, pad_of


class Forms:
    """The forms of a row: its count of crosses and its last cell, with all locked rows as one.

    The grid has two pairs of equal rows, of which one runs up and one runs down. Turning every
    die over swaps the pairs, so the forms are numbered alike in all four. Get one from
    ``forms_of``.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, line = grid, grid.lines[0]
        self._numbers = {_key(line, 0): 0}
        # For each form: by column, the form that a cross there leads to and the points it adds.
        self.moves: list[dict[int, tuple[int, int]]] = []
        examples = [0]
        for marks in examples:  # which grows as forms are found
            before, moves = pad_of(grid, marks, locks=marks), {}
            for place in grid.places_in(before.open & line.mask):
                after = marks | place.bit
                form = self._numbers.setdefault(_key(line, after), len(examples))
                if form == len(examples):
                    examples.append(after)
                gain = scoring.score(grid, pad_of(grid, after)) - scoring.score(grid, before)
                moves[place.column] = form, gain
            self.moves.append(moves)
        self.locked = self._numbers[_key(line, line.locking)]
        # Every cross raises this, so a sheet's value depends on those of higher ranks only.
        self.ranks = [crosses for crosses, _ in self._numbers]
        self.pairs = _triangle(len(examples))
        self.positions = _triangle(self.pairs) * scoring.PENALTIES_TO_END
        # From a row's marks, of which there are 2,048 sets, to its form and its score.
        self._rows = [
            (line.mask, functools.cache(functools.partial(self._row, line))) for line in grid.lines
        ]

    def locate(self, pad: Pad) -> tuple[int, int]:
        """Where a pad is in the table while its game goes on, and its score so far."""
        forms, scores = zip(*[row(pad.marks & mask) for mask, row in self._rows], strict=True)
        sheet = _unordered(_unordered(*forms[:2]), _unordered(*forms[2:]))
        score = sum(scores) - self.grid.penalty * pad.penalties
        return sheet * scoring.PENALTIES_TO_END + pad.penalties, score

    def _row(self, line: Line, marks: int) -> tuple[int, int]:
        return self._numbers[_key(line, marks)], scoring.score(self.grid, pad_of(self.grid, marks))


@functools.lru_cache(maxsize=4)
def forms_of(grid: Grid) -> Forms:
    """The forms on a grid."""
    return Forms(grid)


def _key(line: Line, marks: int) -> tuple[int, int]:
    crossed = line.crossed(line.mask if marks & line.locking else marks)
    return crossed.bit_count(), crossed.bit_length()


def _triangle(n: int) -> int:
    return n * (n + 1) // 2


def _unordered(a: int, b: int) -> int:
    """The number of a pair, as ``numpy.tril_indices`` lists them."""
    return _triangle(a) + b if a > b else _triangle(b) + a
