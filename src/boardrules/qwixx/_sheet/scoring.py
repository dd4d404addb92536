"""What a sheet scores, and when the game ends. All three turns go by this."""

from collections.abc import Iterable
from typing import Final

from boardrules.core.values import Result, leaders
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import Pad, penalised

PENALTIES_TO_END: Final = 4


def crosses_in(grid: Grid, line: Line, marks: int) -> int:
    """The crosses that score in a row: its own, its padlock, and the bonus cells beside it."""
    return (marks & grid.scoring[line]).bit_count() + bool(marks & line.locking)


def points(grid: Grid, crosses: int) -> int:
    """The score of a row with this many crosses, its padlock included."""
    cap = grid.layout.max_crosses
    counted = crosses if cap is None or crosses < cap else cap
    return counted * (counted + 1) // 2


def total(grid: Grid, crosses: Iterable[int], penalties: int) -> int:
    """The score of rows with these numbers of crosses, and so many penalties."""
    return sum([points(grid, count) for count in crosses]) - grid.penalty * penalties


def beside_the_rows(grid: Grid, pad: Pad) -> int:
    """What a pad's penalties and the sheet's own rule add to its score."""
    cost = grid.penalty * pad.penalties
    return -cost if grid.points is None else grid.points(grid, pad) - cost


def score(grid: Grid, pad: Pad) -> int:
    """The score of a seat's pad."""
    found = beside_the_rows(grid, pad)
    for line in grid.lines:
        found += points(grid, crosses_in(grid, line, pad.marks))
    return found


def penalty_cost(grid: Grid, pad: Pad) -> int:
    """What one more penalty takes off a pad's score."""
    return score(grid, pad) - score(grid, penalised(pad))


def ending(grid: Grid, marks: int, penalties: int) -> str | None:
    """Why the game is over, given the marks whose locks count together and a seat's penalties."""
    locks, needed = marks & grid.locking, grid.locks_to_end
    if locks.bit_count() >= needed and len(grid.locked_by(locks)) >= needed:
        return "two_locks"
    return "four_penalties" if penalties >= PENALTIES_TO_END else None


def result_of(reason: str, scores: tuple[int, ...]) -> Result:
    """The best score wins, and seats that tie for it all do."""
    return Result(leaders(scores), reason)
