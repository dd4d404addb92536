"""Backward induction: the points still to come from every sheet, fullest sheets first."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from boardrules.qwixx._solver.forms import Forms

_Points: TypeAlias = NDArray[np.float32]
_Indices: TypeAlias = NDArray[np.intp]

_CHUNK: Final = 192  # sheets at a time, so that the arrays stay in the processor's cache
_NEVER: Final = np.float32(-1e6)  # what an illegal cross gains; an infinity would make NaNs


class Induction:
    """A table of values, and the steps that fill it. Sheets are the last axis of what they use."""

    def __init__(self, forms: Forms) -> None:
        self.forms, grid = forms, forms.grid
        self._most = forms.table.penalties_to_end
        self._in_pair = np.tril_indices(len(forms.moves))
        self._pair = np.zeros((len(forms.moves),) * 2, np.intp)
        self._pair[self._in_pair] = self._pair.T[self._in_pair] = np.arange(forms.pairs)
        # By both pairs and the penalties. Holding both orders of the pairs saves sorting them at
        # every look-up. A game that is over has no points to come.
        self._table = np.zeros((forms.pairs, forms.pairs, self._most), np.float32)

        # By row, number and form: the form after crossing that number, and the points for it.
        numbers = grid.numbers
        shape = len(grid.lines), len(numbers), len(forms.moves)
        self._after, self._gain = np.zeros(shape, np.intp), np.full(shape, _NEVER)
        for row, line in enumerate(grid.lines):
            for form, moves in enumerate(forms.moves):
                self._after[row, :, form] = form
                for column, move in moves.items():
                    at = row, numbers.index(line.cells[column].number), form
                    self._after[at], self._gain[at] = move

        # The white dice in either order, and by row, coloured face and white roll, the white sum
        # and the number that each white die makes. Faces and numbers both count from 0.
        faces = grid.sheet.faces
        low, high = np.triu_indices(faces)
        self._chances = np.where(low == high, 1, 2) / faces ** (2 + len(grid.lines))
        rows, coloured = np.ogrid[: len(grid.lines), :faces]
        self._made = [
            (rows[..., None] * len(numbers) + low + high) * len(numbers)
            + (coloured[..., None] + white)
            for white in (low, high)
        ]

    def run(self, down_to: int = 0) -> Iterator[int]:
        """Solve the sheets of this rank or more, and yield how many positions are done so far."""
        first, second = self._in_pair
        ranks, locked = np.array(self.forms.ranks, np.int16), self.forms.locked
        pair_ranks = ranks[first] + ranks[second]
        pair_locks = (first == locked).astype(np.int8) + (second == locked)
        upper, lower = np.tril_indices(self.forms.pairs)
        rank = pair_ranks[upper] + pair_ranks[lower]
        going = pair_locks[upper] + pair_locks[lower] < self.forms.table.locks_to_end
        done = int(np.count_nonzero(~going))
        for level in range(int(rank.max()), down_to - 1, -1):
            sheets = np.flatnonzero(going & (rank == level))
            for start in range(0, len(sheets), _CHUNK):
                chunk = sheets[start : start + _CHUNK]
                up, down = upper[chunk], lower[chunk]
                values = self._turn([first[up], second[up], first[down], second[down]])
                self._table[up, down] = self._table[down, up] = values
                done += len(chunk)
                yield done * self._most

    def values(self) -> bytes:
        """The table in the order of ``Forms.locate``."""
        return self._table[np.tril_indices(self.forms.pairs)].astype("<f4", copy=False).tobytes()

    def _turn(self, rows: list[_Indices]) -> _Points:
        """The points to come at the start of a turn, by sheet and penalties."""
        count = len(rows[0])
        crossing = np.ascontiguousarray(np.moveaxis(self._crossing(rows), -1, 0))
        values = np.zeros((self._most + 1, count), np.float32)
        for penalties in reversed(range(self._most)):
            best = crossing[penalties].reshape(-1, count)
            by_face = np.maximum(*[best.take(made, axis=0) for made in self._made])
            np.maximum(by_face, values[penalties + 1] - self.forms.table.penalty, out=by_face)
            values[penalties] = (self._chances[:, None] * _sum_of_maxima(by_face)).sum(axis=0)
        return values[:-1].T

    def _crossing(self, rows: list[_Indices]) -> _Points:
        """The best of a turn with a cross, by a coloured die's row, the white sum and its number.

        The turn may cross the white sum in any row, or that number in that row, or both.
        """
        every = range(len(rows))
        after = [self._after[row].take(rows[row], axis=1) for row in every]
        gain = [self._gain[row].take(rows[row], axis=1) for row in every]
        alone = [self._worth(_with(rows, row, after[row]), gain[row]) for row in every]
        best = np.maximum(np.max(alone, axis=0)[None, :, None], np.array(alone)[:, None])
        locked = self.forms.locked
        for white in every:
            between = _with(rows, white, after[white][:, None])
            locks = sum(row == locked for row in between)
            # A lock that ends the game leaves no colour step.
            ends = locks >= self.forms.table.locks_to_end
            first = np.where(ends, _NEVER, gain[white][:, None])
            for row in every:
                if row == white:
                    form, second = (
                        each[row].take(after[row], axis=1).swapaxes(0, 1)
                        for each in (self._after, self._gain)
                    )
                else:
                    form, second = after[row], gain[row]
                both = self._worth(_with(between, row, form), first + second)
                np.maximum(best[row], both, out=best[row])
        result: _Points = best
        return result

    def _worth(self, rows: Sequence[_Indices], gain: _Points) -> _Points:
        """``gain`` and the points to come from these sheets, with an axis for the penalties."""
        a, b, c, d = rows
        sheets = self._pair[a, b] * self.forms.pairs + self._pair[c, d]
        worth: _Points = self._table.reshape(-1, self._most).take(sheets, axis=0)
        for penalties in range(self._most):  # NumPy broadcasts slowly over a short last axis
            worth[..., penalties] += gain
        return worth


def _with(rows: Sequence[_Indices], row: int, form: _Indices) -> list[_Indices]:
    return [*rows[:row], form, *rows[row + 1 :]]


def _sum_of_maxima(by_face: _Points) -> _Points:
    """Over all rolls of independent dice, the sum of the best of their values.

    The first two axes are the die and its face. A face is the best in as many rolls as the product,
    over the other dice, of the faces that it beats; a tie goes to the earlier die.
    """
    dice, faces = by_face.shape[:2]
    rolls = np.ones(by_face.shape, np.min_scalar_type(faces ** (dice - 1)))
    for a, b in itertools.combinations(range(dice), 2):
        beats = (by_face[a][:, None] >= by_face[b]).view(np.uint8)
        rolls[a] *= beats.sum(axis=1, dtype=np.uint8)
        rolls[b] *= faces - beats.sum(axis=0, dtype=np.uint8)
    total: _Points = (by_face * rolls).sum(axis=(0, 1))
    return total
