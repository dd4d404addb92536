"""The Duel's turn: how each move leads from one step to the next."""

from typing import TypeAlias

import attrs

from boardrules.core.values import CHANCE
from boardrules.kit.dice import Dice, Roll
from boardrules.kit.frozen import put
from boardrules.qwixx._sheet.actions import Action, Cross
from boardrules.qwixx._sheet.dice import NO_ROLL, dice_left, still_in_play
from boardrules.qwixx._sheet.grid import Place
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx.duel.state import GRID, Side, State

_Sides: TypeAlias = tuple[Side, ...]


def ending(table: Table, sides: _Sides) -> str | None:
    """Why the game is over, if it is. The seats share their locks and their miss cells."""
    first, second = sides
    if reason := table.ending(first.held | second.held, first.misses + second.misses):
        return "four_misses" if reason == "four_penalties" else reason
    return None if first.supply and second.supply else "supply_empty"


def dice_in_play(sides: _Sides) -> Dice:
    """The dice of the rows that are not locked, and the white ones."""
    return dice_left(GRID, sides[0].held | sides[1].held)


def opening(table: Table, sides: _Sides, active: int) -> State:
    """The start of a turn, unless these sides have ended the game."""
    step = _game_over if ending(table, sides) else _new_turn
    return step(active, sides, dice_in_play(sides))


def rolled(state: State, roll: Roll) -> State:
    """After the roll, the active seat is asked about the white sum."""
    return State("white", (state.active,), state.active, state.sides, state.dice, roll, 0)


def chose(table: Table, state: State, action: Action) -> State:
    """After the active seat's token or pass."""
    active, sides, dice, roll, used = state.active, state.sides, state.dice, state.roll, 0
    if isinstance(action, Cross):
        place = GRID.places[action.colour][action.number]
        used, sides = place.bit, _placed(sides, active, place)
        if place.locks:
            dice = dice_in_play(sides)
            roll = still_in_play(roll, dice)
    elif state.step == "colour" and not state.used:
        own = sides[active]
        sides = put(sides, active, attrs.evolve(own, misses=own.misses + 1, supply=own.supply - 1))
    if ending(table, sides):
        return _game_over(active, sides, dice)
    if state.step == "white":
        return _colour_step(active, sides, dice, roll, used)
    return _new_turn(1 - active, sides, dice)


def _placed(sides: _Sides, seat: int, place: Place) -> _Sides:
    own, other = _with_tokens(sides[seat], place, 1), sides[1 - seat]
    if other.held & place.bit:  # its only token there goes back to its supply
        other = _with_tokens(other, place, -1)
    if place.locks and own.supply:
        own = attrs.evolve(own, padlocks=own.padlocks | place.bit, supply=own.supply - 1)
    return (other, own) if seat else (own, other)


def _with_tokens(side: Side, place: Place, more: int) -> Side:
    """A side with so many more tokens on a cell, taken from its supply."""
    row, tokens = place.line.index, side.on(place) + more
    stacks = put(side.stacks, row, put(side.stacks[row], place.column, tokens))
    held = side.held | place.bit if tokens else side.held & ~place.bit
    return Side(stacks, held, side.padlocks, side.misses, side.supply - more)


def _new_turn(active: int, sides: _Sides, dice: Dice) -> State:
    return State("roll", (CHANCE,), active, sides, dice, NO_ROLL, 0)


def _colour_step(active: int, sides: _Sides, dice: Dice, roll: Roll, used: int) -> State:
    return State("colour", (active,), active, sides, dice, roll, used)


def _game_over(active: int, sides: _Sides, dice: Dice) -> State:
    return State("over", (), active, sides, dice, NO_ROLL, 0)
