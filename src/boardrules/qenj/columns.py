"""Columns, each a string of ``r``, ``g`` and ``b`` from south to north, and moves between them."""

from itertools import compress
from typing import Final, TypeAlias

from boardrules.qenj.actions import Lift

Columns: TypeAlias = tuple[str, ...]

COLUMNS: Final = 9
COLOURS: Final = {"r": "red", "g": "green", "b": "blue"}
MOST_OF_A_COLOUR: Final = 2
MOST_LIFTED: Final = 3
FULL: Final = MOST_OF_A_COLOUR * len(COLOURS)
_INDEXES: Final = range(COLUMNS)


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
    return [*compress(_INDEXES, columns)]


def target(columns: Columns, lift: Lift, direction: int) -> int:
    """The index of the column that the pieces go to: one column on for each."""
    counted = in_play(columns)
    return counted[(counted.index(lift.column - 1) + direction * lift.pieces) % len(counted)]


def after_lift(columns: Columns, lift: Lift, from_south: bool, direction: int) -> Columns:
    """The columns after a legal move."""
    changed, goal = [*columns], target(columns, lift, direction)
    lifted, changed[lift.column - 1] = split(columns[lift.column - 1], lift.pieces, from_south)
    changed[goal] = lifted + columns[goal] if lift.end == "south" else columns[goal] + lifted
    return tuple(changed)


def full_column(columns: Columns) -> int | None:
    """The index of the column of six, if there is one."""
    for column in columns:
        if len(column) == FULL:
            return columns.index(column)
    return None
