"""Crossing in one row. Every version of Qwixx plays by this.

Cells count from the left, from 0. A set of cells is an int with a bit for each.
"""

from typing import NamedTuple

from boardrules.qwixx._sheet.reasons import PowerReason, Reason


class Lock(NamedTuple):
    """A row is locked by any cell from ``first`` on, after so many other ``crosses``."""

    first: int
    crosses: int


def why_not_cross(cell: int, rightmost: int, crosses: int, lock: Lock | None) -> Reason | None:
    """Why a seat may not cross an empty cell of a row that no other seat has locked.

    ``rightmost`` is the seat's last cross in the row, or -1.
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
    cell: int, crossed: int, crosses: int, lock: Lock | None, fills_gaps: bool
) -> Reason | PowerReason | None:
    """The same for any cell, where ``crossed`` has the seat's cells in the row."""
    if crossed >> cell & 1:
        return Reason.ALREADY_CROSSED
    reason = why_not_cross(cell, crossed.bit_length() - 1, crosses, lock)
    if reason is Reason.CELL_PASSED and fills_gaps and lock is not None:
        if crossed.bit_length() > lock.first:
            return Reason.ROW_LOCKED
        return None if _is_gap(cell, crossed) else PowerReason.NOT_A_GAP
    return reason


def _is_gap(cell: int, crossed: int) -> bool:
    """Whether both direct neighbours of a cell are crossed."""
    return cell > 0 and crossed >> (cell - 1) & 0b101 == 0b101
