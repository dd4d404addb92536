"""What a seat may do in each step of Qenj, and why it may not do the rest."""

import functools
from typing import Final

from boardrules.core.errors import Violation
from boardrules.qenj.actions import SIDES, Action, Lift, Pass, Sit, Take
from boardrules.qenj.columns import (
    COLUMNS,
    FULL,
    MOST_LIFTED,
    Columns,
    crowded,
    in_play,
    split,
    target,
)
from boardrules.qenj.options import Table
from boardrules.qenj.reasons import Reason
from boardrules.qenj.state import State

_SITS: Final = tuple(map(Sit, SIDES))
_TAKES: Final = tuple(map(Take, range(1, FULL + 1)))
_EXPECTED: Final = {
    "sit": ["sit south", "sit north"],
    "move": ["a move like 2 from 3 north"],
    "take": ["take and a piece from 1 to 6"],
}

# For each column and number of pieces, the moves to either end.
_LIFTS: Final = tuple(
    tuple(
        tuple(Lift(pieces, column + 1, end) for end in SIDES) for pieces in range(MOST_LIFTED + 1)
    )
    for column in range(COLUMNS)
)


def legal_actions(table: Table, state: State, seat: int) -> tuple[Action, ...]:
    """The actions of the seat that is to act."""
    if state.step == "move":
        from_south = seat == state.south
        return tuple(_lifts(state.columns, from_south, table.direction(from_south))) or (Pass(),)
    return _TAKES if state.step == "take" else _SITS


def why_not(table: Table, state: State, action: Action, seat: int) -> Violation | None:
    """Why this seat, which is to act, may not make this move."""
    match state.step, action:
        case "move", Lift() as lift:
            from_south = seat == state.south
            return _why_not_lift(state.columns, lift, from_south, table.direction(from_south))
        case "sit", Sit():
            return None
        case "move", Pass():
            first = legal_actions(table, state, seat)[0]
            return None if first == action else Reason.MUST_MOVE(example=str(first))
        case "take", Take(piece):
            return None if action in _TAKES else Reason.NO_SUCH_PIECE(piece=piece)
    is_stuck = legal_actions(table, state, seat) == (Pass(),)
    expected = ["pass"] if is_stuck else [*_EXPECTED[state.step]]
    return Reason.WRONG_STEP(action=str(action), step=state.step, expected=expected)


def _why_not_lift(
    columns: Columns, lift: Lift, from_south: bool, direction: int
) -> Violation | None:
    if not 1 <= lift.column <= COLUMNS:
        return Reason.NO_SUCH_COLUMN(column=lift.column)
    if not 1 <= lift.pieces <= MOST_LIFTED:
        return Reason.WRONG_PIECE_COUNT(pieces=lift.pieces)
    column, counted = columns[lift.column - 1], in_play(columns)
    if not column:
        return Reason.EMPTY_COLUMN(column=lift.column, columns=[index + 1 for index in counted])
    if lift.pieces > len(column):
        return Reason.TOO_FEW_PIECES(column=lift.column, height=len(column))
    if lift.pieces >= len(counted):
        return Reason.COMES_ROUND(pieces=lift.pieces, column=lift.column)
    goal = target(columns, lift, direction)
    if colour := crowded(columns[goal] + split(column, lift.pieces, from_south)[0]):
        return Reason.THREE_OF_A_COLOUR(column=goal + 1, colour=colour)
    return None


def _lifts(columns: Columns, from_south: bool, direction: int) -> list[Lift]:
    """Every move that ``_why_not_lift`` allows."""
    counted = in_play(columns)
    found: list[Lift] = []
    for order, index in enumerate(counted):
        for pieces, lifted in _liftable(columns[index], from_south):
            goal = counted[(order + direction * pieces) % len(counted)]
            if pieces < len(counted) and _fits(columns[goal] + lifted):
                found += _LIFTS[index][pieces]
    return found


@functools.cache  # 271 columns are possible
def _liftable(column: str, from_south: bool) -> list[tuple[int, str]]:
    """Each number of pieces that can be lifted from a column, with those pieces."""
    counts = range(1, min(len(column), MOST_LIFTED) + 1)
    return [(pieces, split(column, pieces, from_south)[0]) for pieces in counts]


@functools.cache  # a column with up to three more pieces: a few thousand
def _fits(pieces: str) -> bool:
    return crowded(pieces) is None
