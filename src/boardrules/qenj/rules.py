"""The rules of Qenj."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import Violation
from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE, Result
from boardrules.qenj import actions, checks, position, turn
from boardrules.qenj.actions import Action, Lift, Pass, Sit, Take
from boardrules.qenj.columns import COLUMNS
from boardrules.qenj.layouts import Layouts
from boardrules.qenj.options import Table
from boardrules.qenj.state import State
from boardrules.qenj.view import View, state_of, view_of

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class QenjRules:
    """Qenj, for two."""

    name: ClassVar[str] = "qenj"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 2

    spec: GameSpec = attrs.field(eq=False, repr=False)
    table: Table

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(self.table)}

    def start(self) -> State:
        return State("layout", (CHANCE,), ("",) * COLUMNS, None, (0, 0), 0, 0)

    def from_position(self, data: object) -> State:
        return position.read(data, self.table)

    def to_position(self, state: State) -> dict[str, object] | None:
        return position.write(state)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Layouts:
        return Layouts(self.table.heights)

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        return checks.legal_actions(self.table, state, seat)

    def stuck_move(self, state: State, seat: int) -> Pass | None:
        return Pass() if state.step == "move" else None

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        return checks.why_not(self.table, state, action, seat)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        match action:
            case Lift():
                return turn.lifted(self.table, state, action, seat)
            case Take(piece):
                return turn.taken(self.table, state, piece, seat)
            case Pass():
                return turn.passed(self.table, state)
            case Sit(side):
                return turn.seated(state, side)
            case _:
                return turn.laid_out(state, action.columns)

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.won

    def result(self, state: State) -> Result | None:
        return turn.ending(self.table, state.won, state.quiet_turns, state.passes)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.table, state, seat, self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return state_of(view)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
