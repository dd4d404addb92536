"""The six dice: which are in play, and what they make."""

import functools
from collections.abc import Sequence
from operator import getitem
from typing import Final

from boardrules.core.errors import Violation
from boardrules.kit.dice import Dice, Roll, make_roll
from boardrules.kit.frozen import without
from boardrules.qwixx._sheet.actions import Cross, Die, die_of
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.layout import MOST_FACES
from boardrules.qwixx._sheet.reasons import DiceReason

NAMES: Final = ("w", "w", "r", "y", "g", "b")
NO_ROLL: Final = Roll((), ())


def dice_left(grid: Grid, crossed: int) -> Dice:
    """The dice in play. A row that one of these cells locks has lost the die of its colour."""
    gone = tuple([line.padlock[0] for line in grid.locked_by(crossed) if line.padlock])
    return dice_besides(NAMES, gone, grid.sheet.faces)


def is_locked(line: Line, dice: Dice) -> bool:
    """Whether this row is shut for every seat."""
    return line.padlock is not None and line.padlock[0] not in dice.names


def dice_of(roll: Roll) -> tuple[Die, ...]:
    """A roll as dice."""
    return tuple(map(getitem, _dice_by_face(roll.names), roll.faces))


@functools.cache  # there are 48 choices of the six dice
def _dice_by_face(names: tuple[str, ...]) -> list[list[Die]]:
    return [[die_of(name, face) for face in range(MOST_FACES + 1)] for name in names]


def as_roll(dice: Sequence[Die]) -> Roll:
    """The dice of a view as a roll."""
    return make_roll(tuple([die.colour[0] for die in dice]), tuple([die.face for die in dice]))


def still_in_play(roll: Roll, dice: Dice) -> Roll:
    """``roll`` without the dice that a lock has just removed."""
    pairs = zip(roll.names, roll.faces, strict=True)
    return make_roll(dice.names, tuple([face for name, face in pairs if name in dice.names]))


def white_sum(roll: Roll) -> int:
    """The number that the two white dice make."""
    return roll.faces[0] + roll.faces[1]


def why_not_white_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why the white dice do not make this cell's number."""
    total = white_sum(roll)
    return None if cell.number == total else DiceReason.NOT_WHITE_SUM(cell=str(cell), sum=total)


def why_not_colour_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why no white die makes this ordinary cell's number with the die of its colour."""
    if cell.colour[0] not in roll.names:
        return DiceReason.DIE_REMOVED(colour=cell.colour, cell=str(cell))
    face = roll.faces[roll.names.index(cell.colour[0])]
    if cell.number - face in roll.faces[:2]:
        return None
    sums = sorted({roll.faces[0] + face, roll.faces[1] + face})
    return DiceReason.NOT_COLOUR_SUM(colour=cell.colour, sums=sums, number=cell.number)


@functools.lru_cache(maxsize=1 << 11)  # about 200 for each number of faces
def dice_besides(names: tuple[str, ...], others: tuple[str, ...], faces: int) -> Dice:
    """The chance event of rolling the dice in ``names`` that are not among the ``others``."""
    return Dice(without(names, others), faces)
