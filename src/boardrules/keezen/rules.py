"""The rules of Keezen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from boardrules.core.errors import Violation
from boardrules.core.spec import GameSpec
from boardrules.core.values import Result
from boardrules.keezen import actions, hands, position, turn
from boardrules.keezen.actions import Action, Fold, Give
from boardrules.keezen.options import Table
from boardrules.keezen.state import State
from boardrules.keezen.view import View, sample, view_of
from boardrules.kit.cards import Cards, Draw, blank_draw, make_cards

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class KeezenRules:
    """Keezen, for two to eight."""

    name: ClassVar[str] = "keezen"
    revision: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    table: Table

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def options(self) -> Mapping[str, object]:
        return self.table.options

    def partnerships(self) -> tuple[tuple[int, ...], ...]:
        return tuple(dict.fromkeys(map(self.table.team, range(self.players))))

    def start(self) -> State:
        return turn.opening(self.table)

    def from_position(self, data: object) -> State:
        return position.read(data, self.table)

    def to_position(self, state: State) -> dict[str, object] | None:
        return position.write(state)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Cards:
        return make_cards(
            state.piles.pile, self.table.deals[state.deal], state.piles.hands.index(()), True
        )

    def holds_unseen(self, state: State) -> bool:
        return state.piles.unseen > 0

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        return hands.legal_actions(self.table, state, seat)

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        return hands.why_not(self.table, state, action, seat)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        if state.step == "deal":
            return turn.dealt(self.table, state, action.cards)
        if state.step == "give":
            return turn.given(self.table, state, action.card, seat)
        if isinstance(action, Fold):
            return turn.folded(self.table, state, seat)
        return turn.played(self.table, state, action, seat)

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        ring = self.table.board.ring
        return tuple([sum([place >= ring for place in own]) for own in state.pawns])

    def result(self, state: State) -> Result | None:
        if state.step != "over":
            return None
        winners = [seat for seat in range(self.players) if self.table.has_won(state.pawns, seat)]
        return Result(tuple(winners), "all_home")

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.table, state, seat, None if state.actors else self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.table, view, rng)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        if isinstance(action, Draw) and viewer != self.chance(state).seat:
            return blank_draw(len(action.cards))
        if isinstance(action, Give) and viewer not in self.table.team(seat):
            return "give ?"
        return str(action)
