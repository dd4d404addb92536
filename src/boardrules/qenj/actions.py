"""The actions of Qenj, and their notation."""

import functools
import re
from typing import Final, Literal, TypeAlias, cast

import attrs

from boardrules.core.referee import unreadable
from boardrules.core.values import CanonicalAction
from boardrules.kit.notation import tidy, whole, word

Side: TypeAlias = Literal["south", "north"]
SIDES: Final[tuple[Side, ...]] = ("south", "north")


def _side(name: Side) -> Side:
    return word(name)


@attrs.frozen
class Sit(CanonicalAction):
    """Choose a side of the board: ``sit south``."""

    side: Side = attrs.field(converter=_side)

    def __str__(self) -> str:
        return f"sit {self.side}"


@attrs.frozen
class Lift(CanonicalAction):
    """Move the nearest pieces of a column to one end of another: ``2 from 3 north``."""

    pieces: int = attrs.field(converter=whole)
    column: int = attrs.field(converter=whole)
    end: Side = attrs.field(converter=_side)

    def __str__(self) -> str:
        return f"{self.pieces} from {self.column} {self.end}"


@attrs.frozen
class Take(CanonicalAction):
    """Win a piece of the column of six, counting from the south: ``take 1``."""

    piece: int = attrs.field(converter=whole)

    def __str__(self) -> str:
        return f"take {self.piece}"


@attrs.frozen
class Pass(CanonicalAction):
    """Let the turn go, when no move is possible: ``pass``."""

    def __str__(self) -> str:
        return "pass"


Action: TypeAlias = Sit | Lift | Take | Pass


@functools.lru_cache(maxsize=1 << 12)  # a server reads the same moves at every load
def parse(text: str) -> Action:
    """Any action of Qenj."""
    line = tidy(text)
    if line == "pass":
        return Pass()
    if found := re.fullmatch(r"sit (south|north)", line):
        return Sit(cast(Side, found[1]))
    if found := re.fullmatch(r"take ?([0-9]+)", line):
        return Take(int(found[1]))
    if found := re.fullmatch(r"([0-9]+) from ([0-9]+) (south|north)", line):
        return Lift(int(found[1]), int(found[2]), cast(Side, found[3]))
    raise unreadable(text, "write a move like 'sit south', '2 from 3 north', 'take 1' or 'pass'")
