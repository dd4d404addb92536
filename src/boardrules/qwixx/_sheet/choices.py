"""The choices that a roll gives. This is the fast twin of ``checks``; a test ties the two."""

import functools
from typing import Final

from boardrules.kit.dice import Roll
from boardrules.qwixx._sheet.actions import COLOURS, PASS, Action, Cross, Die
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import Pad

_COLOUR_OF_DIE: Final = {
    name: n for n, colour in enumerate(COLOURS) for name in (colour, colour[0])
}


class Choices:
    """From dice to cells, and from sets of cells to actions. Get one from ``choices_of``."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # Sets of cells as actions, learnt when they first come. Those of the white step go by
        # their number. Looking up the upper and the lower rows apart keeps the others few.
        self.with_number: list[tuple[int, dict[int, tuple[Action, ...]]]] = [
            (grid.numbered.get(number, 0), {}) for number in range(max(grid.numbered) + 1)
        ]
        self.upper: dict[int, tuple[Cross, ...]] = {}
        self.lower: dict[int, tuple[Action, ...]] = {}
        self.middle = grid.lines[len(grid.lines) // 2].shift
        self.above = (1 << self.middle) - 1
        # By the white faces, the colour and its face: the cells that they make. 0 is no die.
        faces = range(grid.layout.faces + 1)
        made = [[[f and grid.bit(c, white + f) for f in faces] for c in COLOURS] for white in faces]
        self.reach = [
            [[[*map(int.__or__, a, b)] for a, b in zip(low, high, strict=True)] for high in made]
            for low in made
        ]

    def __reduce__(self) -> tuple[object, ...]:
        return choices_of, (self.grid,)

    def of_number(self, pad: Pad, number: int) -> tuple[Action, ...]:
        """A seat's choices when it may cross this number in any row."""
        grid, (cells, known) = self.grid, self.with_number[number]
        if grid.offers is not None:
            cells |= grid.offers(grid, pad, (cells, number))
        cells &= pad.open
        return known.get(cells) or known.setdefault(cells, self.among(cells))

    def of_colours(self, pad: Pad, roll: Roll) -> tuple[Action, ...]:
        """A seat's choices in a colour step."""
        grid, cells = self.grid, self.colour_cells(roll)
        if grid.offers is not None:
            cells |= grid.offers(grid, pad, (cells, None))
        return self.among_few(cells & pad.open)

    def in_place_of_a_penalty(self, pad: Pad) -> tuple[Action, ...]:
        """A seat's choices where the dice do not count."""
        cells, found = pad.open & ~self.grid.locking, list[Action]()
        for line in self.grid.rows.values():
            found += _cells_of(line, line.crossed(cells))
        return (*found, PASS)

    def colour_cells(self, roll: Roll) -> int:
        """The ordinary cells that one white die and a coloured die make."""
        faces = roll.faces
        if len(faces) == 6:  # every die, as nearly always
            low, high, red, yellow, green, blue = faces
            reds, yellows, greens, blues = self.reach[low][high]
            return reds[red] | yellows[yellow] | greens[green] | blues[blue]
        cells, reach = 0, self.reach[faces[0]][faces[1]]
        for die in range(2, len(faces)):
            cells |= reach[_COLOUR_OF_DIE[roll.names[die]]][faces[die]]
        return cells

    def made_by(self, dice: tuple[Die, ...]) -> int:
        """``colour_cells`` for the dice of a view."""
        cells, reach = 0, self.reach[dice[0].face][dice[1].face]
        if len(dice) == 6:
            reds, yellows, greens, blues = reach
            _, _, red, yellow, green, blue = dice
            return reds[red.face] | yellows[yellow.face] | greens[green.face] | blues[blue.face]
        for die in dice[2:]:
            cells |= reach[_COLOUR_OF_DIE[die.colour]][die.face]
        return cells

    def among(self, cells: int) -> tuple[Action, ...]:
        """A cross in each of these cells, then the pass."""
        return (*self.grid.cells_in(cells), PASS)

    def among_few(self, cells: int) -> tuple[Action, ...]:
        """``among``, faster for the few cells that one roll makes."""
        upper, lower = cells & self.above, cells >> self.middle
        try:
            return self.upper[upper] + self.lower[lower]
        except KeyError:
            self.upper[upper], self.lower[lower] = (
                self.grid.cells_in(upper),
                self.among(cells ^ upper),
            )
            return self.among_few(cells)


@functools.lru_cache(maxsize=1 << 10)
def _cells_of(line: Line, columns: int) -> tuple[Cross, ...]:
    return tuple([cell for column, cell in enumerate(line.cells) if columns >> column & 1])


@functools.lru_cache(maxsize=32)
def choices_of(grid: Grid) -> Choices:
    """The choices on a grid."""
    return Choices(grid)
