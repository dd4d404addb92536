"""What an entry does to the score pad."""

from typing import assert_never, cast

from boardrules.qwixx._pad.actions import Action, Close, End, Penalty
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._sheet import scoring
from boardrules.qwixx._sheet.actions import Bonus, Colour, Cross
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad, bonuses, pad_of, penalised, with_move


def ending(grid: Grid, state: State) -> str | None:
    """Why the pad is finished, if it is."""
    if bonuses(grid, state.pad):
        return None
    reason = scoring.ending(grid, locks(grid, state), state.pad.penalties)
    return reason or ("ended" if state.ended else None)


def locks(grid: Grid, state: State) -> int:
    """A locking cell of every row that is shut."""
    return state.pad.marks & grid.locking | state.closed


def state_with(grid: Grid, pad: Pad, closed: int, ended: bool = False) -> State:
    """The state in which these rows are shut."""
    return State(pad_of(grid, pad.marks, pad.penalties, locks=closed), closed, ended)


def entered(grid: Grid, state: State, action: Action) -> State:
    """After a legal entry."""
    match action:
        case Cross() | Bonus():
            return state_with(grid, with_move(grid, state.pad, action), state.closed)
        case Penalty():
            return state_with(grid, penalised(state.pad), state.closed)
        case Close(colour):
            return state_with(
                grid, state.pad, state.closed | grid.rows[cast(Colour, colour)].locking
            )
        case End():
            return state_with(grid, state.pad, state.closed, ended=True)
        case _:
            assert_never(action)
