"""Why a move of the dice turn is refused."""

from boardrules.core.errors import Violation
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import AnyAction, Flip, Keep, Reroll
from boardrules.qwixx._dice.state import BONUS_STEPS, State
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import Bonus, Cross, Pass
from boardrules.qwixx._sheet.checks import no_such_cell, why_not_bonus, why_not_open
from boardrules.qwixx._sheet.choices import Choices
from boardrules.qwixx._sheet.grid import Place
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.reasons import PowerReason, Reason


def why_not(choices: Choices, state: State, action: AnyAction, seat: int) -> Violation | None:
    """Why this seat, which is to act, may not make this move."""
    pad, step = state.pads[seat], state.step
    if step == "white" or step == "colour":  # most moves pass, or cross an open cell that is rolled
        if type(action) is Pass:
            return None
        if type(action) is Cross and (
            place := choices.grid.places.get((action.colour, action.number))
        ):
            grid, faces = choices.grid, state.roll.faces
            number = faces[0] + faces[1] if step == "white" else None
            cells = choices.colour_cells(state.roll) if number is None else grid.numbered[number]
            if grid.offers is not None and not cells & place.bit:
                cells = grid.offers(grid, pad, (cells, number))
            if place.bit & cells & pad.open:
                return None
    if state.step == "adjust":
        return _why_not_adjust(state, action, pad)
    if state.step in BONUS_STEPS:
        return why_not_bonus(choices.grid, pad, action, state.step)
    if isinstance(action, Cross):
        return _why_not_cross(choices, state, action, pad)
    if isinstance(action, Pass):
        return None
    return Reason.WRONG_STEP(action=str(action), step=state.step, expected=["a cell", "pass"])


def _why_not_adjust(state: State, action: AnyAction, pad: Pad) -> Violation | None:
    expected = ["keep", "reroll and the dice" if pad.power.rerolls else "flip and a die"]
    if isinstance(action, Keep):
        return None
    if isinstance(action, Cross | Pass | Bonus):
        return Reason.WRONG_STEP(action=str(action), step=state.step, expected=expected)
    if isinstance(action, Reroll) != pad.power.rerolls:
        power = "flip" if isinstance(action, Flip) else "reroll"
        return PowerReason.NOT_YOUR_POWER(
            character=str(pad.power.name), power=power, expected=expected
        )
    return powers.why_not_change(action, state.roll)


def _why_not_cross(choices: Choices, state: State, cell: Cross, pad: Pad) -> Violation | None:
    place = choices.grid.places.get((cell.colour, cell.number))
    if place is None:
        return no_such_cell(choices.grid, cell)
    if dice.is_locked(place.line, state.dice):
        return Reason.ROW_LOCKED(cell=str(cell))
    if state.step == "rescue":
        return _why_not_rescue(cell, place) or why_not_open(choices.grid, pad, place)
    return _why_not_rolled(choices, state, cell, pad) or why_not_open(choices.grid, pad, place)


def _why_not_rescue(cell: Cross, place: Place) -> Violation | None:
    if place.line.padlock is None:
        return PowerReason.RESCUE_BONUS_CELL(cell=str(cell))
    return PowerReason.RESCUE_LAST_CELL(cell=str(cell)) if place.bit & place.line.locking else None


def _why_not_rolled(choices: Choices, state: State, cell: Cross, pad: Pad) -> Violation | None:
    """The dice must make a cell, unless the sheet's own rule decides otherwise."""
    grid, roll, white = choices.grid, state.roll, state.step == "white"
    usual = dice.why_not_white_sum(cell, roll) if white else dice.why_not_colour_sum(cell, roll)
    if grid.why_not is None:
        return usual
    number = dice.white_sum(roll) if white else None
    rolled = choices.colour_cells(roll) if number is None else grid.numbered[number]
    return grid.why_not(grid, pad, (rolled, number), cell, usual)
