"""The Duel as anyone sees it, and the state behind that: nothing is secret."""

import functools

import attrs

from boardrules.core.values import Result
from boardrules.kit.views import BaseView
from boardrules.qwixx._sheet import dice, scoring
from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross, Die
from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx.duel import turn
from boardrules.qwixx.duel.state import GRID, Side, State, Step, side_with


@attrs.frozen
class CellView:
    """A cell of the shared sheet, with the seat that holds it and its number of tokens."""

    colour: CellColour
    number: int
    holder: int | None
    tokens: int


@attrs.frozen
class RowView:
    """A row. ``tokens`` and ``scores`` have an entry per seat, and include the padlock."""

    cells: tuple[CellView, ...]
    padlock: Colour | None
    padlock_holder: int | None
    locked: bool
    tokens: tuple[int, ...]
    scores: tuple[int, ...]


@attrs.frozen
class View(BaseView):
    """The table. ``used`` is the cell that this turn's white step took, if any."""

    _text = "boardrules.qwixx.duel.drawing:text"

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    active: int
    dice: tuple[Die, ...]
    rows: tuple[RowView, ...]
    supplies: tuple[int, ...]
    misses: tuple[int, ...]
    scores: tuple[int, ...]
    used: Cross | None
    result: Result | None


def view_of(state: State, seat: int | None, scores: tuple[int, ...], result: Result | None) -> View:
    """The view of ``seat``."""
    return View(
        seat,
        state.step,
        state.actors,
        state.active,
        dice.dice_of(state.roll),
        tuple([_row_view(line, state.sides) for line in GRID.lines]),
        tuple([side.supply for side in state.sides]),
        tuple([side.misses for side in state.sides]),
        scores,
        GRID.cells_in(state.used)[0] if state.used else None,
        result,
    )


def _row_view(line: Line, sides: tuple[Side, ...]) -> RowView:
    first, second = (side.stacks[line.shift : line.shift + len(line.cells)] for side in sides)
    holders = [seat for seat, side in enumerate(sides) if side.padlocks & line.locking]
    tokens = tuple([side.in_row(line) for side in sides])
    return RowView(
        _cell_views(line, first, second),
        line.padlock,
        holders[0] if holders else None,
        bool(first[-1] or second[-1]),
        tokens,
        tuple([scoring.points(GRID, count) for count in tokens]),
    )


@functools.lru_cache(maxsize=256)  # a row changes less often than it is looked at
def _cell_views(
    line: Line, first: tuple[int, ...], second: tuple[int, ...]
) -> tuple[CellView, ...]:
    return tuple(
        CellView(cell.colour, cell.number, 0 if a else 1 if b else None, a + b)
        for cell, a, b in zip(line.cells, first, second, strict=True)
    )


def state_of(view: View) -> State:
    """The one state that gives ``view``."""
    sides = tuple(_side_of(view, seat) for seat in (0, 1))
    roll, used = dice.as_roll(view.dice), GRID.marks_of(filter(None, [view.used]))
    return State(view.step, view.actors, view.active, sides, turn.dice_in_play(sides), roll, used)


def _side_of(view: View, seat: int) -> Side:
    stacks = tuple(cell.tokens * (cell.holder == seat) for row in view.rows for cell in row.cells)
    padlocks = sum(
        line.locking
        for line, row in zip(GRID.lines, view.rows, strict=True)
        if row.padlock_holder == seat
    )
    return side_with(stacks, padlocks, view.misses[seat])
