"""One seat's copy of the sheet, and marking it."""

from collections.abc import Iterable
from typing import Final

import attrs

from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid


@attrs.frozen
class Power:
    """A character: what a seat may do beyond the classic rules."""

    name: str | None = None
    rerolls: bool = False
    flips: bool = False
    fills_gaps: bool = False
    second_colour: bool = False
    rescues: bool = False


NO_POWER: Final = Power()
CAST: Final = (
    Power("double-dutch", rerolls=True),
    Power("tina-turner", flips=True),
    Power("magic-mike", fills_gaps=True),
    Power("chris-cross", second_colour=True),
    Power("miss-take", rescues=True),
)
POWERS: Final = {power.name: power for power in (*CAST, NO_POWER)}


@attrs.frozen
class Pad:
    """A seat's crosses and penalties, and its character."""

    marks: int
    open: int  # follows from the rest and the locks; kept because every decision needs it
    penalties: int
    power: Power


_make_pad: Final = fast_constructor(Pad)


def pad_of(
    grid: Grid, marks: int = 0, penalties: int = 0, power: Power = NO_POWER, locks: int = 0
) -> Pad:
    """The pad with these marks, when the rows that a cell of ``locks`` locks are shut."""
    cells = 0
    for line in grid.lines:
        if not locks & line.locking:
            cells |= line.open_cells[power.fills_gaps](marks & line.mask)
    return _make_pad(marks, cells, penalties, power)


def with_cross(grid: Grid, pad: Pad, cell: Cross) -> Pad:
    """``pad`` with one more cross, and its effects. The caller shuts a row that this locks."""
    bit, row, other_rows, open_cells = grid.crossing[cell.colour][cell.number]
    marks, power = pad.marks | bit, pad.power
    cells = pad.open & other_rows | open_cells[power.fills_gaps](marks & row)
    pad = _make_pad(marks, cells, pad.penalties, power)
    return pad if grid.follows is None else grid.follows(grid, pad, cell)


def with_answers(
    grid: Grid, pads: tuple[Pad, ...], answers: Iterable[object]
) -> tuple[tuple[Pad, ...], bool]:
    """The pads once every seat's sealed answer is opened, and whether one locks a row."""
    after, new_marks, seat = [*pads], 0, 0
    for answer in answers:
        if type(answer) is Cross:
            pad = after[seat] = with_cross(grid, pads[seat], answer)
            new_marks |= pad.marks ^ pads[seat].marks
        seat += 1  # noqa: SIM113 (enumerate costs as much as the rest)
    return tuple(after), new_marks & grid.locking != 0


def penalised(pad: Pad) -> Pad:
    """``pad`` with one more penalty."""
    return _make_pad(pad.marks, pad.open, pad.penalties + 1, pad.power)
