"""The rules of the score pad."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NoReturn

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, Violation
from boardrules.core.spec import GameSpec
from boardrules.core.values import Result
from boardrules.qwixx._pad import actions, checks, position, turn
from boardrules.qwixx._pad.actions import Action
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._pad.view import View, state_of, view_of
from boardrules.qwixx._sheet import scoring
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.options import Recorded
from boardrules.qwixx._sheet.pad import pad_of

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class PadRules:
    """One seat's sheet, with no dice and no opponents."""

    name: ClassVar[str] = "qwixx.pad"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    grid: Grid = attrs.field(eq=False, repr=False)  # follows from the options
    recorded: Recorded
    blank: int = attrs.field(default=0, repr=False)

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(dict(self.recorded))}

    def start(self) -> State:
        return State(pad_of(self.grid, self.blank), 0, False)

    def from_position(self, data: object) -> State:
        return position.read(data, self.grid, self.blank)

    def to_position(self, state: State) -> dict[str, object] | None:
        return position.write(self.grid, state)

    def actors(self, state: State) -> tuple[int, ...]:
        return () if turn.ending(self.grid, state) else (0,)

    def chance(self, state: State) -> NoReturn:
        raise BoardRulesError("a score pad has no chance in it")

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        return checks.legal_actions(self.grid, state)

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        return checks.why_not(self.grid, state, action)

    def apply_unchecked(self, state: State, action: Action, seat: int) -> State:
        return turn.entered(self.grid, state, action)

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return (scoring.score(self.grid, state.pad),)

    def result(self, state: State) -> Result | None:
        reason = turn.ending(self.grid, state)
        return None if reason is None else Result((), reason)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.grid, state, seat, self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return state_of(self.grid, view)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
