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
from boardrules.core.setup import WithSpec
from boardrules.core.validation import shown
from boardrules.core.values import CHANCE
from boardrules.qwixx import new
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._solver import storage
from boardrules.qwixx._solver.forms import Forms, forms_of

if TYPE_CHECKING:
    from boardrules.qwixx._solver.induction import Induction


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

        Raises ``BoardRulesError`` for a view of another version, variant, sheet, rule or option.
        """
        if not isinstance(view, View):
            raise BoardRulesError(f"view must be a view of Qwixx with dice, not {shown(view)}")
        marks = [own for sheet in view.sheets if (own := sheet.stored()) is not None]
        if (version := view.version()) is None or len(marks) != len(view.sheets):
            raise _unsolved("a view that was built by hand; start from a position")
        self._check_game(version, marks)
        if view.actors in ((), (CHANCE,)):
            return {}
        return self._choices(self._rules.sample(view, Random(0)))  # a lone player knows it all

    def check(self, rules: Rules) -> None:
        """Raise ``BoardRulesError`` unless these are the rules that were solved."""
        played: object = rules
        while type(played) is WithSpec:
            played = played.inner
        if type(played) is not DiceRules:
            name = getattr(rules, "name", shown(rules))
            raise _unsolved(f"other rules named {name}" if name == self._rules.name else name)
        self._check_game(played.name, played.blanks)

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

    def _check_game(self, name: str, marks: Sequence[SeatSheet]) -> None:
        """Refuse a game that was not solved. A sheet knows the options of its game."""
        if name != self._rules.name:
            raise _unsolved(name)
        if len(marks) != 1:
            raise _unsolved(f"{len(marks)} players")
        if (rule := marks[0].rule) is not None:
            raise _unsolved(f"the rule {shown(rule.name)}")
        table, solved = marks[0].table, self._rules.table
        others = ["sheet"] if table.grid.sheet != solved.grid.sheet else []
        others += [name for name, value in table.recorded if (name, value) not in solved.recorded]
        if others:
            raise _unsolved(f"another {' and '.join(others)}")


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
