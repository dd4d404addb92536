"""Why a move of the dice turn is refused."""

from boardrules.core.errors import Violation
from boardrules.qwixx import dice
from boardrules.qwixx.actions import Cross, Flip, Keep, Pass, PowerAction, Reroll
from boardrules.qwixx.grid import Grid, Pad, Place
from boardrules.qwixx.reasons import Reason
from boardrules.qwixx.state import State


def why_not(grid: Grid, state: State, action: PowerAction, seat: int) -> Violation | None:
    """Why this seat, which is to act, may not make this move."""
    pad = state.pads[seat]
    if state.step == "adjust":
        return _why_not_adjust(state, action, pad)
    if isinstance(action, Cross):
        return _why_not_cross(grid, state, action, pad)
    if isinstance(action, Pass):
        return None
    return Reason.WRONG_STEP(action=str(action), step=state.step, expected=["a cell", "pass"])


def _why_not_adjust(state: State, action: PowerAction, pad: Pad) -> Violation | None:
    expected = ["keep", "reroll and the dice" if pad.power.rerolls else "flip and a die"]
    if isinstance(action, Keep):
        return None
    if isinstance(action, Cross | Pass):
        return Reason.WRONG_STEP(action=str(action), step=state.step, expected=expected)
    if isinstance(action, Reroll) != pad.power.rerolls:
        power = "flip" if isinstance(action, Flip) else "reroll"
        return Reason.NOT_YOUR_POWER(character=str(pad.power.name), power=power, expected=expected)
    return dice.why_not_change(action, state.roll)


def _why_not_cross(grid: Grid, state: State, cell: Cross, pad: Pad) -> Violation | None:
    place = grid.places.get((cell.colour, cell.number))
    if place is None:
        return grid.no_such_cell(cell)
    if dice.is_locked(place.line, state.dice):
        return Reason.ROW_LOCKED(cell=str(cell))
    if state.step == "rescue":
        violation = _why_not_rescue(cell, place)
    elif place.line.padlock is None:
        violation = _why_not_bonus(grid, state, cell, pad)
    elif state.step == "white":
        violation = dice.why_not_white_sum(cell, state.roll)
    else:
        violation = dice.why_not_colour_sum(cell, state.roll)
    return violation or grid.why_not_open(pad, place)


def _why_not_rescue(cell: Cross, place: Place) -> Violation | None:
    if place.line.padlock is None:
        return Reason.RESCUE_BONUS_CELL(cell=str(cell))
    if place.index == place.line.last_cell:
        return Reason.RESCUE_LAST_CELL(cell=str(cell))
    return None


def _why_not_bonus(grid: Grid, state: State, cell: Cross, pad: Pad) -> Violation | None:
    neighbours = grid.neighbours(cell)
    crossed = [beside for beside in neighbours if grid.marks_of([beside]) & pad.marks]
    if not crossed:
        return Reason.NO_CROSSED_NEIGHBOUR(cell=str(cell), neighbours=list(map(str, neighbours)))
    if state.step == "white":
        return dice.why_not_white_sum(cell, state.roll)
    if all(dice.why_not_colour_sum(beside, state.roll) for beside in crossed):
        return Reason.WRONG_BONUS_DIE(cell=str(cell), colours=[str(c.colour) for c in crossed])
    return None
