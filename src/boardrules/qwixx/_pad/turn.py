"""What an entry does to the score pad."""

from typing import assert_never

from boardrules.qwixx._pad.actions import Action, Close, End, Penalty
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._sheet import scoring
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import Pad, pad_of, penalised, with_cross


def ending(grid: Grid, state: State) -> str | None:
    """Why the pad is finished, if it is."""
    reason = scoring.ending(grid, locks(grid, state), state.pad.penalties)
    return reason or ("ended" if state.ended else None)


def locks(grid: Grid, state: State) -> int:
    """A locking cell of every row that is shut."""
    return state.pad.marks & grid.locking | state.closed


def rows_by_padlock(grid: Grid) -> dict[str, Line]:
    """The rows that can be closed."""
    return {line.padlock: line for line in grid.lines if line.padlock}


def state_with(grid: Grid, pad: Pad, closed: int, ended: bool = False) -> State:
    """The state in which these rows are shut."""
    return State(pad_of(grid, pad.marks, pad.penalties, locks=closed), closed, ended)


def entered(grid: Grid, state: State, action: Action) -> State:
    """After a legal entry."""
    match action:
        case Cross():
            return state_with(grid, with_cross(grid, state.pad, action), state.closed)
        case Penalty():
            return state_with(grid, penalised(state.pad), state.closed)
        case Close(colour):
            return state_with(grid, state.pad, state.closed | rows_by_padlock(grid)[colour].locking)
        case End():
            return state_with(grid, state.pad, state.closed, ended=True)
        case _:
            assert_never(action)
