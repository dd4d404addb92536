"""The solution of solitaire Qwixx: its values, and the bot that plays by them."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Self, cast

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.protocols import Rules
from boardrules.core.validation import shown
from boardrules.core.values import CHANCE
from boardrules.qwixx import new
from boardrules.qwixx._dice import turn
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import State, rolled_cells
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import Action, Cross
from boardrules.qwixx._sheet.view import sheet_views
from boardrules.qwixx._solver import storage
from boardrules.qwixx._solver.forms import Forms, forms_of

if TYPE_CHECKING:
    from boardrules.qwixx._solver.induction import Induction


_ENDINGS = ("two_locks", "four_penalties")


@attrs.frozen(repr=False)
class Solution:
    """The score that perfect play can expect from every position of solitaire Qwixx.

    Get one from ``solve`` or ``load``. It is also a bot, which plays perfectly. It raises
    ``BoardRulesError`` for several players, another sheet, a sheet's rule or house rules.
    """

    _rules: DiceRules
    _table: bytes  # the points to come, in the order of `Forms.locate`

    def value(self, position: Mapping[str, object]) -> float:
        """The final score to expect from the start of a turn, with its dice if it has them.

        ``position`` is what ``new`` takes; ``{}`` is the blank sheet.
        """
        return self._worth(self._rules.from_position(position))

    def values(self, view: View) -> dict[Action, float]:
        """The final score to expect after each legal action, in their order.

        A view does not show house rules: ``check`` the rules of a game that may have some.
        """
        state = self._state_in(view)
        return {} if state.actors in ((), (CHANCE,)) else self._choices(state)

    def check(self, rules: Rules) -> None:
        """Raise ``BoardRulesError`` unless these are the rules that were solved."""
        if rules.name != self._rules.name:
            raise _unsolved(rules.name)
        if rules.players != 1:
            raise _unsolved(f"{rules.players} players")
        if "rule" in (options := rules.options):
            raise _unsolved(f"the rule {shown(options['rule'])}")
        if (
            getattr(rules, "table", None) is not self._rules.table
            and options != self._rules.options
        ):
            raise _unsolved(
                f"another {' and '.join(name for name in options if name != 'players')}"
            )

    def __call__(self, view: View, actions: Sequence[Action], rules: Rules, rng: Random) -> Action:
        """The best of these actions."""
        self.check(rules)
        return max(actions, key=self.values(view).__getitem__)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file of 22 MB, whole or not at all."""
        storage.write(path, self._table)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read what ``save`` wrote. A file that is damaged or of another version is refused."""
        _induction()  # for one error without NumPy, whichever way a solution is asked for
        rules = _solitaire()
        return cls(rules, storage.read(path, forms_of(rules.table).positions))

    def __repr__(self) -> str:
        return f"<Solution of solitaire Qwixx: {self.value({}):.4f}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _worth(self, state: State) -> float:
        rules = self._rules
        if not state.actors:
            return float(rules.scores(state)[0])
        if state.step != "roll":
            return max(self._choices(state).values())
        index = forms_of(rules.table).locate(state.marks[0])
        to_come: float = storage.VALUE.unpack_from(self._table, index * storage.VALUE.size)[0]
        return rules.scores(state)[0] + to_come

    def _choices(self, state: State) -> dict[Action, float]:
        rules = self._rules
        actions: Sequence[Action] = rules.legal_actions(state, 0)  # type: ignore[assignment]
        return {action: self._worth(rules.apply_unchecked(state, action, 0)) for action in actions}

    def _state_in(self, view: View) -> State:
        """The state of a view, read from its cells since it may be of another sheet."""
        if not isinstance(view, View):
            raise BoardRulesError(f"view must be a view of Qwixx with dice, not {shown(view)}")
        if len(view.sheets) != 1:
            raise _unsolved(f"{len(view.sheets)} players")
        (sheet,), (own,) = view.sheets, self._rules.blanks
        if sheet._marks is not None and sheet._marks._rule is not None:
            raise _unsolved(f"the rule {sheet._marks._rule.name!r}")
        cells = [cell for row in sheet.rows for cell in row.cells if cell.status == "crossed"]
        for cell in {Cross(cell.colour, cell.number) for cell in cells} & {*own.cells}:
            own = own.cross(cell)
        marks, in_play = turn.with_rows_shut((own._with(penalties=sheet.penalties),))
        if sheet_views(marks) != view.sheets:
            raise _unsolved("another sheet, a character or another penalty")
        has_ended = view.result is not None and view.result.reason in _ENDINGS  # by the rules
        if has_ended != bool(turn.ending(marks)):
            raise _unsolved("another locks_to_end")
        answers = (None,) if view.step == "white" else ()
        roll = dice.as_roll(view.dice)
        table = marks, in_play, roll, rolled_cells(own._table.grid, view.step, roll)
        return State(view.step, view.actors, 0, *table, answers, view.has_crossed)


def solve(*, progress: bool | Callable[[int], object] | None = False) -> Solution:
    """Solve Qwixx for one player on the classic sheet. It takes a minute or two, and NumPy.

    ``progress`` is ``True`` for a bar, or a function that gets the number of positions done, of
    5,468,124.
    """
    if not isinstance(progress, bool | None) and not callable(progress):
        raise BoardRulesError(f"progress must be True, False or a function, not {shown(progress)}")
    rules = _solitaire()
    forms = forms_of(rules.table)
    induction, percent = _induction()(forms), -1
    try:
        for done in induction.run():
            if callable(progress):
                progress(done)
            elif progress and sys.stderr and percent < (percent := 100 * done // forms.positions):
                bar = "#" * (percent * 30 // 100)
                print(f"\rSolving [{bar:<30}] {percent:3}%", end="", file=sys.stderr, flush=True)
    finally:
        if percent >= 0:
            print(file=sys.stderr)
    return Solution(rules, induction.values())


def _induction() -> Callable[[Forms], Induction]:
    try:
        from boardrules.qwixx._solver.induction import Induction
    except ImportError as error:
        raise ImportError(
            f'solving Qwixx needs the extra numpy: pip install "boardrules[numpy]" ({error})'
        ) from error
    return Induction


def _solitaire() -> DiceRules:
    return cast(DiceRules, new(players=1, chance="manual").rules)


def _unsolved(what: str) -> BoardRulesError:
    return BoardRulesError(
        f"the solution is for qwixx with players=1, the classic sheet and no house rules, "
        f"not for {what}"
    )
