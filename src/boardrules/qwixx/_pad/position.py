"""A position: a sheet as it was filled in, and the rows that others have locked."""

from typing import TypedDict

from boardrules.core.validation import Problems
from boardrules.qwixx._pad import turn
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._sheet.actions import Colour
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import bonuses
from boardrules.qwixx._sheet.position import (
    SheetPosition,
    own_fields,
    read_active,
    read_pad,
    read_sheets,
    write_pad,
)


class Position(TypedDict, total=False):
    """The form of a position."""

    sheets: list[SheetPosition]
    active: int
    closed: list[Colour]
    ended: bool


def read(data: object, grid: Grid, blank: int) -> State:
    """The state of this position."""
    problems, rows, closed = Problems(), grid.rows, 0
    fields = problems.fields(data, "position", optional=[*Position.__annotations__])
    read_active(fields, 1, problems)
    (sheet,) = read_sheets(fields, 1, problems, *own_fields(grid))
    pad = read_pad(grid, *sheet, problems, blank)
    for colour in problems.items(fields.get("closed", ()), "closed", most=len(rows)):
        line = rows[problems.choice(colour, "each of closed", tuple(rows))]
        closed |= 0 if pad.marks & line.locking else line.locking  # two may lock on one roll
    ended = problems.flag(fields.get("ended", False), "ended")
    problems.report()
    return turn.state_with(grid, pad, closed, ended)


def write(grid: Grid, state: State) -> dict[str, object] | None:
    """The position, unless a bonus is still to be placed."""
    if bonuses(grid, state.pad):
        return None
    closed = [line.padlock for line in grid.locked_by(state.closed)]
    return {"sheets": [write_pad(grid, state.pad)], "closed": closed, "ended": state.ended}
