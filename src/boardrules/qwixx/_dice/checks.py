"""What a seat may do in each step of the dice turn, and why it may not do the rest."""

from boardrules.core.errors import Violation
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import AnyAction, Flip, Keep, Reroll
from boardrules.qwixx._dice.state import BONUS_STEPS, State, turn_in
from boardrules.qwixx._sheet import checks as shared
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import PASS, Action, Bonus, Cross, Pass
from boardrules.qwixx._sheet.grid import Place, neighbours
from boardrules.qwixx._sheet.reasons import BonusDieReason, PowerReason, Reason
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.store import Power


def legal_actions(state: State, seat: int) -> tuple[AnyAction, ...]:
    """The actions of a seat that is to act."""
    step, marks = state.step, state.marks[seat]
    if step in {"white", "colour", "second_colour"}:
        return shared.choices(marks, state.rolled, marks.rule and turn_in(state, seat))
    if step == "adjust":
        return (powers.rerolls if marks.power.rerolls else powers.flips)(state.roll)
    return rescues(marks) if step == "rescue" else marks.choices


def rescues(marks: SeatSheet) -> tuple[Action, ...]:
    """What Miss Take may do in place of a penalty."""
    grid = marks.table.grid
    return (*grid.cells_in(marks.open & ~grid.locking & ~grid.bonus_cells), PASS)


def why_not(state: State, action: AnyAction, seat: int) -> Violation | None:
    """Why this seat, which is to act, may not make this move."""
    if state.step == "adjust":
        return _why_not_adjust(state, action, state.marks[seat].power)
    if state.step in BONUS_STEPS:
        return shared.why_not_choice(state.marks[seat], action, state.step)
    if isinstance(action, Cross):
        return _why_not_cross(state, action, seat)
    if isinstance(action, Pass):
        return None
    return Reason.WRONG_STEP(action=str(action), step=state.step, expected=["a cell", "pass"])


def _why_not_adjust(state: State, action: AnyAction, power: Power) -> Violation | None:
    expected = ["keep", "reroll and the dice" if power.rerolls else "flip and a die"]
    if isinstance(action, Keep):
        return None
    if isinstance(action, Cross | Pass | Bonus):
        return Reason.WRONG_STEP(action=str(action), step=state.step, expected=expected)
    if isinstance(action, Reroll) != power.rerolls:
        wanted = "flip" if isinstance(action, Flip) else "reroll"
        return PowerReason.NOT_YOUR_POWER(character=power.name, power=wanted, expected=expected)
    return powers.why_not_change(action, state.roll)


def _why_not_cross(state: State, cell: Cross, seat: int) -> Violation | None:
    marks = state.marks[seat]
    place, rule = marks.table.grid.place(cell), marks.rule
    if place is None:
        return shared.no_such_cell(marks.table.grid, cell)
    if dice.is_locked(place.line, state.dice):
        return Reason.ROW_LOCKED(cell=str(cell))
    if state.step == "rescue":
        return _why_not_rescue(place) or shared.why_not_open(marks, place)
    refusal = _why_not_rolled(state, marks, place)
    if rule is None:
        return refusal or shared.why_not_open(marks, place)
    turn = turn_in(state, seat)
    if refusal and place.bit & rule.offers(marks, turn):
        refusal = _why_not_offered(marks, place)
    refusal = refusal or shared.why_not_open(marks, place)
    return refusal and rule.reworded(refusal, marks, cell, turn)


def _why_not_offered(marks: SeatSheet, place: Place) -> Violation | None:
    """A cell that a rule offers needs no dice, but it gets no second cross."""
    if marks.has(place.cell):
        return Reason.ALREADY_CROSSED(cell=str(place.cell))
    return shared.why_not_beside(marks, place.cell) if place.line.padlock is None else None


def _why_not_rescue(place: Place) -> Violation | None:
    if place.line.padlock is None:
        return PowerReason.RESCUE_BONUS_CELL(cell=str(place.cell))
    return PowerReason.RESCUE_LAST_CELL(cell=str(place.cell)) if place.locks else None


def _why_not_rolled(state: State, marks: SeatSheet, place: Place) -> Violation | None:
    """The dice must make the cell, or for a bonus cell, a neighbour that is crossed."""
    cell, roll = place.cell, state.roll
    why_not_sum = dice.why_not_white_sum if state.step == "white" else dice.why_not_colour_sum
    if place.line.padlock is not None:
        return why_not_sum(cell, roll)
    crossed = [each for each in neighbours(cell) if marks.has(each)]
    if not crossed:
        return shared.why_not_beside(marks, cell)
    if state.step == "white":
        return why_not_sum(cell, roll)
    if all(why_not_sum(each, roll) for each in crossed):
        return BonusDieReason.WRONG_BONUS_DIE(cell=str(cell), colours=[c.colour for c in crossed])
    return None
