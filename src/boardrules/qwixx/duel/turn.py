"""The Duel's turn: how each move leads from one step to the next."""

from boardrules.core.dice import Dice, Roll
from boardrules.core.values import CHANCE, put
from boardrules.qwixx import dice
from boardrules.qwixx.actions import Action, Cross
from boardrules.qwixx.duel.state import GRID, Side, State, make_side, make_state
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
    return make_state("white", (state.active,), state.active, state.sides, state.dice, roll, None)


def chose(state: State, action: Action) -> State:
    """After the active seat's token or pass."""
    active, sides, in_play, roll = state.active, state.sides, state.dice, state.roll
    used = action if isinstance(action, Cross) else None
    if used is not None:
        sides = _placed(sides, active, used)
        if GRID.bit(used.colour, used.number) & GRID.last_cells:
            in_play = dice_in_play(sides)
            roll = dice.still_in_play(roll, in_play)
    elif state.step == "colour" and state.used is None:
        own = sides[active]
        missed = make_side(own.stacks, own.marks, own.padlocks, own.misses + 1, own.supply - 1)
        sides = put(sides, active, missed)
    if ending(sides):
        return make_state("over", (), active, sides, in_play, dice.NO_ROLL, None)
    if state.step == "white":
        return make_state("colour", (active,), active, sides, in_play, roll, used)
    return make_state("roll", (CHANCE,), 1 - active, sides, in_play, dice.NO_ROLL, None)


def _placed(sides: tuple[Side, ...], seat: int, cell: Cross) -> tuple[Side, ...]:
    place = GRID.places[cell.colour, cell.number]
    index, bit = place.line.shift + place.index, place.bit
    own, other = sides[seat], sides[1 - seat]
    if other.marks & bit:
        stacks = put(other.stacks, index, 0)
        other = make_side(stacks, other.marks ^ bit, other.padlocks, other.misses, other.supply + 1)
    supply, padlocks = own.supply - 1, own.padlocks
    if bit == place.line.last_bit and supply:
        supply, padlocks = supply - 1, padlocks | bit
    stacks = put(own.stacks, index, own.stacks[index] + 1)
    own = make_side(stacks, own.marks | bit, padlocks, own.misses, supply)
    return (other, own) if seat else (own, other)
