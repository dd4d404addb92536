"""What a seat may know of a game with dice, and a state that fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from boardrules.core.companions import BaseView
from boardrules.core.dice import Dice
from boardrules.core.sealed import answered, guess_answers, own_answer
from boardrules.core.values import Result
from boardrules.qwixx import dice, turn
from boardrules.qwixx.actions import Action, Die
from boardrules.qwixx.grid import Grid, Pad
from boardrules.qwixx.powers import NO_POWER, Power
from boardrules.qwixx.sheet_view import SheetView, marks_in, sheet_view
from boardrules.qwixx.state import State, Step

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class View(BaseView):
    """The table as ``seat`` sees it: all but the others' sealed answers.

    In the white step, ``answered`` lists who has answered and ``answer`` is this seat's own.
    ``has_crossed`` says whether the ``active`` seat is safe from a penalty this turn.
    """

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    active: int
    dice: tuple[Die, ...]
    sheets: tuple[SheetView, ...]
    answered: tuple[int, ...]
    answer: Action | None
    has_crossed: bool
    result: Result | None


def view_of(grid: Grid, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    locking = sum(line.last_bit for line in grid.lines if dice.is_locked(line, state.dice))
    return View(
        seat,
        state.step,
        state.actors,
        state.active,
        dice.dice_of(state.roll),
        tuple([sheet_view(grid, pad, locking) for pad in state.pads]),
        answered(state.answers),
        own_answer(state.answers, seat),
        state.has_crossed,
        result,
    )


def pads_in(grid: Grid, cast: tuple[Power, ...], view: View) -> tuple[tuple[Pad, ...], Dice]:
    """The pads of a view, and the dice that are in play."""
    powers = {power.name: power for power in (NO_POWER, *cast)}
    pads = tuple(
        grid.pad(marks_in(sheet), sheet.penalties, powers[sheet.character], 0)
        for sheet in view.sheets
    )
    return turn.with_locks(grid, pads)


def sample(grid: Grid, cast: tuple[Power, ...], view: View, rng: Random) -> State:
    """A state that gives ``view``; each hidden answer is any legal one."""
    pads, in_play = pads_in(grid, cast, view)
    roll = dice.as_roll(view.dice)
    answers: tuple[Action | None, ...] = ()
    if view.step == "white":
        choices = [grid.number_choices(pad, dice.white_sum(roll)) for pad in pads]
        answers = guess_answers(choices, view.answered, view.seat, view.answer, rng)
    return State(
        view.step, view.actors, view.active, pads, in_play, roll, answers, view.has_crossed
    )
