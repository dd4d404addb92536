"""Crossing and scoring in one row. Every version of Qwixx plays by these."""

from typing import Final

from boardrules.qwixx.reasons import Reason

CROSSES_TO_LOCK: Final = 5
LOCKS_TO_END: Final = 2
PENALTIES_TO_END: Final = 4
PENALTY_POINTS: Final = 5


def why_not_cross(cell: int, rightmost: int, crosses: int, last_cell: int | None) -> Reason | None:
    """Why a seat may not cross an empty cell of a row that is not locked.

    Cells count from the left. ``rightmost`` is the seat's last cross, or -1, and ``last_cell``
    is the one that locks the row; a bonus row has none.
    """
    if cell < rightmost:
        return Reason.CELL_PASSED
    if cell == last_cell and crosses < CROSSES_TO_LOCK:
        return Reason.TOO_FEW_CROSSES
    return None


def is_gap(cell: int, crossed: int) -> bool:
    """Whether both direct neighbours of a cell are crossed; ``crossed`` has a bit per cell."""
    return cell > 0 and crossed >> (cell - 1) & 0b101 == 0b101


def points(crosses: int, max_crosses: int | None) -> int:
    """The score of a row with this many crosses, its padlock included."""
    counted = crosses if max_crosses is None else min(crosses, max_crosses)
    return counted * (counted + 1) // 2
