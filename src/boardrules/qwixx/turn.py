"""The dice turn: how each move leads from one step to the next."""

from typing import Final

from boardrules.core.dice import Dice, Roll
from boardrules.core.values import CHANCE, put, without
from boardrules.qwixx import dice
from boardrules.qwixx.actions import Action, Cross, Flip, Keep, Reroll
from boardrules.qwixx.dice import ALL_DICE, NO_ROLL
from boardrules.qwixx.grid import Grid, Pad, penalised
from boardrules.qwixx.powers import Power
from boardrules.qwixx.rows import LOCKS_TO_END, PENALTIES_TO_END
from boardrules.qwixx.state import State, Step, make_state

_BY_CHANCE: Final = (CHANCE,)
# By the number of seats: the actors of a white step, and their answers before any is given.
_ASK_EVERYONE: Final = tuple((tuple(range(seats)), (None,) * seats) for seats in range(7))
_DICE_AT_THE_END: Final = len(ALL_DICE.names) - LOCKS_TO_END


def ending(pads: tuple[Pad, ...], in_play: Dice) -> str | None:
    """Why the game is over, if it is."""
    if len(in_play.names) <= _DICE_AT_THE_END:
        return "two_locks"
    for pad in pads:
        if pad.penalties == PENALTIES_TO_END:
            return "four_penalties"
    return None


def opening(grid: Grid, pads: tuple[Pad, ...], active: int, deals: bool) -> State:
    """The state at the start of a turn, or of the deal that comes before the first."""
    pads, in_play = with_locks(grid, pads)
    if ending(pads, in_play):
        return _over(active, pads, in_play)
    step: Step = "deal" if deals else "roll"
    return make_state(step, _BY_CHANCE, active, pads, in_play, NO_ROLL, (), False)


def with_locks(grid: Grid, pads: tuple[Pad, ...]) -> tuple[tuple[Pad, ...], Dice]:
    """The pads and dice once every row whose last cell is crossed is shut, for every seat."""
    locking = 0
    for pad in pads:
        locking |= pad.marks & grid.last_cells
    if not locking:
        return pads, ALL_DICE
    shut = tuple(grid.pad(pad.marks, pad.penalties, pad.power, locking) for pad in pads)
    return shut, dice.dice_left(grid.locked_by(locking))


def next_to_deal(state: State) -> int:
    """The first seat without a character."""
    return [pad.power.name for pad in state.pads].index(None)


def dealt(grid: Grid, state: State, power: Power) -> State:
    """After a character is dealt."""
    seat = next_to_deal(state)
    pad = grid.pad(state.pads[seat].marks, state.pads[seat].penalties, power, 0)
    # A power can change which cells are open, so `opening` shuts the locked rows again.
    return opening(grid, put(state.pads, seat, pad), state.active, seat + 1 < len(state.pads))


def rolled(state: State, roll: Roll) -> State:
    """After the roll that begins a turn."""
    active, pads = state.active, state.pads
    power = pads[active].power
    if power.rerolls or power.flips:
        return make_state("adjust", (active,), active, pads, state.dice, roll, (), False)
    actors, answers = _ASK_EVERYONE[len(pads)]
    return make_state("white", actors, active, pads, state.dice, roll, answers, False)


def adjusted(state: State, action: Keep | Reroll | Flip) -> State:
    """After the active seat has kept or changed the dice."""
    roll, active = state.roll, state.active
    if isinstance(action, Reroll):
        kept = dice.kept(roll, action.dice)
        return make_state("reroll", _BY_CHANCE, active, state.pads, state.dice, kept, (), False)
    return white_step(state, dice.flipped(roll, action.die) if isinstance(action, Flip) else roll)


def white_step(state: State, roll: Roll) -> State:
    """Every seat is asked about the white sum of these dice."""
    actors, answers = _ASK_EVERYONE[len(state.pads)]
    return make_state("white", actors, state.active, state.pads, state.dice, roll, answers, False)


def answered(grid: Grid, state: State, action: Action, seat: int) -> State:
    """After a sealed answer. The last one opens them all."""
    active, pads, actors = state.active, state.pads, state.actors
    answers = [*state.answers]
    answers[seat] = action
    if len(actors) > 1:
        awaited = actors[1:] if seat == actors[0] else without(actors, (seat,))
        return make_state(
            "white", awaited, active, pads, state.dice, state.roll, tuple(answers), False
        )
    after, locks = grid.with_answers(pads, answers)
    has_crossed = after[active] is not pads[active]
    if locks:
        return _after_lock(grid, state, "colour", after, has_crossed)
    return make_state("colour", (active,), active, after, state.dice, state.roll, (), has_crossed)


def chose(grid: Grid, state: State, action: Action) -> State:
    """After the active seat's cross or pass in a colour step, or in place of a penalty."""
    active, pads = state.active, state.pads
    pad = pads[active]
    if type(action) is Cross:
        after = [*pads]  # `put` without its call, since nearly every turn comes this way
        crossed = after[active] = grid.cross(pad, action)
        pads = tuple(after)
        step: Step = (
            "second_colour" if pad.power.second_colour and state.step == "colour" else "roll"
        )
        if (crossed.marks ^ pad.marks) & grid.last_cells:
            return _after_lock(grid, state, step, pads, True)
        if step == "second_colour":
            return make_state(step, (active,), active, pads, state.dice, state.roll, (), True)
    elif not state.has_crossed:
        if pad.power.rescues and state.step != "rescue":
            return make_state("rescue", (active,), active, pads, state.dice, state.roll, (), False)
        pads = put(pads, active, penalised(pad))
        if pads[active].penalties == PENALTIES_TO_END:
            return _over(active, pads, state.dice)
    return _next_turn(active, pads, state.dice)


def _after_lock(
    grid: Grid, state: State, step: Step, pads: tuple[Pad, ...], has_crossed: bool
) -> State:
    """A lock takes its die at once, and may end the game before ``step``."""
    active = state.active
    pads, in_play = with_locks(grid, pads)
    if ending(pads, in_play):
        return _over(active, pads, in_play)
    if step == "roll":
        return _next_turn(active, pads, in_play)
    roll = dice.still_in_play(state.roll, in_play)
    return make_state(step, (active,), active, pads, in_play, roll, (), has_crossed)


def _next_turn(active: int, pads: tuple[Pad, ...], in_play: Dice) -> State:
    return make_state(
        "roll", _BY_CHANCE, (active + 1) % len(pads), pads, in_play, NO_ROLL, (), False
    )


def _over(active: int, pads: tuple[Pad, ...], in_play: Dice) -> State:
    return make_state("over", (), active, pads, in_play, NO_ROLL, (), False)
