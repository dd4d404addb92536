"""The six dice: which are in play, what they make, and how a character changes them."""

import functools
from collections.abc import Iterable
from operator import getitem
from typing import Final

from boardrules.core.dice import Dice, Roll, roll_of
from boardrules.core.errors import Violation
from boardrules.core.values import fast_constructor, without
from boardrules.qwixx.actions import KEEP, Cross, Die, Flip, PowerAction, Reroll, die_of
from boardrules.qwixx.grid import Grid, Line
from boardrules.qwixx.reasons import Reason

ALL_DICE: Final = Dice(("w", "w", "r", "y", "g", "b"))
NO_ROLL: Final = Roll((), ())
FLIPPED: Final = {3: 4, 4: 3}

_make_reroll: Final = fast_constructor(Reroll)
_die: Final = functools.cache(die_of)  # 30 dice


def dice_left(locked: Iterable[Line]) -> Dice:
    """The dice in play: a locked row has lost the die of its padlock's colour."""
    return Dice(without(ALL_DICE.names, [line.padlock[0] for line in locked if line.padlock]))


def is_locked(line: Line, dice: Dice) -> bool:
    """Whether this row is shut for every seat."""
    return line.padlock is not None and line.padlock[0] not in dice.names


def dice_of(roll: Roll) -> tuple[Die, ...]:
    """A roll as dice."""
    return tuple(map(_die, roll.names, roll.faces))


def as_roll(dice: Iterable[Die]) -> Roll:
    """Dice as a roll."""
    return roll_of(ALL_DICE.names, [(die.colour[0], die.face) for die in dice])


def still_in_play(roll: Roll, dice: Dice) -> Roll:
    """``roll`` without the dice that a lock has just removed."""
    return as_roll(die for die in dice_of(roll) if die.colour[0] in dice.names)


def white_cells(grid: Grid, roll: Roll) -> int:
    """The ordinary cells that the two white dice make."""
    return grid.numbered[roll.faces[0] + roll.faces[1]]


def colour_cells(grid: Grid, roll: Roll) -> int:
    """The ordinary cells that one white die and a coloured die make."""
    faces = roll.faces
    return sum(map(getitem, grid.reach(roll.names, faces[0], faces[1]), faces))


def why_not_white_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why the white dice do not make this cell's number."""
    total = roll.faces[0] + roll.faces[1]
    return None if cell.number == total else Reason.NOT_WHITE_SUM(cell=str(cell), sum=total)


def why_not_colour_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why no white die makes this ordinary cell's number with the die of its colour."""
    if cell.colour[0] not in roll.names:
        return Reason.DIE_REMOVED(colour=cell.colour, cell=str(cell))
    face = roll.faces[roll.names.index(cell.colour[0])]
    sums = sorted({roll.faces[0] + face, roll.faces[1] + face})
    if cell.number in sums:
        return None
    return Reason.NOT_COLOUR_SUM(colour=cell.colour, sums=sums, number=cell.number)


def rerolls(roll: Roll) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every choice of dice to roll again."""
    low, high, *coloured = dice_of(roll)
    choices = [(), (low,), (low, high)] if low is high else [(), (low,), (high,), (low, high)]
    for die in coloured:
        choices += [(*choice, die) for choice in choices]
    return (KEEP, *map(_make_reroll, choices[1:]))


def flips(roll: Roll) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every die that can be flipped."""
    return (KEEP, *[Flip(die) for die in dict.fromkeys(dice_of(roll)) if die.face in FLIPPED])


def why_not_change(action: Reroll | Flip, roll: Roll) -> Violation | None:
    """Why these dice cannot be rolled again, or this die cannot be flipped."""
    on_table = dice_of(roll)
    chosen = action.dice if isinstance(action, Reroll) else (action.die,)
    for die in chosen:
        if chosen.count(die) > on_table.count(die):
            return Reason.NO_SUCH_DIE(die=str(die), dice=[str(shown) for shown in on_table])
    if isinstance(action, Flip) and action.die.face not in FLIPPED:
        return Reason.CANNOT_FLIP(die=str(action.die))
    return None


def changed(action: Reroll | Flip, roll: Roll) -> Roll:
    """The dice that stay on the table."""
    if isinstance(action, Reroll):
        return as_roll(without(dice_of(roll), action.dice))
    flipped = Die(action.die.colour, FLIPPED[action.die.face])
    return as_roll((*without(dice_of(roll), [action.die]), flipped))
