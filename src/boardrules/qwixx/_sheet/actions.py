"""Crossing and passing, dice, and their notation."""

import functools
import re
from typing import Final, Literal, TypeAlias, cast

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.referee import unreadable
from boardrules.core.validation import shown
from boardrules.core.values import CanonicalAction
from boardrules.kit.notation import colour_named, tidy, whole, word

Colour: TypeAlias = Literal["red", "yellow", "green", "blue"]
CellColour: TypeAlias = Literal["red", "yellow", "green", "blue", "red-yellow", "green-blue"]
DieColour: TypeAlias = Literal["white", "red", "yellow", "green", "blue"]

COLOURS: Final[tuple[Colour, ...]] = ("red", "yellow", "green", "blue")
BONUS_COLOURS: Final[tuple[CellColour, ...]] = ("red-yellow", "green-blue")
DIE_COLOURS: Final[tuple[DieColour, ...]] = ("white", *COLOURS)
DIE_LETTERS: Final = "wrygb"

_BONUS_NAMES: Final = {
    "ry": "red-yellow",
    "yellow-red": "red-yellow",
    "gb": "green-blue",
    "blue-green": "green-blue",
}


def colour_of(name: CellColour) -> CellColour:
    """The colour that is meant by a name like ``Red``, ``r`` or ``rood-geel``."""
    if type(name) is str and name in COLOURS:
        return name
    return word(name, _spelled)


def _spelled(name: str) -> str:
    joined = "-".join(map(colour_named, re.split("[-/ ]+", name)))
    return _BONUS_NAMES.get(joined, joined)


def _die_colour(name: DieColour) -> DieColour:
    return word(name, colour_named)


@attrs.frozen
class Die:
    """A die and the face that it shows, written like ``r3``."""

    colour: DieColour = attrs.field(converter=_die_colour)
    face: int = attrs.field(converter=whole)

    def __str__(self) -> str:
        return f"{self.colour[0]}{self.face}"


@attrs.frozen
class Cross(CanonicalAction):
    """Cross the cell with this colour and number: ``red 5``."""

    colour: CellColour = attrs.field(converter=colour_of)
    number: int = attrs.field(converter=whole)

    def __str__(self) -> str:
        return f"{self.colour} {self.number}"


@attrs.frozen
class Pass(CanonicalAction):
    """Cross nothing in this step: ``pass``."""

    def __str__(self) -> str:
        return "pass"


@attrs.frozen
class Bonus(CanonicalAction):
    """Take a bonus in the row with this padlock: ``bonus red``."""

    colour: CellColour = attrs.field(converter=colour_of)

    def __str__(self) -> str:
        return f"bonus {self.colour}"


Action: TypeAlias = Cross | Pass

PASS: Final = Pass()


def die_of(letter: str, face: int) -> Die:
    """The die that a roll names by this letter."""
    return Die(DIE_COLOURS[DIE_LETTERS.index(letter)], face)


def read_cell(text: object) -> Cross | None:
    """The cell that ``text`` names, or ``None``. It may not be on every sheet."""
    if not isinstance(text, str) or len(text) >= 50:
        return None
    found = re.fullmatch("([^0-9]+?)[- ]?([0-9]+)", tidy(text))
    cell = found and Cross(cast(CellColour, found[1]), int(found[2]))
    return cell if cell and cell.colour in (*COLOURS, *BONUS_COLOURS) else None


def cells(text: str) -> tuple[Cross, ...]:
    """The cells that are written in short, with spaces between them.

    >>> cells("r3 b10")
    (Cross(colour='red', number=3), Cross(colour='blue', number=10))
    """
    found = [read_cell(word) for word in text.split()] if isinstance(text, str) else [None]
    if not all(found):
        raise BoardRulesError(f"cells takes text like 'r3 b10', not {shown(text)}")
    return tuple(filter(None, found))


def read_bonus(text: str) -> Bonus | None:
    """The choice of a row that ``text`` makes, or ``None``."""
    verb, _, rest = tidy(text).partition(" ")
    bonus = Bonus(cast(CellColour, rest)) if verb == "bonus" else None
    return bonus if bonus and bonus.colour in COLOURS else None


@functools.lru_cache(maxsize=1 << 12)  # a server reads the same moves at every load
def parse(text: str, hint: str = "write a cell, like 'red 5', or 'pass'") -> Action:
    """A cross or a pass."""
    line = tidy(text)
    action = PASS if line == "pass" else read_cell(line)
    if action is None:
        raise unreadable(text, hint)
    return action
