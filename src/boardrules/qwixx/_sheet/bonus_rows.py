"""The rule of a bonus row: a cell's number must come again, for a neighbour that is crossed."""

from typing import Final

from boardrules.core.errors import Violation
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid, neighbours
from boardrules.qwixx._sheet.layout import Rolled, Twist
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.reasons import Reason


def _offers(grid: Grid, pad: Pad, rolled: Rolled) -> int:
    again = rolled[0] & pad.marks
    return again and grid.bonus_beside(again)


def _why_not(
    grid: Grid, pad: Pad, rolled: Rolled, cell: Cross, usual: Violation | None
) -> Violation | None:
    bit = grid.marks_of([cell])
    if not bit & grid.bonus_cells:
        return usual
    if bit & _offers(grid, pad, rolled):
        return None
    crossed = [beside for beside in neighbours(cell) if grid.marks_of([beside]) & pad.marks]
    if not crossed:
        return Reason.NO_CROSSED_NEIGHBOUR(cell=str(cell), neighbours=[*map(str, neighbours(cell))])
    if rolled[1] is not None:
        return usual
    return Reason.WRONG_BONUS_DIE(cell=str(cell), colours=[str(c.colour) for c in crossed])


BONUS_ROWS: Final = Twist(offers=_offers, why_not=_why_not)
