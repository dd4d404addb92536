"""What can be entered on the score pad. The dice are taken on trust."""

from typing import cast

from boardrules.core.errors import Violation
from boardrules.qwixx._pad.actions import Action, Close, End, Penalty
from boardrules.qwixx._pad.reasons import PadReason
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._pad.turn import locks
from boardrules.qwixx._sheet.actions import Bonus, Colour, Cross
from boardrules.qwixx._sheet.checks import no_such_cell, why_not_bonus, why_not_open
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import bonuses


def legal_actions(grid: Grid, state: State) -> tuple[Action, ...]:
    """Every entry that ``why_not`` allows."""
    if rows := bonuses(grid, state.pad):
        return rows
    closes = [Close(line.padlock) for line in grid.lines if line.padlock]
    entries: list[Action] = [*grid.cells_in(state.pad.open), Penalty(), *closes, End()]
    return tuple(entry for entry in entries if why_not(grid, state, entry) is None)


def why_not(grid: Grid, state: State, action: Action) -> Violation | None:
    """Why this cannot be entered."""
    if isinstance(action, Bonus) or bonuses(grid, state.pad):
        return why_not_bonus(grid, state.pad, action, "enter")
    if isinstance(action, Close):
        rows = grid.rows
        if (line := rows.get(cast(Colour, action.colour))) is None:
            return PadReason.NO_SUCH_ROW(colour=action.colour, colours=[*rows])
        return _why_shut(grid, state, line, line.cells[-1])
    if not isinstance(action, Cross):
        return None
    if (place := grid.places.get((action.colour, action.number))) is None:
        return no_such_cell(grid, action)
    any_roll = (sum(grid.numbered.values()), None)
    own_rule = (
        None if grid.why_not is None else grid.why_not(grid, state.pad, any_roll, action, None)
    )
    return (
        _why_shut(grid, state, place.line, action)
        or own_rule
        or why_not_open(grid, state.pad, place)
    )


def _why_shut(grid: Grid, state: State, line: Line, cell: Cross) -> Violation | None:
    is_shut = locks(grid, state) & line.locking
    return PadReason.ROW_LOCKED(row=line.padlock, cell=str(cell)) if is_shut else None
