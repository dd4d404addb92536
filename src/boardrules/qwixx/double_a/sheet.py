"""The Double A sheet."""

from collections.abc import Iterator
from typing import Final

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.extras import ExtraView, printed_on
from boardrules.qwixx._sheet.grid import Grid, Line, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.pad import Pad, marked
from boardrules.qwixx._sheet.scoring import crosses_in
from boardrules.qwixx._sheet.twist import Rolled, Tell, Twist
from boardrules.qwixx._sheet.wording import Wording


class _Reason(Reasons):
    CROSSED_TWICE = "{cell:term} is crossed twice already; go further right"
    NOT_RIGHTMOST = "{cell:term} cannot be crossed again; only your last cross, {last:term}, can"


class _SecondCrosses(Twist):
    """A seat may cross its rightmost cross of an unlocked row a second time, which counts like
    any other. The last cell has no second cross. There is an own bit for each cell.
    """

    own_bits = grid_of(CLASSIC).size
    own_name = "cells crossed twice"
    twice = True
    wording = Wording(
        (_Reason,),
        events={"crossed_twice": "{seat:seat} has crossed {cell:term} twice"},
        notes={"second_cross": "You may cross your last cross of a row a second time."},
    )

    def opens(self, grid: Grid, line: Line, marks: int) -> int:
        crossed = marks & line.mask
        if crossed & line.locking:
            return 0
        rightmost = 1 << crossed.bit_length() >> 1
        cells = line.open_cells(marks) | rightmost & ~grid.own(marks)
        enough = crosses_in(grid, line, marks) >= grid.layout.crosses_to_lock
        return cells | line.locking if enough else cells

    def why_not(
        self, grid: Grid, pad: Pad, rolled: Rolled, cell: Cross, usual: Violation | None
    ) -> Violation | None:
        place = grid.places[cell.colour, cell.number]
        if usual is not None or place.bit & pad.open or not place.bit & pad.marks:
            return usual
        if place.bit & grid.own(pad.marks):
            return _Reason.CROSSED_TWICE(cell=str(cell))
        last = grid.cells_in(pad.marks & place.line.mask)[-1]
        return _Reason.NOT_RIGHTMOST(cell=str(cell), last=str(last))

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        again = pad.marks & grid.bit(cell.colour, cell.number)
        pad = marked(grid, pad, cell, tell, again)
        if again:
            tell("crossed_twice", cell=cell)
        return pad

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        for cell in grid.cells_in(grid.own(pad.marks)):
            yield printed_on("second_cross", (cell,), True)


LAYOUT: Final = CLASSIC._replace(max_crosses=16, crosses_to_lock=7, twist=_SecondCrosses())
