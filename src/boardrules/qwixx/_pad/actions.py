"""The actions of the score pad, and their notation."""

from typing import TypeAlias, cast

import attrs

from boardrules.core.referee import unreadable
from boardrules.core.values import CanonicalAction
from boardrules.kit.notation import tidy
from boardrules.qwixx._sheet.actions import (
    COLOURS,
    Bonus,
    CellColour,
    Cross,
    colour_of,
    read_bonus,
    read_cell,
)


@attrs.frozen
class Penalty(CanonicalAction):
    """Take a penalty: ``penalty``."""

    def __str__(self) -> str:
        return "penalty"


@attrs.frozen
class Close(CanonicalAction):
    """Another player has locked the row with this padlock: ``close blue``."""

    colour: CellColour = attrs.field(converter=colour_of)

    def __str__(self) -> str:
        return f"close {self.colour}"


@attrs.frozen
class End(CanonicalAction):
    """Another player has ended the game: ``end``."""

    def __str__(self) -> str:
        return "end"


Action: TypeAlias = Cross | Penalty | Close | End | Bonus


def parse(text: str) -> Action:
    """Any action of the score pad."""
    line = tidy(text)
    verb, _, rest = line.partition(" ")
    if line in ("penalty", "end"):
        return Penalty() if line == "penalty" else End()
    if verb == "close" and (close := Close(cast(CellColour, rest))).colour in COLOURS:
        return close
    if action := read_cell(line) or read_bonus(line):
        return action
    raise unreadable(text, "write a move like 'red 5', 'penalty', 'close blue' or 'end'")
