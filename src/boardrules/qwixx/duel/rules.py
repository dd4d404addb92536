"""The rules of the Duel."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from boardrules.core.errors import Violation
from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE, Result
from boardrules.kit.dice import Dice
from boardrules.qwixx._sheet import actions, scoring
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx.duel import checks, turn
from boardrules.qwixx.duel.state import GRID, State
from boardrules.qwixx.duel.view import View, state_of, view_of

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class DuelRules:
    """Qwixx for two, with tokens on one sheet."""

    name: ClassVar[str] = "qwixx.duel"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 2

    spec: GameSpec = attrs.field(eq=False, repr=False)

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players}

    def start(self) -> State:
        return turn.opening()

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Dice:
        return state.dice

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        return checks.legal_actions(state)

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        return checks.why_not(state, action)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        return turn.rolled(state, action) if seat == CHANCE else turn.chose(state, action)

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(
            scoring.total(GRID, map(side.in_row, GRID.lines), side.misses) for side in state.sides
        )

    def result(self, state: State) -> Result | None:
        reason = None if state.actors else turn.ending(state.sides)
        return None if reason is None else scoring.result_of(reason, self.scores(state))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, self.scores(state), self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return state_of(view)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
