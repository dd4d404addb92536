"""The Bonus A sheet."""

import functools
from collections.abc import Iterator
from typing import Final

from boardrules.core.validation import Problems
from boardrules.qwixx._sheet.actions import COLOURS, Colour, Cross
from boardrules.qwixx._sheet.extras import ExtraView, Status, both_ways
from boardrules.qwixx._sheet.grid import Grid, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, named
from boardrules.qwixx._sheet.next_cells import LAPSED, is_locked, with_next_cell
from boardrules.qwixx._sheet.pad import Pad, marked, with_own
from boardrules.qwixx._sheet.twist import Tell, Twist
from boardrules.qwixx._sheet.wording import Wording

_BOXED: Final = named("r3 r6 r9 y5 y8 y11 g11 g7 g4 b10 b8 b5")
_BOXES: Final = grid_of(CLASSIC).marks_of(_BOXED)
_BAR: Final[tuple[Colour, ...]] = tuple(COLOURS["rygb".index(letter)] for letter in "rygbgrbyrybg")
_SIGNS: Final = [(grid_of(CLASSIC).marks_of([cell]), both_ways("box", (cell,))) for cell in _BOXED]
_bar_cell: Final = functools.cache(ExtraView)  # four colours, in three ways
_BOX_WORTH: Final = 1.0  # to the heuristic, in points


class _BonusBar(Twist):
    """Crossing a boxed cell uses up the leftmost free cell of the bar, and crosses the next cell
    of that colour. A lock strikes its colour from the bar. The own bits are the bar's.
    """

    own_bits = len(_BAR)
    own_name = "cells of the bar that lie behind"
    counter = "bar"
    wording = Wording(
        events={"bar_used": "{seat:seat} uses up a {colour:term} cell of the bonus bar", **LAPSED}
    )

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        before, pad = pad, marked(grid, pad, cell, tell)
        while pad.marks & ~before.marks & _BOXES and (free := _free(grid, pad)):
            tell("bar_used", colour=_BAR[free[0]])
            before = with_own(grid, pad, (2 << free[0]) - 1)
            pad = with_next_cell(grid, before, grid.rows[_BAR[free[0]]], tell)
        return pad

    def promise(self, grid: Grid, pad: Pad) -> float:
        return _BOX_WORTH * (pad.open & _BOXES).bit_count()

    def read(self, grid: Grid, marks: int, name: str, problems: Problems) -> int:
        return (marks & _BOXES).bit_count()

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        for bit, sign in _SIGNS:
            yield sign[pad.marks & bit != 0]
        behind, free = grid.own(pad.marks).bit_length(), _free(grid, pad)
        for index, colour in enumerate(_BAR):
            ahead: Status = "open" if index in free else "skipped"
            yield _bar_cell("bar", "crossed" if index < behind else ahead, (), colour)


def _free(grid: Grid, pad: Pad) -> list[int]:
    """The cells of the bar that are neither behind nor struck."""
    ahead = range(grid.own(pad.marks).bit_length(), len(_BAR))
    return [index for index in ahead if not is_locked(pad, grid.rows[_BAR[index]])]


LAYOUT: Final = CLASSIC._replace(twist=_BonusBar())
