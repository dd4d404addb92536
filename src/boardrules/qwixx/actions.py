"""The actions of the games played with dice, and their notation."""

import re
from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, cast

import attrs

from boardrules.core.notation import tidy, unreadable
from boardrules.core.values import BaseAction

Colour: TypeAlias = Literal["red", "yellow", "green", "blue"]
CellColour: TypeAlias = Literal["red", "yellow", "green", "blue", "red-yellow", "green-blue"]
DieColour: TypeAlias = Literal["white", "red", "yellow", "green", "blue"]

COLOURS: Final[tuple[Colour, ...]] = ("red", "yellow", "green", "blue")
BONUS_COLOURS: Final[tuple[CellColour, ...]] = ("red-yellow", "green-blue")
DIE_COLOURS: Final[tuple[DieColour, ...]] = ("white", *COLOURS)
DIE_LETTERS: Final = "wrygb"

_CELL = re.compile(f"({'|'.join((*COLOURS, *BONUS_COLOURS))}) ([0-9]+)")


@attrs.frozen
class Die:
    """A die and the face that it shows, written like ``r3``."""

    colour: DieColour
    face: int

    def __str__(self) -> str:
        return f"{self.colour[0]}{self.face}"


@attrs.frozen
class Cross(BaseAction):
    """Cross the cell with this colour and number: ``red 5``."""

    colour: CellColour
    number: int

    def __str__(self) -> str:
        return f"{self.colour} {self.number}"


@attrs.frozen
class Pass(BaseAction):
    """Cross nothing in this step: ``pass``."""

    def __str__(self) -> str:
        return "pass"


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


Action: TypeAlias = Cross | Pass
PowerAction: TypeAlias = Cross | Pass | Keep | Reroll | Flip

PASS: Final = Pass()
KEEP: Final = Keep()


def die_of(letter: str, face: int) -> Die:
    """The die that a roll names by this letter."""
    return Die(DIE_COLOURS[DIE_LETTERS.index(letter)], face)


def read_cell(text: object) -> Cross | None:
    """The cell that ``text`` names, or ``None``. It may not be on every sheet."""
    found = isinstance(text, str) and len(text) < 50 and _CELL.fullmatch(tidy(text))
    return Cross(cast(CellColour, found[1]), int(found[2])) if found else None


def parse(text: str, hint: str = "write a cell, like 'red 5', or 'pass'") -> Action:
    """A cross or a pass."""
    line = tidy(text)
    action = PASS if line == "pass" else read_cell(line)
    if action is None:
        raise unreadable(text, hint)
    return action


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
