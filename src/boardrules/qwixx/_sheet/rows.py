"""Crossing in one row. Every version of Qwixx plays by this."""

import functools
from typing import NamedTuple

from boardrules.qwixx._sheet.reasons import PowerReason, Reason


class Lock(NamedTuple):
    """How a row is locked: by its cells from ``first`` on, after so many other ``crosses``."""

    first: int
    crosses: int


def why_not_cross(cell: int, rightmost: int, crosses: int, lock: Lock | None) -> Reason | None:
    """Why a seat may not cross an empty cell of a row that no other seat has locked.

    Cells count from the left, and ``rightmost`` is the seat's last cross, or -1.
    """
    if cell < rightmost:
        return Reason.CELL_PASSED
    if lock is not None and cell >= lock.first:
        if rightmost >= lock.first:
            return Reason.ROW_LOCKED
        if crosses < lock.crosses:
            return Reason.TOO_FEW_CROSSES
    return None


def why_not_open(
    cell: int, crossed: int, lock: Lock | None, fills_gaps: bool
) -> Reason | PowerReason | None:
    """The same for any cell of a seat's own row, of which ``crossed`` has a bit per cell."""
    if crossed >> cell & 1:
        return Reason.ALREADY_CROSSED
    reason = why_not_cross(cell, crossed.bit_length() - 1, crossed.bit_count(), lock)
    if reason is Reason.CELL_PASSED and fills_gaps and lock is not None:
        return None if _is_gap(cell, crossed) else PowerReason.NOT_A_GAP
    return reason


@functools.lru_cache(maxsize=1 << 12)  # rows of one size have the same forms
def open_among(size: int, crossed: int, lock: Lock | None, fills_gaps: bool) -> int:
    """The cells that ``why_not_open`` allows, with a bit for each."""
    cells = range(size)
    return sum([1 << n for n in cells if why_not_open(n, crossed, lock, fills_gaps) is None])


def _is_gap(cell: int, crossed: int) -> bool:
    """Whether both direct neighbours of a cell are crossed."""
    return cell > 0 and crossed >> (cell - 1) & 0b101 == 0b101
