"""Why a cell cannot be crossed, whatever the dice or cards show."""

from boardrules.core.errors import Violation
from boardrules.qwixx._sheet import rows
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid, Place
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.reasons import Reason


def no_such_cell(grid: Grid, cell: Cross) -> Violation:
    """The refusal of a cell that is not on this sheet."""
    colours = list(dict.fromkeys(str(known.colour) for known in grid.cells))
    numbers = [known.number for known in grid.cells]
    return Reason.NO_SUCH_CELL(cell=str(cell), colours=colours, low=min(numbers), high=max(numbers))


def why_not_open(pad: Pad, place: Place) -> Violation | None:
    """Why a seat may not cross this cell of a row that no other seat has locked."""
    line, crossed = place.line, place.line.crossed(pad.marks)
    reason = rows.why_not_open(place.column, crossed, line.lock, pad.power.fills_gaps)
    return None if reason is None else explain(reason, place, crossed, crossed.bit_count())


def explain(reason: Reason, place: Place, crossed: int, crosses: int) -> Violation:
    """The violation for a reason that a row gave."""
    line = place.line
    cell = str(line.cells[place.column])
    if reason is Reason.CELL_PASSED:
        return reason(cell=cell, last=str(line.cells[crossed.bit_length() - 1]))
    if reason is Reason.TOO_FEW_CROSSES and line.lock is not None:
        return reason(cell=cell, needed=line.lock.crosses, crosses=crosses)
    return reason(cell=cell)
