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
_white_step: Callable[[tuple[int], int, _Sides, Dice, Roll], State] = fast_step(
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


def rolled(state: State, roll: Roll) -> State:
    """After the roll, the white step."""
    return _white_step((state.active,), state.active, state.sides, state.dice, roll)


def chose(grid: Grid, state: State, action: Action) -> State:
    """After the active seat's token or pass."""
    active, sides, in_play, roll = state.active, state.sides, state.dice, state.roll
    used = 0
    if type(action) is Cross:
        place = GRID.by_colour[action.colour][action.number]
        used = place.bit
        sides = _placed(sides, active, place)
        if place.locks:
            in_play = dice_in_play(sides)
            roll = dice.still_in_play(roll, in_play)
    elif state.step == "colour" and not state.used:
        sides = put(sides, active, _missed(sides[active]))
    # Only a lock, a miss or a last token can end the game.
    may_end = used & GRID.locking or not (used and sides[active].supply)
    if may_end and sides is not state.sides and ending(grid, sides):
        return _over(active, sides, in_play)
    if state.step == "white":
        return _colour_step(state.actors, active, sides, in_play, roll, used)
    return _rolling(1 - active, sides, in_play)


def _missed(own: Side) -> Side:
    return make_side(own.packed, own.marks, own.open, own.padlocks, own.misses + 1, own.supply - 1)


def _placed(sides: tuple[Side, ...], seat: int, place: Place) -> tuple[Side, ...]:
    own, other = sides[seat], sides[1 - seat]
    bit = place.bit
    if other.marks & bit:
        other = _restacked(other, place, -1, other.padlocks, other.supply + 1)
    supply, padlocks = own.supply - 1, own.padlocks
    if place.locks and supply:
        supply, padlocks = supply - 1, padlocks | bit
    own = _restacked(own, place, 1, padlocks, supply)
    return (other, own) if seat else (own, other)


def _restacked(side: Side, place: Place, change: int, padlocks: int, supply: int) -> Side:
    """``side`` with one token more on a cell, or with its only token there gone."""
    bit = place.bit
    packed = side.packed + (change << 8 * place.index)
    marks = side.marks | bit if change > 0 else side.marks ^ bit
    ahead = side.open & place.other_rows | place.line.open_cells(marks)
    return make_side(packed, marks, ahead, padlocks, side.misses, supply)
