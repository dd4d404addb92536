"""The Duel's turn: how each move leads from one step to the next."""

from collections.abc import Callable
from typing import TypeAlias

from boardrules.core.values import CHANCE
from boardrules.kit.dice import Dice, Roll
from boardrules.kit.frozen import fast_step, put
from boardrules.qwixx._sheet import dice, scoring
from boardrules.qwixx._sheet.actions import Action, Cross
from boardrules.qwixx._sheet.grid import Grid, Place
from boardrules.qwixx.duel.state import GRID, Side, State, make_side

_Sides: TypeAlias = tuple[Side, ...]

# The steps of a turn. Each takes the fields of a state that it does not fix, in their order.
_rolling: Callable[[int, _Sides, Dice], State] = fast_step(
    State, step="roll", actors=(CHANCE,), roll=dice.NO_ROLL, used=0
)
white_step: Callable[[tuple[int], int, _Sides, Dice, Roll], State] = fast_step(
    State, step="white", used=0
)
_colour_step: Callable[[tuple[int, ...], int, _Sides, Dice, Roll, int], State] = fast_step(
    State, step="colour"
)
_over: Callable[[int, _Sides, Dice], State] = fast_step(
    State, step="over", actors=(), roll=dice.NO_ROLL, used=0
)


def ending(grid: Grid, sides: tuple[Side, ...]) -> str | None:
    """Why the game is over, if it is. The seats share their locks and their four miss cells."""
    first, second = sides
    if reason := scoring.ending(grid, first.marks | second.marks, first.misses + second.misses):
        return "four_misses" if reason == "four_penalties" else reason
    return None if first.supply and second.supply else "supply_empty"


def dice_in_play(sides: tuple[Side, ...]) -> Dice:
    """The dice of the rows that are not locked, and the white ones."""
    return dice.dice_left(GRID, sides[0].marks | sides[1].marks)


def opening(grid: Grid, sides: tuple[Side, ...], active: int) -> State:
    """The start of a turn, unless these sides have ended the game."""
    return (_over if ending(grid, sides) else _rolling)(active, sides, dice_in_play(sides))


def chose(grid: Grid, state: State, action: Action) -> State:
    """After the active seat's token or pass."""
    active, sides, in_play, roll = state.active, state.sides, state.dice, state.roll
    if type(action) is Cross:
        place = GRID.by_colour[action.colour][action.number]
        used, sides = place.bit, _placed(sides, active, place)
        if place.locks:
            in_play = dice_in_play(sides)
            roll = dice.still_in_play(roll, in_play)
        may_end = place.locks or not sides[active].supply
    else:
        used, may_end = 0, state.step == "colour" and not state.used
        if may_end:
            sides = put(sides, active, _missed(sides[active]))
    if may_end and ending(grid, sides):
        return _over(active, sides, in_play)
    if state.step == "white":
        return _colour_step(state.actors, active, sides, in_play, roll, used)
    return _rolling(1 - active, sides, in_play)


def _missed(own: Side) -> Side:
    return make_side(own.packed, own.marks, own.open, own.padlocks, own.misses + 1, own.supply - 1)


def _placed(sides: tuple[Side, ...], seat: int, place: Place) -> tuple[Side, ...]:
    own, other = sides[seat], sides[1 - seat]
    line, bit, token = place.line, place.bit, 1 << 8 * place.index
    if other.marks & bit:  # its only token there goes back to its supply
        marks = other.marks ^ bit
        ahead = other.open & place.other_rows | line.open_cells(marks)
        other = make_side(
            other.packed - token, marks, ahead, other.padlocks, other.misses, other.supply + 1
        )
    marks, supply, padlocks = own.marks | bit, own.supply - 1, own.padlocks
    if place.locks and supply:
        supply, padlocks = supply - 1, padlocks | bit
    ahead = own.open & place.other_rows | line.open_cells(marks)
    own = make_side(own.packed + token, marks, ahead, padlocks, own.misses, supply)
    return (other, own) if seat else (own, other)
