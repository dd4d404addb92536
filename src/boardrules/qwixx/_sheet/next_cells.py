"""Next cells and emptiest rows: the words in which several sheets' rules are put."""

from typing import Final

from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.pad import Pad, marked
from boardrules.qwixx._sheet.twist import Tell

LAPSED: Final = {
    "lapsed": "{seat:seat} loses a bonus cross: the next cell of the {row:term} row is not open"
}


def is_locked(pad: Pad, line: Line) -> bool:
    """Whether this row is locked, as far as this seat is concerned."""
    return bool((pad.marks | pad.shut) & line.locking)


def next_cell(pad: Pad, line: Line) -> int:
    """The first cell right of the seat's last cross in a row, if there is one."""
    return 1 << line.shift + line.crossed(pad.marks).bit_length() & line.mask


def emptiest(grid: Grid, pad: Pad) -> list[Line]:
    """The unlocked rows in which the seat has the fewest crosses."""
    rows = {n: (pad.marks & n.mask).bit_count() for n in grid.lines if not is_locked(pad, n)}
    fewest = min(rows.values(), default=0)
    return [line for line, crosses in rows.items() if crosses == fewest]


def with_next_cell(grid: Grid, pad: Pad, line: Line, tell: Tell) -> Pad:
    """``pad`` with a row's next cell crossed. If that is not open, the cross lapses."""
    if cell := next_cell(pad, line) & pad.open:
        return marked(grid, pad, grid.cells[cell.bit_length() - 1], tell)
    tell("lapsed", row=line.padlock)
    return pad
