"""Where a token may go, and why it may not go elsewhere."""

from boardrules.core.errors import Violation
from boardrules.qwixx._sheet import dice, rows
from boardrules.qwixx._sheet.actions import Action, Cross
from boardrules.qwixx._sheet.checks import explain, no_such_cell
from boardrules.qwixx._sheet.grid import Place
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx.duel.reasons import DuelReason
from boardrules.qwixx.duel.state import CHOICES, GRID, State


def legal_actions(state: State, seat: int) -> tuple[Action, ...]:
    """The active seat's actions."""
    roll = state.roll
    if state.step == "white":
        rolled = GRID.numbered[roll.faces[0] + roll.faces[1]]
    else:
        rolled = CHOICES.colour_cells(roll)
    own, other = state.sides[seat], state.sides[1 - seat]
    taken = own.marks | other.marks
    # An empty cell before the last is open just as it would be on a sheet of the seat's own.
    cells = rolled & own.open & ~(taken | GRID.locking)
    # Of the others, only a last cell can be, or one whose right neighbour is open to both seats.
    special = rolled & (taken & (own.open & other.open | GRID.locking) >> 1 | GRID.locking)
    if taken & GRID.locking:
        for line in GRID.locked_by(taken):
            cells &= ~line.mask
    while special:
        place = GRID.by_index[special.bit_length() - 1]
        special -= place.bit
        if _why_not_place(state, place) is None:
            cells |= place.bit
    return CHOICES.among_few(cells)


def why_not(state: State, action: Action, seat: int) -> Violation | None:
    """Why the active seat may not make this move."""
    if not isinstance(action, Cross):
        return None
    place = GRID.places.get((action.colour, action.number))
    if place is None:
        return no_such_cell(GRID, action)
    reason, line = _why_not_place(state, place), place.line
    why_not_rolled = dice.why_not_white_sum if state.step == "white" else dice.why_not_colour_sum
    violation = why_not_rolled(action, state.roll)
    if reason is None or (violation and reason is not Reason.ROW_LOCKED):
        return violation
    if isinstance(reason, Reason):
        own = state.sides[state.active]
        return explain(reason, place, line.crossed(own.marks), own.in_row(line))
    if reason is DuelReason.CELL_TAKEN:
        taken = line.crossed(state.sides[0].marks | state.sides[1].marks)
        return reason(cell=str(action), leader=str(line.cells[taken.bit_length() - 1]))
    return reason(cell=str(action))


def _why_not_place(state: State, place: Place) -> Reason | DuelReason | None:
    """Why the active seat's token may not go here, whatever the dice show."""
    own, other = state.sides[state.active], state.sides[1 - state.active]
    line, bit = place.line, place.bit
    taken = own.marks | other.marks
    if taken & line.locking:
        return Reason.ROW_LOCKED
    if not taken & bit:
        rightmost = line.crossed(own.marks).bit_length() - 1
        return rows.why_not_cross(place.column, rightmost, own.in_row(line), line.lock)
    if bit == state.used:
        return DuelReason.SAME_CELL
    if taken & line.mask >= bit << 1:  # there is a token further right
        return DuelReason.CELL_TAKEN
    if other.on(place) > 1:
        return DuelReason.STACK_IS_SAFE
    return None
