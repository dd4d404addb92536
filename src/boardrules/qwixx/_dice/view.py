"""What a seat may know of a game with dice, and a state that fits it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

import attrs

from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.kit.dice import Dice, Roll
from boardrules.kit.frozen import fast_constructor
from boardrules.kit.sealed import answered, guess_answers, own_answer
from boardrules.qwixx._dice.checks import legal_actions
from boardrules.qwixx._dice.state import BONUS_STEPS, State, Step, rolled_cells
from boardrules.qwixx._sheet.actions import Action, Bonus, Die
from boardrules.qwixx._sheet.dice import as_roll, dice_left, dice_of
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.view import SheetView, marks_in, sheet_views

if TYPE_CHECKING:
    from random import Random

Stored: TypeAlias = tuple[tuple[SeatSheet, ...], Roll]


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
    # The name of the version, since two of them can look alike.
    _version: str | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)
    # The sheets and the dice as the rules hold them, which saves the bots reading them back.
    _stored: Stored | None = attrs.field(default=None, init=False, eq=False, repr=False)

    def version(self) -> str | None:
        """The name of the rules that made this view. One that is built by hand has none.

        :meta private:
        """
        return self._version

    def marks_and_roll(self, blanks: tuple[SeatSheet, ...]) -> Stored:
        """Each seat's marks, and the dice. ``blanks`` has the sheets before the game.

        :meta private:
        """
        return self._stored or (tuple(map(marks_in, self.sheets, blanks)), as_roll(self.dice))


_make_view: Callable[..., View] = fast_constructor(View)


def view_of(state: State, seat: int | None, result: Result | None, version: str) -> View:
    """The view of ``seat``, in the version with this name."""
    answers = state.answers
    any_answered = len(answers) > len(state.actors)
    return _make_view(
        seat,
        state.step,
        state.actors,
        state.active,
        dice_of(state.roll),
        sheet_views(state.marks),
        answered(answers) if any_answered else (),
        own_answer(answers, seat) if any_answered else None,
        state.has_crossed,
        result,
        version,
        (state.marks, state.roll),
    )


def sample(blanks: tuple[SeatSheet, ...], view: View, rng: Random) -> State:
    """A state that gives ``view``. Each hidden answer is any legal one."""
    (marks, roll), grid = view.marks_and_roll(blanks), blanks[0].table.grid
    in_play = dice_left(grid, marks[0].crossed | marks[0].shut)
    if view.step in BONUS_STEPS:  # the locks of this step do not count yet
        in_play = Dice(roll.names, grid.sheet.faces)
    table = marks, in_play, roll, rolled_cells(grid, view.step, roll)
    state = State(view.step, view.actors, view.active, *table, (), view.has_crossed)
    if view.step != "white" and len(view.actors) + len(view.answered) < 2:
        return state
    legal: Any = [legal_actions(state, seat) for seat in range(len(marks))]
    answers = guess_answers(legal, view.answered, view.seat, view.answer, rng)
    return attrs.evolve(state, answers=answers)
