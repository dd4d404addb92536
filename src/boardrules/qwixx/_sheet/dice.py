"""The six dice: which are in play, and what they make."""

import functools
from collections.abc import Iterable
from operator import getitem
from typing import Final

from boardrules.core.errors import Violation
from boardrules.kit.dice import Dice, Roll, make_roll, roll_of
from boardrules.kit.frozen import without
from boardrules.qwixx._sheet.actions import Cross, Die, die_of
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.reasons import Reason

NAMES: Final = ("w", "w", "r", "y", "g", "b")
NO_ROLL: Final = Roll((), ())

known_die: Final = functools.cache(die_of)  # five colours, with a few faces each
_MOST_FACES: Final = 12
_WHITE, _RED, _YELLOW, _GREEN, _BLUE = (
    [known_die(name, face) for face in range(_MOST_FACES + 1)] for name in NAMES[1:]
)


def dice_left(grid: Grid, marks: int) -> Dice:
    """The dice in play: a row that ``marks`` lock has lost the die of its padlock's colour."""
    locked = grid.locked_by(marks) if marks & grid.locking else ()
    gone = tuple([line.padlock[0] for line in locked if line.padlock])
    return dice_besides(NAMES, gone, grid.layout.faces)


def is_locked(line: Line, dice: Dice) -> bool:
    """Whether this row is shut for every seat."""
    return line.padlock is not None and line.padlock[0] not in dice.names


def dice_of(roll: Roll) -> tuple[Die, ...]:
    """A roll as dice."""
    if roll.names != NAMES:
        return (*map(getitem, _tables_of(roll.names), roll.faces),)
    low, high, red, yellow, green, blue = roll.faces
    return _WHITE[low], _WHITE[high], _RED[red], _YELLOW[yellow], _GREEN[green], _BLUE[blue]


@functools.cache  # as many as `dice_besides` has
def _tables_of(names: tuple[str, ...]) -> list[list[Die]]:
    return [[_WHITE, _RED, _YELLOW, _GREEN, _BLUE][NAMES[1:].index(name)] for name in names]


def as_roll(dice: Iterable[Die]) -> Roll:
    """Dice as a roll."""
    return roll_of(NAMES, [(die.colour[0], die.face) for die in dice])


def still_in_play(roll: Roll, dice: Dice) -> Roll:
    """``roll`` without the dice that a lock has just removed."""
    pairs = zip(roll.names, roll.faces, strict=True)
    return make_roll(dice.names, tuple([face for name, face in pairs if name in dice.names]))


def white_sum(roll: Roll) -> int:
    """The number that the two white dice make."""
    return roll.faces[0] + roll.faces[1]


def why_not_white_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why the white dice do not make this cell's number."""
    total = roll.faces[0] + roll.faces[1]
    return None if cell.number == total else Reason.NOT_WHITE_SUM(cell=str(cell), sum=total)


def why_not_colour_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why no white die makes this ordinary cell's number with the die of its colour."""
    if cell.colour[0] not in roll.names:
        return Reason.DIE_REMOVED(colour=cell.colour, cell=str(cell))
    face = roll.faces[roll.names.index(cell.colour[0])]
    if cell.number - face in roll.faces[:2]:
        return None
    sums = sorted({roll.faces[0] + face, roll.faces[1] + face})
    return Reason.NOT_COLOUR_SUM(colour=cell.colour, sums=sums, number=cell.number)


@functools.cache  # for each kind of die, 48 choices of the six dice and 24 of each five
def dice_besides(names: tuple[str, ...], others: tuple[str, ...], faces: int) -> Dice:
    """The event of rolling these dice, without the others."""
    return Dice(without(names, others), faces)
