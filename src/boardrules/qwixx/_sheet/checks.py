"""Why a cell cannot be crossed, whatever the dice or cards show."""

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.qwixx._sheet import rows
from boardrules.qwixx._sheet.actions import Bonus, Cross
from boardrules.qwixx._sheet.grid import Grid, Place
from boardrules.qwixx._sheet.pad import Pad, bonuses
from boardrules.qwixx._sheet.reasons import ChoiceReason, Reason


def no_such_cell(grid: Grid, cell: Cross) -> Violation:
    """The refusal of a cell that is not on this sheet."""
    colours = list(dict.fromkeys(str(known.colour) for known in grid.cells))
    numbers = [known.number for known in grid.cells]
    return Reason.NO_SUCH_CELL(cell=str(cell), colours=colours, low=min(numbers), high=max(numbers))


def why_not_open(grid: Grid, pad: Pad, place: Place) -> Violation | None:
    """Why a seat may not cross this cell of a row that no other seat has locked."""
    if place.bit & pad.open:
        return None
    line, crossed = place.line, place.line.crossed(pad.marks)
    seconds = line.crossed(grid.own(pad.marks)) if grid.twist.twice else 0
    crosses = crossed.bit_count() + seconds.bit_count()
    reason = rows.why_not_open(place.column, crossed, line.lock, pad.power.fills_gaps)
    return None if reason is None else explain(reason, place, crossed, crosses)


def explain(reason: Reasons, place: Place, crossed: int, crosses: int) -> Violation:
    """The violation for a reason that a row gave."""
    line = place.line
    cell = str(line.cells[place.column])
    if reason is Reason.CELL_PASSED:
        return reason(cell=cell, last=str(line.cells[crossed.bit_length() - 1]))
    if reason is Reason.TOO_FEW_CROSSES and line.lock is not None:
        return reason(cell=cell, needed=line.lock.crosses, crosses=crosses)
    return reason(cell=cell)


def why_not_bonus(grid: Grid, pad: Pad, action: object, step: str) -> Violation | None:
    """Why this is not what a seat must do, or may do, about a bonus."""
    rows = [str(bonus.colour) for bonus in bonuses(grid, pad)]
    if isinstance(action, Bonus) and rows:
        refusal = ChoiceReason.NOT_EMPTIEST_ROW(row=action.colour, rows=rows)
        return None if action.colour in rows else refusal
    expected = ["bonus and a colour"] if rows else ["a cell"]
    return Reason.WRONG_STEP(action=str(action), step=step, expected=expected)
