"""The rules of the Duel."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final

import attrs

from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE, Result
from boardrules.kit.dice import Dice
from boardrules.qwixx._sheet import actions, scoring
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.options import Recorded
from boardrules.qwixx.duel import checks, position, turn
from boardrules.qwixx.duel.state import GRID, State, side_with
from boardrules.qwixx.duel.view import View, state_of, view_of

if TYPE_CHECKING:
    from random import Random

_FIRST: Final = turn.opening(GRID, (side_with((0,) * len(GRID.cells), 0, 0),) * 2, 0)


@attrs.frozen
class DuelRules:
    """Qwixx for two, with tokens on one sheet."""

    name: ClassVar[str] = "qwixx.duel"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 2

    spec: GameSpec = attrs.field(eq=False, repr=False)
    grid: Grid = attrs.field(eq=False, repr=False)  # for scores and the end; the cells are fixed
    house_rules: Recorded

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **dict(self.house_rules)}

    def start(self) -> State:
        return _FIRST

    def from_position(self, data: object) -> State:
        return position.read(data, self.grid)

    def to_position(self, state: State) -> dict[str, object] | None:
        return position.write(state)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Dice:
        return state.dice

    legal_actions = staticmethod(checks.legal_actions)
    check = staticmethod(checks.why_not)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        if seat == CHANCE:
            return turn.white_step((state.active,), state.active, state.sides, state.dice, action)
        return turn.chose(self.grid, state, action)

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(
            scoring.total(self.grid, map(side.in_row, GRID.lines), side.misses)
            for side in state.sides
        )

    def result(self, state: State) -> Result | None:
        reason = None if state.actors else turn.ending(self.grid, state.sides)
        return None if reason is None else scoring.result_of(reason, self.scores(state))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, self.grid.penalty, None if state.actors else self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return state_of(view)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
