"""The rules of the Duel."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final

import attrs

from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE, Result, leaders
from boardrules.kit.dice import Dice
from boardrules.qwixx._sheet import actions
from boardrules.qwixx._sheet.options import Recorded, Table
from boardrules.qwixx.duel import checks, position, turn
from boardrules.qwixx.duel.state import State, side_with
from boardrules.qwixx.duel.view import View, score, state_of, view_of

if TYPE_CHECKING:
    from random import Random


_NO_TOKENS: Final = side_with({}, padlocks=0, misses=0)


@attrs.frozen
class DuelRules:
    """Qwixx for two, with tokens on one sheet."""

    name: ClassVar[str] = "qwixx.duel"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 2

    spec: GameSpec = attrs.field(eq=False, repr=False)
    table: Table = attrs.field(eq=False, repr=False)  # follows from the house rules
    house_rules: Recorded
    first: int

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **dict(self.house_rules)}

    def start(self) -> State:
        return turn.opening(self.table, (_NO_TOKENS, _NO_TOKENS), self.first)

    def from_position(self, data: object) -> State:
        return position.read(data, self.table, self.first)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Dice:
        return state.dice

    to_position = staticmethod(position.write)
    parse = staticmethod(actions.parse)
    legal_actions = staticmethod(checks.legal_actions)
    check = staticmethod(checks.why_not)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        if seat == CHANCE:
            return turn.rolled(state, action)
        return turn.chose(self.table, state, action)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple([score(self.table, side) for side in state.sides])

    def result(self, state: State) -> Result | None:
        reason = None if state.actors else turn.ending(self.table, state.sides)
        return None if reason is None else Result(leaders(self.scores(state)), reason)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, self.table, None if state.actors else self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return state_of(view)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
