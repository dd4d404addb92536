"""One seat's copy of the sheet, and marking it."""

from collections.abc import Iterable
from typing import Final, cast

import attrs

from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import Bonus, Colour, Cross
from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.twist import Tell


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
    open: int  # follows from the rest; kept because every decision needs it
    penalties: int
    power: Power
    shut: int = 0  # the locking cells of the rows that only other seats have locked


make_pad: Final = fast_constructor(Pad)


def unheard(code: str, /, **details: object) -> None:
    """The ``Tell`` of a move that nobody listens to."""


def pad_of(
    grid: Grid, marks: int = 0, penalties: int = 0, power: Power = NO_POWER, locks: int = 0
) -> Pad:
    """The pad with these marks, when the rows that a cell of ``locks`` locks are shut."""
    cells = shut = 0
    for line in grid.lines:
        if locks & line.locking:
            shut |= 0 if marks & line.locking else line.locking
        else:
            cells |= open_in(grid, line, marks, power)
    return make_pad(marks, cells, penalties, power, shut)


def open_in(grid: Grid, line: Line, marks: int, power: Power) -> int:
    """The open cells of a row that no other seat has locked."""
    if grid.opens is None:
        return line.open_cells(marks, power.fills_gaps)
    return grid.opens(grid, line, marks)


def with_cross(
    grid: Grid, pad: Pad, cell: Cross, white: int | None = None, tell: Tell = unheard
) -> Pad:
    """``pad`` with one more cross, and its effects. The caller shuts a row that this locks.

    ``white`` is the white sum, if this is the white step.
    """
    if grid.crosses is not None:
        return grid.crosses(grid, pad, cell, white, tell)
    place = grid.by_colour[cell.colour][cell.number]
    marks, power = pad.marks | place.bit, pad.power
    cells = pad.open & place.other_rows | place.line.open_cells(marks, power.fills_gaps)
    return make_pad(marks, cells, pad.penalties, power, pad.shut)


def marked(grid: Grid, pad: Pad, cell: Cross, tell: Tell, own: int = 0) -> Pad:
    """``pad`` with a cross in any cell and these own bits, but no effects: for a sheet's rule."""
    tell("crossed", cell=cell)
    place = grid.by_colour[cell.colour][cell.number]
    line, marks = place.line, pad.marks | place.bit | own << grid.size
    cells = pad.open & place.other_rows
    if not pad.shut & line.locking:
        cells |= open_in(grid, line, marks, pad.power)
    return make_pad(marks, cells, pad.penalties, pad.power, pad.shut)


def with_own(grid: Grid, pad: Pad, own: int) -> Pad:
    """``pad`` with these own bits in place of those that it had."""
    marks = pad.marks & grid.every_cell | own << grid.size
    return make_pad(marks, pad.open, pad.penalties, pad.power, pad.shut)


def bonuses(grid: Grid, pad: Pad) -> tuple[Bonus, ...]:
    """The choices of a seat that must say where its bonus goes."""
    rows = () if grid.asks is None else grid.asks(grid, pad)
    return tuple([Bonus(line.padlock) for line in rows if line.padlock])


def with_move(
    grid: Grid, pad: Pad, action: object, white: int | None = None, tell: Tell = unheard
) -> Pad:
    """``pad`` after a cross or the choice of a bonus. Any other move leaves it as it is."""
    if isinstance(action, Bonus):
        return grid.twist.chosen(grid, pad, grid.rows[cast(Colour, action.colour)], tell)
    return with_cross(grid, pad, action, white, tell) if isinstance(action, Cross) else pad


def with_answers(
    grid: Grid, pads: tuple[Pad, ...], answers: Iterable[object], white: int | None = None
) -> tuple[tuple[Pad, ...], bool]:
    """The pads once every seat's sealed answer is opened, and whether one locks a row."""
    after, new_marks, seat = [*pads], 0, 0
    for answer in answers:
        if type(answer) is Cross:
            pad = after[seat] = with_cross(grid, pads[seat], answer, white)
            new_marks |= pad.marks ^ pads[seat].marks
        seat += 1  # noqa: SIM113 (enumerate costs as much as the rest)
    return tuple(after), new_marks & grid.locking != 0


def penalised(pad: Pad) -> Pad:
    """``pad`` with one more penalty."""
    return make_pad(pad.marks, pad.open, pad.penalties + 1, pad.power, pad.shut)
