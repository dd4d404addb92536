"""What a seat may know of a game with dice, and a state that fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import attrs

from boardrules.core.values import Result
from boardrules.kit.dice import Dice
from boardrules.kit.frozen import fast_constructor
from boardrules.kit.sealed import answered, guess_answers, own_answer
from boardrules.kit.views import BaseView
from boardrules.qwixx._dice import turn
from boardrules.qwixx._dice.state import BONUS_STEPS, State, Step
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import Action, Bonus, Die
from boardrules.qwixx._sheet.choices import Choices
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad, bonuses
from boardrules.qwixx._sheet.view import SheetView, SheetViews, pad_in

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class View(BaseView):
    """The table as ``seat`` sees it: all but the others' sealed answers.

    In a sealed step, ``answered`` lists who has answered and ``answer`` is this seat's own.
    ``has_crossed`` says whether the ``active`` seat is safe from a penalty this turn.
    """

    _text = "boardrules.qwixx._dice.drawing:text"

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    active: int
    dice: tuple[Die, ...]
    sheets: tuple[SheetView, ...]
    answered: tuple[int, ...]
    answer: Action | Bonus | None
    has_crossed: bool
    result: Result | None


_make_view: Final = fast_constructor(View)


def view_of(views: SheetViews, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    given: tuple[int, ...] = ()
    own = None
    if len(state.answers) > len(state.actors):  # some seat may have answered
        given, own = answered(state.answers), own_answer(state.answers, seat)
    shown, sheets = dice.dice_of(state.roll), views.of_all(state.pads)
    return _make_view(
        seat,
        state.step,
        state.actors,
        state.active,
        shown,
        sheets,
        given,
        own,
        state.has_crossed,
        result,
    )


def pads_in(grid: Grid, view: View) -> tuple[tuple[Pad, ...], Dice]:
    """The pads of a view, and the dice that are in play."""
    pads = tuple([pad_in(grid, sheet) for sheet in view.sheets])
    if view.step in BONUS_STEPS:  # the locks of this step do not count yet
        return pads, Dice(dice.as_roll(view.dice).names, grid.layout.faces)
    return turn.with_locks(grid, pads)


def sample(choices: Choices, view: View, rng: Random) -> State:
    """A state that gives ``view``; each hidden answer is any legal one."""
    pads, in_play = pads_in(choices.grid, view)
    roll = dice.as_roll(view.dice)
    answers: tuple[Action | Bonus | None, ...] = ()
    if view.step == "white":
        legal = [choices.of_number(pad, dice.white_sum(roll)) for pad in pads]
        answers = guess_answers(legal, view.answered, view.seat, view.answer, rng)
    elif len(view.actors) + len(view.answered) > 1:
        rows = [bonuses(choices.grid, pad) for pad in pads]
        answers = guess_answers(rows, view.answered, view.seat, view.answer, rng)
    return State(
        view.step, view.actors, view.active, pads, in_play, roll, answers, view.has_crossed
    )
