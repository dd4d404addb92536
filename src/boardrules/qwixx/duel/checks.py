"""Where a token may go, and why it may not go elsewhere."""

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.qwixx._sheet import dice, rows
from boardrules.qwixx._sheet.actions import PASS, Action, Cross
from boardrules.qwixx._sheet.checks import explain, no_such_cell
from boardrules.qwixx._sheet.grid import Place
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx.duel.state import GRID, State


class DuelReason(Reasons):
    """Refusals that come from sharing one sheet."""

    SAME_CELL = "you have used {cell:term} in this turn already; choose another cell, or pass"
    CELL_TAKEN = (
        "{cell:term} is taken, and only its row's leading cell, {leader:term}, can be played on"
    )
    STACK_IS_SAFE = (
        "{cell:term} holds a stack, which cannot be beaten; choose another cell, or pass"
    )


def legal_actions(state: State, seat: int) -> tuple[Action, ...]:
    """The active seat's actions."""
    if state.step == "white":
        rolled = GRID.numbered[dice.white_sum(state.roll)]
    else:
        rolled = GRID.colour_cells(state.roll)
    places = GRID.places_in(rolled)
    return (*[place.cell for place in places if _why_not_place(state, place) is None], PASS)


def why_not(state: State, action: Action, seat: int) -> Violation | None:
    """Why the active seat may not make this move."""
    if not isinstance(action, Cross):
        return None
    place = GRID.place(action)
    if place is None:
        return no_such_cell(GRID, action)
    reason, line = _why_not_place(state, place), place.line
    why_not_rolled = dice.why_not_white_sum if state.step == "white" else dice.why_not_colour_sum
    violation = why_not_rolled(action, state.roll)
    if reason is None or (violation and reason is not Reason.ROW_LOCKED):
        return violation
    if isinstance(reason, Reason):
        own = state.sides[state.active]
        return explain(reason, place, line.part_of(own.held), own.in_row(line))
    if reason is DuelReason.CELL_TAKEN:
        taken = line.part_of(state.sides[0].held | state.sides[1].held)
        return reason(cell=str(action), leader=str(line.cells[taken.bit_length() - 1]))
    return reason(cell=str(action))


def _why_not_place(state: State, place: Place) -> Reason | DuelReason | None:
    """Why the active seat's token may not go here, whatever the dice show."""
    own, other = state.sides[state.active], state.sides[1 - state.active]
    line, bit = place.line, place.bit
    taken = own.held | other.held
    if taken & line.locking:
        return Reason.ROW_LOCKED
    if not taken & bit:
        rightmost = line.part_of(own.held).bit_length() - 1
        return rows.why_not_cross(place.column, rightmost, own.in_row(line), line.lock)
    if bit == state.used:
        return DuelReason.SAME_CELL
    if taken & line.mask >= bit << 1:  # there is a token further right
        return DuelReason.CELL_TAKEN
    if other.on(place) > 1:
        return DuelReason.STACK_IS_SAFE
    return None
