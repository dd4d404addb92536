"""How a character changes the dice."""

import functools
from collections.abc import Callable
from itertools import combinations_with_replacement
from operator import itemgetter
from typing import Final, TypeAlias

from boardrules.core.errors import Violation
from boardrules.kit.dice import Dice, Roll, make_roll
from boardrules.qwixx._dice.actions import KEEP, Flip, PowerAction, Reroll, make_reroll
from boardrules.qwixx._sheet.actions import DIE_LETTERS, Die
from boardrules.qwixx._sheet.dice import dice_of, known_die
from boardrules.qwixx._sheet.reasons import PowerReason

FLIPPED: Final = {3: 4, 4: 3}

_Rerolls: TypeAlias = tuple[Reroll, ...]


def rerolls(roll: Roll, sides: int) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every choice of dice to roll again."""
    whites = _white_choices(roll.faces[0], roll.faces[1], sides)
    found: list[PowerAction] = []
    for with_whites in _coloured_choices(roll.names[2:], roll.faces[2:], sides):
        found += whites(with_whites)
    found[0] = KEEP  # in place of rolling no dice again
    return tuple(found)


# A turn offers up to 63 rerolls, so each is built once and then looked up: by its coloured dice,
# and then by the index of its white faces here.
def _whites(sides: int) -> list[tuple[int, ...]]:
    faces = range(1, sides + 1)
    return [choice for count in range(3) for choice in combinations_with_replacement(faces, count)]


@functools.cache
def _white_choices(low: int, high: int, sides: int) -> Callable[[_Rerolls], _Rerolls]:
    choices = dict.fromkeys([(), (low,), (high,), (low, high)])
    return itemgetter(*map(_whites(sides).index, choices))


@functools.cache  # 1,296 rolls of four six-sided dice, and fewer of three
def _coloured_choices(
    names: tuple[str, ...], faces: tuple[int, ...], sides: int
) -> tuple[_Rerolls, ...]:
    choices: list[tuple[Die, ...]] = [()]
    for die in map(known_die, names, faces):
        choices += [(*choice, die) for choice in choices]
    return tuple([_with_whites(choice, sides) for choice in choices])


@functools.cache  # 2,401 choices of such dice
def _with_whites(coloured: tuple[Die, ...], sides: int) -> _Rerolls:
    return tuple(
        [make_reroll((*[known_die("w", f) for f in w], *coloured)) for w in _whites(sides)]
    )


def flips(roll: Roll) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every die that can be flipped."""
    found: list[PowerAction] = [KEEP]
    for index, face in enumerate(roll.faces):
        if face in FLIPPED and (flip := _flip(roll.names[index], face)) is not found[-1]:
            found.append(flip)
    return tuple(found)


@functools.cache  # ten dice can be flipped
def _flip(name: str, face: int) -> Flip:
    return Flip(known_die(name, face))


def why_not_change(action: Reroll | Flip, roll: Roll) -> Violation | None:
    """Why these dice cannot be rolled again, or this die cannot be flipped."""
    left = [*zip(roll.names, roll.faces, strict=True)]
    for die in action.dice if isinstance(action, Reroll) else (action.die,):
        try:
            left.remove((die.colour[0], die.face))
        except ValueError:
            return PowerReason.NO_SUCH_DIE(die=str(die), dice=[*map(str, dice_of(roll))])
    if isinstance(action, Flip) and action.die.face not in FLIPPED:
        return PowerReason.CANNOT_FLIP(die=str(action.die))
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
