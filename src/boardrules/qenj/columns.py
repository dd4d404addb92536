"""Columns, each a string of ``r``, ``g`` and ``b`` from south to north, and moves between them."""

import functools
from typing import Final, TypeAlias

from boardrules.core.errors import Violation
from boardrules.qenj.actions import SIDES, Lift
from boardrules.qenj.reasons import Reason

Columns: TypeAlias = tuple[str, ...]

COLUMNS: Final = 9
COLOURS: Final = {"r": "red", "g": "green", "b": "blue"}
MOST_OF_A_COLOUR: Final = 2
MOST_LIFTED: Final = 3
FULL: Final = MOST_OF_A_COLOUR * len(COLOURS)
# With one more of each colour in a tally, three of a colour show as the bit for four.
_ONE_OF_EACH: Final = 0o111
_FOUR_OF_ANY: Final = 0o444

# For each column and number of pieces, the moves to either end.
_LIFTS: Final = tuple(
    tuple(
        tuple(Lift(pieces, column + 1, end) for end in SIDES) for pieces in range(MOST_LIFTED + 1)
    )
    for column in range(COLUMNS)
)


def crowded(column: str) -> str | None:
    """The colour of which this column has three, if there is one."""
    for letter, colour in COLOURS.items():
        if column.count(letter) > MOST_OF_A_COLOUR:
            return colour
    return None


def split(column: str, pieces: int, from_south: bool) -> tuple[str, str]:
    """The pieces nearest the mover, and those that stay."""
    if from_south:
        return column[:pieces], column[pieces:]
    return column[-pieces:], column[:-pieces]


def in_play(columns: Columns) -> list[int]:
    """The indexes of the columns that are not empty."""
    return [index for index, column in enumerate(columns) if column]


def target(columns: Columns, lift: Lift, direction: int) -> int:
    """The index of the column that the pieces go to: one column on for each."""
    counted = in_play(columns)
    return counted[(counted.index(lift.column - 1) + direction * lift.pieces) % len(counted)]


def why_not_lift(
    columns: Columns, lift: Lift, from_south: bool, direction: int
) -> Violation | None:
    """Why the mover may not make this move."""
    if not 1 <= lift.column <= COLUMNS:
        return Reason.NO_SUCH_COLUMN(column=lift.column)
    if not 1 <= lift.pieces <= MOST_LIFTED:
        return Reason.WRONG_PIECE_COUNT(pieces=lift.pieces)
    column, counted = columns[lift.column - 1], in_play(columns)
    if not column:
        return Reason.EMPTY_COLUMN(column=lift.column, columns=[index + 1 for index in counted])
    if lift.pieces > len(column):
        return Reason.TOO_FEW_PIECES(column=lift.column, height=len(column))
    if lift.pieces >= len(counted):
        return Reason.COMES_ROUND(pieces=lift.pieces, column=lift.column)
    goal = target(columns, lift, direction)
    if colour := crowded(columns[goal] + split(column, lift.pieces, from_south)[0]):
        return Reason.THREE_OF_A_COLOUR(column=goal + 1, colour=colour)
    return None


def lifts(columns: Columns, from_south: bool, direction: int) -> list[Lift]:
    """Every move that ``why_not_lift`` allows."""
    counted = in_play(columns)
    size = len(counted)
    held = [_tally(columns[index]) + _ONE_OF_EACH for index in counted]
    found: list[Lift] = []
    for order, index in enumerate(counted):
        for pieces, lifted in _liftable[from_south](columns[index]):
            if (
                not held[(order + direction * pieces) % size] + lifted & _FOUR_OF_ANY
                and pieces < size
            ):
                found += _LIFTS[index][pieces]
    return found


def after_lift(columns: Columns, lift: Lift, from_south: bool, direction: int) -> Columns:
    """The columns after a legal move."""
    changed, goal = [*columns], target(columns, lift, direction)
    lifted, changed[lift.column - 1] = split(columns[lift.column - 1], lift.pieces, from_south)
    changed[goal] = lifted + columns[goal] if lift.end == "south" else columns[goal] + lifted
    return tuple(changed)


def full_column(columns: Columns) -> int | None:
    """The index of the column of six, if there is one."""
    heights = [*map(len, columns)]
    return heights.index(FULL) if FULL in heights else None


@functools.cache  # 271 columns are possible
def _tally(column: str) -> int:
    """The number of pieces of each colour, as three octal digits."""
    return sum(column.count(letter) << 3 * index for index, letter in enumerate(COLOURS))


def _lifted_tallies(from_south: bool, column: str) -> tuple[tuple[int, int], ...]:
    counts = range(1, min(len(column), MOST_LIFTED) + 1)
    return tuple((pieces, _tally(split(column, pieces, from_south)[0])) for pieces in counts)


_liftable: Final = tuple(
    functools.cache(functools.partial(_lifted_tallies, from_south)) for from_south in (False, True)
)
