"""The state of the Duel."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.kit.dice import Dice, Roll
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.choices import choices_of
from boardrules.qwixx._sheet.grid import Line, Place, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.pad import pad_of

Step: TypeAlias = Literal["roll", "white", "colour", "over"]

GRID: Final = grid_of(CLASSIC._replace(max_crosses=12))  # stacks could make more
CHOICES: Final = choices_of(GRID)
TOKENS: Final = 22
# A row's bytes in ``Side.packed``.
BYTES_OF: Final = {line: (1 << 8 * len(line.cells)) - 1 << 8 * line.shift for line in GRID.lines}


@attrs.frozen
class Side:
    """Where one seat's tokens are."""

    packed: int  # how many are on each cell, a byte per cell: quick to change and to look up
    marks: int  # the cells that have any
    open: int  # the cells that would be open on a sheet of its own; follows from the marks
    padlocks: int  # the last cells of the rows whose padlock has one
    misses: int
    supply: int

    @property
    def stacks(self) -> bytes:
        """How many are on each cell of the sheet."""
        return self.packed.to_bytes(GRID.size, "little")

    def on(self, place: Place) -> int:
        """The tokens on a cell."""
        return self.packed >> 8 * place.index & 255

    def on_cells(self, line: Line) -> int:
        """The tokens on the cells of a row."""
        return (self.packed & BYTES_OF[line]) % 255  # the sum of its digits, as in casting out 9s

    def in_row(self, line: Line) -> int:
        """The tokens in a row, with the one on its padlock."""
        return self.on_cells(line) + (self.padlocks & line.locking != 0)


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    step: Step
    actors: tuple[int, ...]
    active: int
    sides: tuple[Side, ...]
    dice: Dice  # those still in play, which tells which rows are locked
    roll: Roll  # those on the table
    used: int  # the cell of this turn's white step, if any


make_side: Final = fast_constructor(Side)


def side_with(stacks: tuple[int, ...], padlocks: int, misses: int) -> Side:
    """The side whose tokens lie there; the rest are in its supply."""
    marks = sum(1 << index for index, tokens in enumerate(stacks) if tokens)
    supply = TOKENS - sum(stacks) - padlocks.bit_count() - misses
    packed = int.from_bytes(stacks, "little")
    return make_side(packed, marks, pad_of(GRID, marks).open, padlocks, misses, supply)
