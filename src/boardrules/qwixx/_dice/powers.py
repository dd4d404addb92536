"""How a character changes the dice."""

from typing import Final

from boardrules.core.errors import Violation
from boardrules.kit.dice import Dice, Roll, make_roll
from boardrules.qwixx._dice.actions import KEEP, Flip, PowerAction, Reroll, make_reroll
from boardrules.qwixx._sheet.actions import DIE_LETTERS, Die
from boardrules.qwixx._sheet.dice import dice_of
from boardrules.qwixx._sheet.reasons import PowerReason

FLIPPED: Final = {3: 4, 4: 3}


def rerolls(roll: Roll) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every choice of dice to roll again."""
    low, high, *coloured = dice_of(roll)
    whites = dict.fromkeys([(), (low,), (high,), (low, high)])
    others: list[tuple[Die, ...]] = [()]
    for die in coloured:
        others += [(*choice, die) for choice in others]
    choices = [white + other for other in others for white in whites]
    return (KEEP, *map(make_reroll, choices[1:]))


def flips(roll: Roll) -> tuple[PowerAction, ...]:
    """Keeping the dice, and every die that can be flipped."""
    return (KEEP, *dict.fromkeys([Flip(die) for die in dice_of(roll) if die.face in FLIPPED]))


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
