"""The Duel as anyone sees it, and the state behind that: nothing is secret."""

import functools
from collections.abc import Callable
from typing import Final

import attrs

from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross, Die
from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx._sheet.options import Table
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
    _state: State | None = attrs.field(default=None, init=False, eq=False, repr=False)

    def stored(self) -> State | None:
        """The state, which has no secrets. A view that is built by hand has none.

        :meta private:
        """
        return self._state


_make_view: Callable[..., View] = fast_constructor(View)
_cell_view: Final = functools.cache(CellView)  # 44 cells, with up to 22 tokens of either seat


def view_of(state: State, seat: int | None, table: Table, result: Result | None) -> View:
    """The view of ``seat``."""
    first, second = state.sides
    rows = []
    for line in GRID.lines:
        holder = (
            0 if first.padlocks & line.locking else 1 if second.padlocks & line.locking else None
        )
        rows.append(_row_view(line, first.stacks[line.index], second.stacks[line.index], holder))
    return _make_view(
        seat,
        state.step,
        state.actors,
        state.active,
        dice.dice_of(state.roll),
        tuple(rows),
        (first.supply, second.supply),
        (first.misses, second.misses),
        (score(table, first), score(table, second)),
        GRID.cells_in(state.used)[0] if state.used else None,
        result,
        state,
    )


def score(table: Table, side: Side) -> int:
    """A seat's tokens in a row score as crosses do, and a miss as a penalty."""
    return _points(side.stacks, side.padlocks) - table.penalty * side.misses


@functools.lru_cache(maxsize=256)  # a move leaves one side as it is, or both
def _points(stacks: tuple[tuple[int, ...], ...], padlocks: int) -> int:
    rows = zip(GRID.lines, stacks, strict=True)
    return sum([GRID.points(sum(row) + (padlocks & line.locking != 0)) for line, row in rows])


@functools.lru_cache(maxsize=1 << 13)  # a row changes less often than it is looked at
def _row_view(
    line: Line, first: tuple[int, ...], second: tuple[int, ...], holder: int | None
) -> RowView:
    cells = tuple(
        _cell_view(cell.colour, cell.number, 0 if ours else 1 if theirs else None, ours + theirs)
        for cell, ours, theirs in zip(line.cells, first, second, strict=True)
    )
    tokens = sum(first) + (holder == 0), sum(second) + (holder == 1)
    scores = GRID.points(tokens[0]), GRID.points(tokens[1])
    return RowView(cells, line.padlock, holder, cells[-1].tokens > 0, tokens, scores)


def state_of(view: View) -> State:
    """The one state that gives ``view``."""
    if (stored := view.stored()) is not None:
        return stored
    sides = tuple(_side_of(view, seat) for seat in (0, 1))
    roll, used = dice.as_roll(view.dice), GRID.bits_of(filter(None, [view.used]))
    return State(view.step, view.actors, view.active, sides, turn.dice_in_play(sides), roll, used)


def _side_of(view: View, seat: int) -> Side:
    cells = [cell for row in view.rows for cell in row.cells if cell.holder == seat]
    tokens = {GRID.places[cell.colour][cell.number]: cell.tokens for cell in cells}
    padlocks = sum(
        line.locking
        for line, row in zip(GRID.lines, view.rows, strict=True)
        if row.padlock_holder == seat
    )
    return side_with(tokens, padlocks, view.misses[seat])
