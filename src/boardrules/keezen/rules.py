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
from boardrules.keezen.board import PAWNS
from boardrules.keezen.deck import Rank
from boardrules.keezen.options import Table
from boardrules.keezen.problems import Problem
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
    _swapping: frozenset[Rank] = attrs.field(init=False, eq=False, repr=False)

    @_swapping.default
    def _cards_whose_dash_swaps(self) -> frozenset[Rank]:
        """Those that can only mean a swap by ``5-20``, and the Jack if it can."""
        return frozenset(
            rank
            for rank, uses in self.table.uses.items()
            if uses.swaps and (rank == "J" or not (uses.walks or uses.pushes))
        )

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def options(self) -> Mapping[str, object]:
        return self.table.options

    def partnerships(self) -> tuple[tuple[int, ...], ...]:
        return tuple(dict.fromkeys(map(self.table.team, range(self.players))))

    def why_endless(self) -> Violation | None:
        """Which field of the home no pawn can reach with these cards, if there is one."""
        board, cards = self.table.board, self.table.uses.values()
        steps = {n for uses in cards for n in (*uses.walks, *range(1, max(uses.splits, default=0)))}
        is_carried = any(uses.swaps or uses.pushes for uses in cards)
        reached = [*range(board.ring)] if is_carried else [0]
        for place in reached:
            ends = {board.reach(place, n) for n in steps if n > 0 or place < board.ring}
            reached += [end for end in ends if end <= board.last_place and end not in reached]
        missed = [board.fields[0][place] for place in board.all_home if place not in reached]
        return Problem.OUT_OF_REACH(place=missed[0]) if missed else None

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

    def stuck_move(self, state: State, seat: int) -> Fold | None:
        return Fold() if state.step == "play" else None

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
        return actions.parse(text, self._swapping)

    def scores(self, state: State) -> tuple[int, ...]:
        ring = self.table.board.ring
        return tuple([sum([place >= ring for place in own]) for own in state.pawns])

    def rank_key(self, state: State, side: tuple[int, ...]) -> tuple[int, int]:
        """Pawns at home, and then the fewest steps still to go."""
        last = self.table.board.last_place
        # A pawn in reserve is one step behind its start field, which is place 0.
        places = [p for s in side for p in (*state.pawns[s], *[-1] * (PAWNS - len(state.pawns[s])))]
        home = sum(place >= self.table.board.ring for place in places)
        return home, -sum(last - place for place in places)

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
