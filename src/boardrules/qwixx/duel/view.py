"""The Duel as anyone sees it, and the state behind that: nothing is secret."""

import functools
from collections.abc import Callable
from operator import getitem, sub
from typing import Final

import attrs

from boardrules.core.values import Result
from boardrules.kit.frozen import fast_constructor
from boardrules.kit.views import BaseView
from boardrules.qwixx._sheet import dice, scoring
from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross, Die
from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx.duel import turn
from boardrules.qwixx.duel.state import BYTES_OF, GRID, TOKENS, Side, State, Step, side_with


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


_make_view: Callable[..., View] = fast_constructor(View)


def view_of(state: State, seat: int | None, penalty: int, result: Result | None) -> View:
    """The view of ``seat``, where a miss costs so much."""
    first, second = state.sides
    ahead, behind, rows = -penalty * first.misses, -penalty * second.misses, []
    holder, padlocks = None, first.padlocks | second.padlocks
    for line, cells in _ROWS:
        if padlocks:
            holder = (
                (0 if first.padlocks & line.locking else 1) if padlocks & line.locking else None
            )
        rows.append(row := _row_view(line, first.packed & cells, second.packed & cells, holder))
        ahead += row.scores[0]
        behind += row.scores[1]
    return _make_view(
        seat,
        state.step,
        state.actors,
        state.active,
        dice.dice_of(state.roll),
        tuple(rows),
        (first.supply, second.supply),
        (first.misses, second.misses),
        (ahead, behind),
        GRID.cells[state.used.bit_length() - 1] if state.used else None,
        result,
        state,
    )


@functools.lru_cache(maxsize=1 << 13)  # a row changes less often than it is looked at
def _row_view(line: Line, packed_first: int, packed_second: int, holder: int | None) -> RowView:
    size, shift = len(line.cells), 8 * line.shift
    first = (packed_first >> shift).to_bytes(size, "little")
    second = (packed_second >> shift).to_bytes(size, "little")
    cells = tuple(map(getitem, _cell_views(line), map(sub, first, second)))
    tokens = sum(first) + (holder == 0), sum(second) + (holder == 1)
    scores = scoring.points(GRID, tokens[0]), scoring.points(GRID, tokens[1])
    return _make_row(cells, line.padlock, holder, bool(first[-1] or second[-1]), tokens, scores)


@functools.cache  # four rows
def _cell_views(line: Line) -> list[dict[int, CellView]]:
    """Each cell's views, by the first seat's tokens on it less the second's."""
    holders = {n: None if n == 0 else int(n < 0) for n in range(-TOKENS, TOKENS + 1)}
    return [
        {n: CellView(cell.colour, cell.number, holder, abs(n)) for n, holder in holders.items()}
        for cell in line.cells
    ]


_ROWS: Final = tuple(BYTES_OF.items())
_make_row: Final = fast_constructor(RowView)


def state_of(view: View) -> State:
    """The one state that gives ``view``."""
    if view._state is not None:
        return view._state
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
