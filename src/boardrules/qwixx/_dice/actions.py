"""The actions of the dice turn: those of a sheet, and the characters' choices about the dice."""

import functools
from typing import Final, TypeAlias, cast

import attrs

from boardrules.core.values import CanonicalAction
from boardrules.kit.frozen import fast_constructor
from boardrules.kit.notation import numbered, several, tidy
from boardrules.qwixx._sheet.actions import (
    DIE_COLOURS,
    Bonus,
    Cross,
    Die,
    DieColour,
    Pass,
    read_bonus,
)
from boardrules.qwixx._sheet.actions import parse as parse_cross


def _in_order(dice: tuple[Die, ...]) -> tuple[Die, ...]:
    return several(dice, key=lambda die: (DIE_COLOURS.index(die.colour), die.face))


@attrs.frozen
class Keep(CanonicalAction):
    """Leave the dice as they fell: ``keep``."""

    def __str__(self) -> str:
        return "keep"


@attrs.frozen
class Reroll(CanonicalAction):
    """Roll these dice again: ``reroll w1 r2``."""

    dice: tuple[Die, ...] = attrs.field(converter=_in_order)

    def __str__(self) -> str:
        return " ".join(("reroll", *map(str, self.dice)))


@attrs.frozen
class Flip(CanonicalAction):
    """Turn this die from 3 to 4, or from 4 to 3: ``flip r3``."""

    die: Die

    def __str__(self) -> str:
        return f"flip {self.die}"


PowerAction: TypeAlias = Cross | Pass | Keep | Reroll | Flip

AnyAction: TypeAlias = PowerAction | Bonus

KEEP: Final = Keep()

make_reroll: Final = fast_constructor(Reroll)


@functools.lru_cache(maxsize=1 << 12)  # a server reads the same moves at every load
def parse(text: str, with_powers: bool, with_bonus: bool) -> AnyAction:
    """A cross or a pass; or in a game that has them, a choice about the dice or of a row."""
    action = (with_powers and _read_power(text)) or (with_bonus and read_bonus(text))
    if action:
        return action
    if with_powers:
        return parse_cross(
            text, "write a move like 'red 5', 'pass', 'keep', 'reroll w1 r2' or 'flip r3'"
        )
    return parse_cross(text, "write a move like 'red 5', 'pass' or 'bonus red'")


def _read_power(text: str) -> Keep | Reroll | Flip | None:
    verb, _, rest = tidy(text).partition(" ")
    dice = tuple(Die(cast(DieColour, name), face) for name, face in numbered(rest))
    if verb == "keep" and not rest:
        return KEEP
    if dice and all(die.colour in DIE_COLOURS for die in dice):
        if verb == "flip" and len(dice) == 1:
            return Flip(dice[0])
        if verb == "reroll":
            return Reroll(dice)
    return None
