"""Which cells a seat may cross, and why it may not cross the others."""

from collections.abc import Callable
from typing import Any, cast

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet import rows
from boardrules.qwixx._sheet.actions import Action, Bonus, Colour, Cross
from boardrules.qwixx._sheet.grid import Grid, Place, neighbours
from boardrules.qwixx._sheet.reasons import BonusRowReason, ChoiceReason, Reason
from boardrules.qwixx._sheet.rule import Turn
from boardrules.qwixx._sheet.seat import SeatSheet

make_turn: Callable[[str, int, bool, int, Grid], Turn] = fast_constructor(cast(Any, Turn))


def choices(marks: SeatSheet, rolled: int, turn: Turn | None = None) -> tuple[Action, ...]:
    """A seat's actions when the dice or cards make these cells. A sheet's rule needs the turn."""
    grid, cells = marks.table.grid, rolled & marks.open
    if grid.bonus_cells and (again := rolled & marks.crossed):
        cells |= grid.bonus_beside(again) & marks.open
    if turn is not None and marks.rule is not None:
        cells |= marks.rule.allowed(marks, rolled, turn)
    return grid.upper_actions[cells & grid.upper_half] + grid.lower_actions[cells >> grid.middle]


def with_move(marks: SeatSheet, action: object, turn: Turn | None = None) -> SeatSheet:
    """``marks`` after a cross or the choice of a row. Any other move leaves them as they are."""
    rule = marks.rule
    if type(action) is Cross:
        return (
            marks.cross(action) if rule is None or turn is None else rule.cross(marks, action, turn)
        )
    if type(action) is Bonus and rule is not None:
        return rule.choose(marks, cast(Colour, action.colour))
    return marks


def no_such_cell(grid: Grid, cell: Cross) -> Violation:
    """The refusal of a cell that is not on this sheet."""
    numbers = [known.number for known in grid.cells]
    colours, low, high = [*grid.places], min(numbers), max(numbers)
    return Reason.NO_SUCH_CELL(cell=str(cell), colours=colours, low=low, high=high)


def why_not_open(marks: SeatSheet, place: Place) -> Violation | None:
    """Why a seat may not cross this cell, in a row that no other seat has locked."""
    line, crossed = place.line, place.line.part_of(marks.crossed)
    crosses = marks.count(line)
    reason = rows.why_not_open(place.column, crossed, crosses, line.lock, marks.power.fills_gaps)
    if reason is Reason.ALREADY_CROSSED and marks.rule is not None:
        reason = None if place.bit & marks.rule.second_crosses(marks) else reason
    return None if reason is None else explain(reason, place, crossed, crosses)


def explain(reason: Reasons, place: Place, crossed: int, crosses: int) -> Violation:
    """The violation for a reason from ``rows``, given the seat's cells and crosses in the row."""
    line, cell = place.line, str(place.cell)
    if reason is Reason.CELL_PASSED:
        return reason(cell=cell, last=str(line.cells[crossed.bit_length() - 1]))
    if reason is Reason.TOO_FEW_CROSSES and line.lock is not None:
        return reason(cell=cell, needed=line.lock.crosses, crosses=crosses)
    return reason(cell=cell)


def why_not_beside(marks: SeatSheet, cell: Cross) -> Violation | None:
    """A bonus cell needs a crossed neighbour."""
    beside = neighbours(cell)
    if any(map(marks.has, beside)):
        return None
    return BonusRowReason.NO_CROSSED_NEIGHBOUR(cell=str(cell), neighbours=[*map(str, beside)])


def why_not_choice(marks: SeatSheet, action: object, step: str) -> Violation | None:
    """Why this move is refused, where the seat must choose a row or has tried to."""
    rows = [str(bonus.colour) for bonus in marks.choices]
    if isinstance(action, Bonus) and rows:
        refusal = ChoiceReason.NOT_EMPTIEST_ROW(row=action.colour, rows=rows)
        return None if action.colour in rows else refusal
    expected = ["bonus and a colour"] if rows else ["a cell"]
    return Reason.WRONG_STEP(action=str(action), step=step, expected=expected)
