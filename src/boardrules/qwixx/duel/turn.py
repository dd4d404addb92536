"""The Duel's turn: how each move leads from one step to the next."""

from boardrules.core.dice import Dice, Roll
from boardrules.core.values import CHANCE, put
from boardrules.qwixx import dice
from boardrules.qwixx.actions import Action, Cross
from boardrules.qwixx.duel.state import GRID, Side, State, make_side, make_state
from boardrules.qwixx.grid import Place
from boardrules.qwixx.rows import LOCKS_TO_END, PENALTIES_TO_END


def ending(sides: tuple[Side, ...]) -> str | None:
    """Why the game is over, if it is."""
    first, second = sides
    if ((first.marks | second.marks) & GRID.last_cells).bit_count() >= LOCKS_TO_END:
        return "two_locks"
    if first.misses + second.misses == PENALTIES_TO_END:
        return "four_misses"
    return None if first.supply and second.supply else "supply_empty"


def dice_in_play(sides: tuple[Side, ...]) -> Dice:
    """The dice of the rows that are not locked, and the white ones."""
    return dice.dice_left(GRID.locked_by(sides[0].marks | sides[1].marks))


def rolled(state: State, roll: Roll) -> State:
    """After the roll."""
    return make_state("white", (state.active,), state.active, state.sides, state.dice, roll, 0)


def chose(state: State, action: Action) -> State:
    """After the active seat's token or pass."""
    active, sides, in_play, roll = state.active, state.sides, state.dice, state.roll
    used = 0
    if isinstance(action, Cross):
        place = GRID.places[action.colour, action.number]
        used = place.bit
        sides = _placed(sides, active, place)
        if place.bit & GRID.last_cells:
            in_play = dice_in_play(sides)
            roll = dice.still_in_play(roll, in_play)
    elif state.step == "colour" and not state.used:
        own = sides[active]
        missed = make_side(
            own.stacks, own.marks, own.open, own.padlocks, own.misses + 1, own.supply - 1
        )
        sides = put(sides, active, missed)
    if sides is not state.sides and ending(sides):
        return make_state("over", (), active, sides, in_play, dice.NO_ROLL, 0)
    if state.step == "white":
        return make_state("colour", (active,), active, sides, in_play, roll, used)
    return make_state("roll", (CHANCE,), 1 - active, sides, in_play, dice.NO_ROLL, 0)


def _placed(sides: tuple[Side, ...], seat: int, place: Place) -> tuple[Side, ...]:
    own, other = sides[seat], sides[1 - seat]
    if other.marks & place.bit:
        other = _restacked(other, place, -1, other.padlocks, other.supply + 1)
    supply, padlocks = own.supply - 1, own.padlocks
    if place.bit == place.line.last_bit and supply:
        supply, padlocks = supply - 1, padlocks | place.bit
    own = _restacked(own, place, 1, padlocks, supply)
    return (other, own) if seat else (own, other)


def _restacked(side: Side, place: Place, change: int, padlocks: int, supply: int) -> Side:
    """``side`` with one token more on a cell, or with its only token there gone."""
    line, stacks = place.line, [*side.stacks]
    stacks[line.shift + place.index] += change
    marks = side.marks | place.bit if change > 0 else side.marks ^ place.bit
    ahead = side.open & ~line.mask | line.open_cells[False](marks & line.mask)
    return make_side(tuple(stacks), marks, ahead, padlocks, side.misses, supply)
