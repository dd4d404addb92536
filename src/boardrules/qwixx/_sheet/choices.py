"""The choices that a roll gives. This is the fast twin of ``checks``; a test ties the two."""

import functools
from typing import Final

from boardrules.kit.dice import Roll
from boardrules.qwixx._sheet.actions import COLOURS, PASS, Action, Cross, Die
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad

_COLOUR_OF_DIE: Final = {colour[0]: index for index, colour in enumerate(COLOURS)}


class Choices:
    """From dice to cells, and from sets of cells to actions. Get one from ``choices_of``."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # Sets of cells as actions, without and with the pass. Looking up the upper and the lower
        # rows apart keeps these tables small, and plain dicts are faster than `functools.cache`.
        self._upper = sum(line.mask for line in grid.lines[: len(grid.lines) // 2])
        self._crosses: dict[int, tuple[Cross, ...]] = {}
        self._choices: dict[int, tuple[Action, ...]] = {}
        # By the white faces, the colour and its face: the cells that they make. 0 is no die.
        faces = range(grid.layout.faces + 1)
        made = [[[f and grid.bit(c, white + f) for f in faces] for c in COLOURS] for white in faces]
        self._reach = [
            [[[*map(int.__or__, a, b)] for a, b in zip(low, high, strict=True)] for high in made]
            for low in made
        ]

    def __reduce__(self) -> tuple[object, ...]:
        return choices_of, (self.grid,)

    def of_number(self, pad: Pad, number: int) -> tuple[Action, ...]:
        """A seat's choices when it may cross this number in any row."""
        grid = self.grid
        cells = grid.numbered[number]
        if grid.offers is not None:
            cells |= grid.offers(grid, pad, (cells, number))
        cells &= pad.open
        return self._choices.get(cells) or self._learn_choices(cells)

    def of_colours(self, pad: Pad, roll: Roll) -> tuple[Action, ...]:
        """A seat's choices in a colour step."""
        grid, cells = self.grid, self.colour_cells(roll)
        if grid.offers is not None:
            cells |= grid.offers(grid, pad, (cells, None))
        cells &= pad.open
        upper = cells & self._upper
        try:  # `among_few` without its call
            return self._crosses[upper] + self._choices[cells ^ upper]
        except KeyError:
            return self.among_few(cells)

    def in_place_of_a_penalty(self, pad: Pad) -> tuple[Action, ...]:
        """A seat's choices where the dice do not count."""
        return self.among(pad.open & ~self.grid.locking & ~self.grid.bonus_cells)

    def colour_cells(self, roll: Roll) -> int:
        """The ordinary cells that one white die and a coloured die make."""
        faces = roll.faces
        if len(faces) == 6:  # every die, as nearly always
            low, high, red, yellow, green, blue = faces
            reds, yellows, greens, blues = self._reach[low][high]
            return reds[red] | yellows[yellow] | greens[green] | blues[blue]
        cells, reach = 0, self._reach[faces[0]][faces[1]]
        for die in range(2, len(faces)):
            cells |= reach[_COLOUR_OF_DIE[roll.names[die]]][faces[die]]
        return cells

    def made_by(self, dice: tuple[Die, ...]) -> int:
        """``colour_cells`` for the dice of a view."""
        cells, reach = 0, self._reach[dice[0].face][dice[1].face]
        for die in dice[2:]:
            cells |= reach[_COLOUR_OF_DIE[die.colour[0]]][die.face]
        return cells

    def among(self, cells: int) -> tuple[Action, ...]:
        """A cross in each of these cells, then the pass."""
        found: list[Action] = []
        for line in self.grid.lines:
            if in_row := cells & line.mask:
                found += self._crosses.get(in_row) or self._learn_crosses(in_row)
        return (*found, PASS)

    def among_few(self, cells: int) -> tuple[Action, ...]:
        """``among``, faster for the few cells that one roll makes."""
        upper = cells & self._upper
        lower = cells ^ upper
        try:
            return self._crosses[upper] + self._choices[lower]
        except KeyError:
            return self._learn_crosses(upper) + self._learn_choices(lower)

    def _learn_crosses(self, cells: int) -> tuple[Cross, ...]:
        return self._crosses.setdefault(cells, self.grid.cells_in(cells))

    def _learn_choices(self, cells: int) -> tuple[Action, ...]:
        return self._choices.setdefault(cells, self.among(cells))


@functools.lru_cache(maxsize=32)
def choices_of(grid: Grid) -> Choices:
    """The choices on a grid."""
    return Choices(grid)
