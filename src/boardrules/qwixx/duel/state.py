"""The state of the Duel."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

import attrs

from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet.grid import Line, Place, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, Sheet

Step: TypeAlias = Literal["roll", "white", "colour", "over"]

SHEET: Final = Sheet(CLASSIC.rows, max_crosses=12)  # stacks could make more
GRID: Final = grid_of(SHEET)
TOKENS: Final = 22


@attrs.frozen
class Side:
    """Where one seat's tokens are. Sets of cells are ints, as in ``grid``."""

    stacks: tuple[tuple[int, ...], ...]  # how many are on each cell, by row
    held: int  # the cells that have any
    padlocks: int  # the last cells of the rows whose padlock has one
    misses: int
    supply: int

    def on(self, place: Place) -> int:
        """The tokens on a cell."""
        return self.stacks[place.line.index][place.column]

    def on_cells(self, line: Line) -> int:
        """The tokens on the cells of a row."""
        return sum(self.stacks[line.index])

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


def side_with(tokens: Mapping[Place, int], padlocks: int, misses: int) -> Side:
    """The side with so many tokens on these cells. The rest are in its supply."""
    stacks = tuple(
        tuple([tokens.get(place, 0) for place in GRID.places_in(line.mask)]) for line in GRID.lines
    )
    held = sum(place.bit for place, count in tokens.items() if count)
    supply = TOKENS - sum(tokens.values()) - padlocks.bit_count() - misses
    return Side(stacks, held, padlocks, misses, supply)
