"""The rule of a bonus row."""

from boardrules.core.errors import Violation
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid, neighbours
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.reasons import BonusRowReason
from boardrules.qwixx._sheet.twist import Rolled, Twist
from boardrules.qwixx._sheet.wording import Wording


class BonusRows(Twist):
    """A bonus cell's number must come again, for a neighbour that is crossed."""

    wording = Wording((BonusRowReason,))

    def offers(self, grid: Grid, pad: Pad, rolled: Rolled) -> int:
        again = rolled[0] & pad.marks
        return again and grid.bonus_beside(again)

    def why_not(
        self, grid: Grid, pad: Pad, rolled: Rolled, cell: Cross, usual: Violation | None
    ) -> Violation | None:
        bit = grid.bit(cell.colour, cell.number)
        if not bit & grid.bonus_cells:
            return usual
        if bit & self.offers(grid, pad, rolled):
            return None
        beside = neighbours(cell)
        crossed = [each for each in beside if grid.marks_of([each]) & pad.marks]
        if not crossed:
            return BonusRowReason.NO_CROSSED_NEIGHBOUR(
                cell=str(cell), neighbours=[*map(str, beside)]
            )
        if rolled[1] is not None:
            return usual
        return BonusRowReason.WRONG_BONUS_DIE(
            cell=str(cell), colours=[str(c.colour) for c in crossed]
        )


BONUS_ROWS = BonusRows()
