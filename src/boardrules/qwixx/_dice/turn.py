"""The dice turn: how each move leads from one step to the next."""

from collections.abc import Callable
from typing import Final, TypeAlias

import attrs

from boardrules.core.values import CHANCE
from boardrules.kit.dice import Dice, Roll
from boardrules.kit.frozen import fast_step, put, without
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import Flip, Keep, Reroll
from boardrules.qwixx._dice.state import State, Step
from boardrules.qwixx._sheet import dice, scoring
from boardrules.qwixx._sheet.actions import Action, Bonus, Cross
from boardrules.qwixx._sheet.dice import NO_ROLL
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import (
    Pad,
    Power,
    pad_of,
    penalised,
    with_answers,
    with_cross,
    with_move,
)

_BY_CHANCE: Final = (CHANCE,)
# By the number of seats: the actors of a white step, and their answers before any is given.
_ASK_EVERYONE: Final = tuple((tuple(range(seats)), (None,) * seats) for seats in range(7))

_Pads: TypeAlias = tuple[Pad, ...]
_Answers: TypeAlias = tuple[Action | Bonus | None, ...]
_NOBODY: Final = {"answers": (), "has_crossed": False}

# The steps of a turn. Each takes the fields of a state that it does not fix, in their order.
rolling: Callable[[int, _Pads, Dice], State] = fast_step(
    State, step="roll", actors=_BY_CHANCE, roll=NO_ROLL, **_NOBODY
)
_waiting: Callable[[Step, int, _Pads, Dice, Roll], State] = fast_step(
    State, actors=_BY_CHANCE, **_NOBODY
)
sealed_step: Callable[[tuple[int, ...], int, _Pads, Dice, Roll, _Answers], State] = fast_step(
    State, step="white", has_crossed=False
)
own_step: Callable[[Step, tuple[int], int, _Pads, Dice, Roll, bool], State] = fast_step(
    State, answers=()
)
_over: Callable[[int, _Pads, Dice], State] = fast_step(
    State, step="over", actors=(), roll=NO_ROLL, **_NOBODY
)


def ending(grid: Grid, pads: tuple[Pad, ...]) -> str | None:
    """Why the game is over, if it is. All seats' locks count together."""
    marks = penalties = 0
    for pad in pads:
        marks |= pad.marks
        if pad.penalties > penalties:
            penalties = pad.penalties
    return scoring.ending(grid, marks, penalties)


def opening(grid: Grid, pads: tuple[Pad, ...], active: int, deals: bool) -> State:
    """The state at the start of a turn, or of the deal that comes before the first."""
    pads, in_play = with_locks(grid, pads)
    if ending(grid, pads):
        return _over(active, pads, in_play)
    deals = deals and any(pad.power.name is None for pad in pads)
    return _waiting("deal" if deals else "roll", active, pads, in_play, NO_ROLL)


def with_locks(grid: Grid, pads: tuple[Pad, ...]) -> tuple[tuple[Pad, ...], Dice]:
    """The pads and dice once every row that a seat has locked is shut for all."""
    locks = 0
    for pad in pads:
        locks |= pad.marks & grid.locking
    if locks:
        pads = tuple([pad_of(grid, pad.marks, pad.penalties, pad.power, locks) for pad in pads])
    return pads, dice.dice_left(grid, locks)


def next_to_deal(state: State) -> int:
    """The first seat without a character."""
    return [pad.power.name for pad in state.pads].index(None)


def dealt(grid: Grid, state: State, power: Power) -> State:
    """After a character is dealt."""
    seat = next_to_deal(state)
    pad = pad_of(grid, state.pads[seat].marks, state.pads[seat].penalties, power)
    # A power can change which cells are open, so `opening` shuts the locked rows again.
    return opening(grid, put(state.pads, seat, pad), state.active, deals=True)


def rolled(state: State, roll: Roll) -> State:
    """After the roll that begins a turn."""
    power = state.pads[state.active].power
    if power.rerolls or power.flips:
        return own_step(
            "adjust", (state.active,), state.active, state.pads, state.dice, roll, False
        )
    return white_step(state, roll)


def adjusted(state: State, action: Keep | Reroll | Flip) -> State:
    """After the active seat has kept or changed the dice."""
    roll = state.roll
    if isinstance(action, Reroll):
        kept = powers.kept(roll, action.dice)
        return _waiting("reroll", state.active, state.pads, state.dice, kept)
    return white_step(state, powers.flipped(roll, action.die) if isinstance(action, Flip) else roll)


def white_step(state: State, roll: Roll) -> State:
    """Every seat is asked about the white sum of these dice."""
    actors, answers = _ASK_EVERYONE[len(state.pads)]
    return sealed_step(actors, state.active, state.pads, state.dice, roll, answers)


def answered(grid: Grid, state: State, action: Action, seat: int) -> State:
    """After a sealed answer. The last one opens them all."""
    active, pads, actors = state.active, state.pads, state.actors
    answers = [*state.answers]
    answers[seat] = action
    if len(actors) > 1:
        awaited = actors[1:] if seat == actors[0] else without(actors, (seat,))
        return sealed_step(awaited, active, pads, state.dice, state.roll, tuple(answers))
    faces = state.roll.faces
    after, locks = with_answers(grid, pads, answers, faces[0] + faces[1])
    has_crossed = after[active] is not pads[active]
    if grid.asks is not None and (asking := _bonus_step(grid, state, "bonus", after, has_crossed)):
        return asking
    if locks:
        return _after_lock(grid, state, "colour", after, has_crossed)
    return own_step("colour", (active,), active, after, state.dice, state.roll, has_crossed)


def chose(grid: Grid, state: State, action: Action) -> State:
    """After the active seat's cross or pass in a colour step, or in place of a penalty."""
    active, pads = state.active, state.pads
    pad = pads[active]
    if type(action) is Cross:
        pads = put(pads, active, crossed := with_cross(grid, pad, action))
        if grid.asks is not None and (asking := _bonus_step(grid, state, "colour_bonus", pads)):
            return asking
        again = pad.power.second_colour and state.step == "colour"
        if (crossed.marks ^ pad.marks) & grid.locking:
            return _after_lock(grid, state, "second_colour" if again else "roll", pads, True)
        if again:
            return own_step("second_colour", (active,), active, pads, state.dice, state.roll, True)
    elif not state.has_crossed:
        if pad.power.rescues and state.step != "rescue":
            return own_step("rescue", (active,), active, pads, state.dice, state.roll, False)
        pads = put(pads, active, pad := penalised(pad))
        if scoring.ending(grid, 0, pad.penalties):
            return _over(active, pads, state.dice)
    return rolling((active + 1) % len(pads), pads, state.dice)


def _bonus_step(
    grid: Grid, state: State, step: Step, pads: _Pads, has_crossed: bool = True
) -> State | None:
    """The step in which seats say where their bonus goes, if any must. Several choose sealed."""
    actors = tuple([seat for seat, pad in enumerate(pads) if grid.twist.asks(grid, pad)])
    if not actors:
        return None
    answers = (None,) * len(pads) if len(actors) > 1 else ()
    return State(step, actors, state.active, pads, state.dice, state.roll, answers, has_crossed)


def took_bonus(grid: Grid, state: State, action: Bonus, seat: int) -> State:
    """After a seat has chosen a row. Locks count once all bonuses are taken."""
    answers = put(state.answers or (None,) * len(state.pads), seat, action)
    if awaited := without(state.actors, (seat,)):
        return attrs.evolve(state, actors=awaited, answers=answers)
    pads = tuple([with_move(grid, *each) for each in zip(state.pads, answers, strict=True)])
    following: Step = "colour" if state.step == "bonus" else "roll"
    return _after_lock(grid, state, following, pads, state.has_crossed)


def _after_lock(
    grid: Grid, state: State, step: Step, pads: tuple[Pad, ...], has_crossed: bool
) -> State:
    """A lock takes its die at once, and may end the game before ``step``."""
    active = state.active
    pads, in_play = with_locks(grid, pads)
    if ending(grid, pads):
        return _over(active, pads, in_play)
    if step == "roll":
        return rolling((active + 1) % len(pads), pads, in_play)
    roll = dice.still_in_play(state.roll, in_play)
    return own_step(step, (active,), active, pads, in_play, roll, has_crossed)
