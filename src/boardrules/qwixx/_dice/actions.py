"""The actions of the dice turn: those of a sheet, and the characters' choices about the dice."""

import re
from collections.abc import Iterable
from typing import Final, TypeAlias

import attrs

from boardrules.core.values import BaseAction
from boardrules.kit.notation import tidy
from boardrules.qwixx._sheet.actions import DIE_COLOURS, Cross, Die, Pass, die_of, parse


@attrs.frozen
class Keep(BaseAction):
    """Leave the dice as they fell: ``keep``."""

    def __str__(self) -> str:
        return "keep"


@attrs.frozen
class Reroll(BaseAction):
    """Roll these dice again: ``reroll w1 r2``."""

    dice: tuple[Die, ...]

    def __str__(self) -> str:
        return " ".join(("reroll", *map(str, self.dice)))


@attrs.frozen
class Flip(BaseAction):
    """Turn this die from 3 to 4, or from 4 to 3: ``flip r3``."""

    die: Die

    def __str__(self) -> str:
        return f"flip {self.die}"


PowerAction: TypeAlias = Cross | Pass | Keep | Reroll | Flip

KEEP: Final = Keep()


def parse_with_powers(text: str) -> PowerAction:
    """A cross, a pass, or a choice about the dice."""
    line = tidy(text)
    if line == "keep":
        return KEEP
    if re.fullmatch(r"flip [wrygb][0-9]+", line):
        return Flip(_dice(line.split()[1:])[0])
    if re.fullmatch(r"reroll( [wrygb][0-9]+)+", line):
        return Reroll(_dice(line.split()[1:]))
    return parse(text, "write a move like 'red 5', 'pass', 'keep', 'reroll w1 r2' or 'flip r3'")


def _dice(words: Iterable[str]) -> tuple[Die, ...]:
    dice = (die_of(word[0], int(word[1:])) for word in words)
    return tuple(sorted(dice, key=lambda die: (DIE_COLOURS.index(die.colour), die.face)))
