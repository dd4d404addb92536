"""The six dice: which are in play, what they make, and how a character changes them."""

import functools
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement
from operator import itemgetter
from typing import Final

from boardrules.core.dice import Dice, Roll, make_roll, roll_of
from boardrules.core.errors import Violation
from boardrules.core.values import without
from boardrules.qwixx.actions import (
    DIE_LETTERS,
    KEEP,
    Cross,
    Die,
    Flip,
    PowerAction,
    Reroll,
    die_of,
)
from boardrules.qwixx.grid import Line
from boardrules.qwixx.reasons import Reason

ALL_DICE: Final = Dice(("w", "w", "r", "y", "g", "b"))
NO_ROLL: Final = Roll((), ())
FLIPPED: Final = {3: 4, 4: 3}

_die: Final = functools.cache(die_of)  # 30 dice


def dice_left(locked: Iterable[Line]) -> Dice:
    """The dice in play: a locked row has lost the die of its padlock's colour."""
    gone = tuple([line.padlock[0] for line in locked if line.padlock])
    return dice_besides(ALL_DICE.names, gone)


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


def white_sum(roll: Roll) -> int:
    """The number that the two white dice make."""
    return roll.faces[0] + roll.faces[1]


def why_not_white_sum(cell: Cross, roll: Roll) -> Violation | None:
    """Why the white dice do not make this cell's number."""
    total = white_sum(roll)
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
    whites = _white_choices(roll.faces[0], roll.faces[1])
    found: list[PowerAction] = []
    for with_whites in _coloured_choices(roll.names[2:], roll.faces[2:]):
        found += whites(with_whites)
    found[0] = KEEP  # in place of rolling no dice again
    return tuple(found)


# A turn offers up to 63 rerolls, so each is built once and then looked up: by its coloured dice,
# and then by the index of its white faces here.
_WHITES: Final = tuple(
    faces for count in range(3) for faces in combinations_with_replacement(range(1, 7), count)
)


@functools.cache
def _white_choices(low: int, high: int) -> Callable[[tuple[Reroll, ...]], tuple[Reroll, ...]]:
    return itemgetter(*map(_WHITES.index, dict.fromkeys([(), (low,), (high,), (low, high)])))


@functools.cache  # 1,296 rolls of four dice, and fewer of three
def _coloured_choices(
    names: tuple[str, ...], faces: tuple[int, ...]
) -> tuple[tuple[Reroll, ...], ...]:
    choices: list[tuple[Die, ...]] = [()]
    for die in map(_die, names, faces):
        choices += [(*choice, die) for choice in choices]
    return tuple(map(_with_whites, choices))


@functools.cache  # 2,401 choices
def _with_whites(coloured: tuple[Die, ...]) -> tuple[Reroll, ...]:
    return tuple([Reroll((*[_die("w", face) for face in faces], *coloured)) for faces in _WHITES])


def flips(roll: Roll) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every die that can be flipped."""
    found: list[PowerAction] = [KEEP]
    for index, face in enumerate(roll.faces):
        if face in FLIPPED and (flip := _flip(roll.names[index], face)) is not found[-1]:
            found.append(flip)
    return tuple(found)


@functools.cache  # ten dice can be flipped
def _flip(name: str, face: int) -> Flip:
    return Flip(_die(name, face))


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


def flipped(roll: Roll, die: Die) -> Roll:
    """The dice on the table once this one is turned over."""
    faces = [*roll.faces]
    faces[faces.index(die.face, roll.names.index(die.colour[0]))] = FLIPPED[die.face]
    faces[:2] = sorted(faces[:2])
    return make_roll(roll.names, tuple(faces))


def kept(roll: Roll, picked_up: tuple[Die, ...]) -> Roll:
    """The dice that stay on the table."""
    names, faces = [*roll.names], [*roll.faces]
    for die in picked_up:
        index = faces.index(die.face, names.index(die.colour[0]))
        del names[index], faces[index]
    return make_roll(tuple(names), tuple(faces))


def joined(in_play: Dice, old: Roll, new: Roll) -> Roll:
    """The dice on the table once ``new`` have fallen beside the others."""
    names, faces = old.names + new.names, old.faces + new.faces
    dice = sorted([(DIE_LETTERS.index(name), faces[index]) for index, name in enumerate(names)])
    return make_roll(in_play.names, tuple([face for _, face in dice]))


@functools.cache  # 48 choices of the six dice, and 24 of each five
def dice_besides(names: tuple[str, ...], others: tuple[str, ...]) -> Dice:
    """The event of rolling these dice, without the others."""
    return Dice(without(names, others))
