"""The course of Qenj: how each move leads to the next, and to the end."""

from typing import Final

import attrs

from boardrules.core.values import Result
from boardrules.kit.frozen import put
from boardrules.qenj.actions import SIDES, Lift, Side
from boardrules.qenj.columns import FULL, Columns, after_lift, full_column
from boardrules.qenj.options import Table
from boardrules.qenj.state import State

PIECES_TO_WIN: Final = 3
PASSES_TO_DRAW: Final = 2


def ending(table: Table, won: tuple[int, ...], quiet_turns: int, passes: int) -> Result | None:
    """How the game has ended, if it has."""
    if PIECES_TO_WIN in won:
        return Result((won.index(PIECES_TO_WIN),), "three_pieces")
    if passes == PASSES_TO_DRAW:
        return Result((), "two_passes")
    return Result((), "no_progress") if quiet_turns == table.draw_after else None


def laid_out(state: State, columns: Columns) -> State:
    """After the layout, seat 0 chooses a side."""
    return attrs.evolve(state, step="sit", actors=(0,), columns=columns)


def seated(state: State, side: Side) -> State:
    """After seat 0 has chosen its side, the other seat moves first."""
    return attrs.evolve(state, step="move", actors=(1,), south=SIDES.index(side))


def lifted(table: Table, state: State, lift: Lift, seat: int) -> State:
    """After a move. A column of six gives its maker a take."""
    from_south = seat == state.south
    columns = after_lift(state.columns, lift, from_south, table.direction(from_south))
    if full_column(columns) is not None:
        return attrs.evolve(state, step="take", columns=columns, passes=0)
    return _next_turn(table, state, columns, state.won, state.quiet_turns + 1, 0)


def taken(table: Table, state: State, piece: int, seat: int) -> State:
    """After a piece is won; the other five close up."""
    columns = tuple(
        column[: piece - 1] + column[piece:] if len(column) == FULL else column
        for column in state.columns
    )
    return _next_turn(table, state, columns, put(state.won, seat, state.won[seat] + 1), 0, 0)


def passed(table: Table, state: State) -> State:
    """After a pass."""
    quiet_turns, passes = state.quiet_turns + 1, state.passes + 1
    return _next_turn(table, state, state.columns, state.won, quiet_turns, passes)


def _next_turn(
    table: Table, state: State, columns: Columns, won: tuple[int, ...], quiet: int, passes: int
) -> State:
    if ending(table, won, quiet, passes) is not None:
        return State("over", (), columns, state.south, won, quiet, passes)
    return State("move", (1 - state.actors[0],), columns, state.south, won, quiet, passes)
