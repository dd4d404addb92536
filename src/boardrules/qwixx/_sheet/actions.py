"""Crossing and passing, dice, and their notation."""

import re
from typing import Final, Literal, TypeAlias, cast

import attrs

from boardrules.core.values import BaseAction
from boardrules.kit.notation import tidy, unreadable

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


Action: TypeAlias = Cross | Pass

PASS: Final = Pass()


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
