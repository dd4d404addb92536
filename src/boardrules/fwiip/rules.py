"""The rules of Fwiip and of Fwiip Méga, which differ in their options alone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from boardrules.core.errors import Violation
from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE, Result, leaders
from boardrules.fwiip import actions, checks, house, position, turn
from boardrules.fwiip.actions import Action, Out, Pass, Play
from boardrules.fwiip.house import HouseRule
from boardrules.fwiip.state import CARDS, USUAL_HAND, State, make_state
from boardrules.fwiip.view import View, sample, view_of
from boardrules.kit.cards import Cards, Draw, blank_draw, make_cards

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class FwiipRules:
    """Fwiip, with one box or two."""

    revision: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    name: str
    players: int
    box: tuple[int, ...]  # how many of each card one box has
    boxes: int
    reward: bool
    rule_names: tuple[str, ...]
    house_rules: tuple[HouseRule, ...] = attrs.field(hash=False, repr=False)
    teams: bool
    rounds: int
    hand_size: int
    first: int
    in_variant: bool = False
    deck: tuple[str, ...] = attrs.field(init=False, eq=False, repr=False)

    @deck.default
    def _every_card(self) -> tuple[str, ...]:
        return tuple(c for c, n in zip(CARDS, self.box, strict=True) for _ in range(n * self.boxes))

    @property
    def options(self) -> Mapping[str, object]:
        return {
            "players": self.players,
            "deck": dict(zip(CARDS, self.box, strict=True)),
            "reward": self.reward,
            "teams": self.teams,
            "rounds": self.rounds,
            "house_rules": list(self.rule_names),
            **({"hand_size": self.hand_size} if self.hand_size != USUAL_HAND else {}),
            **({"first": self.first} if self.first else {}),
        }

    def renamed(self, name: str) -> FwiipRules:
        """These rules inside a variant, which may put out a seat that could have played."""
        return attrs.evolve(self, in_variant=True)

    def partnerships(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(range(first, self.players, 2)) for first in (0, 1)) if self.teams else ()

    def start(self) -> State:
        return turn.new_round(self.deck, self.first, 1, (0,) * self.players)

    def from_position(self, data: object) -> State:
        return position.read(data, self)

    def to_position(self, state: State) -> dict[str, object] | None:
        return position.write(state)

    def actors(self, state: State) -> tuple[int, ...]:
        if state.step == "play":
            return (state.round.turn,)
        return (CHANCE,) if state.step == "deal" else ()

    def chance(self, state: State) -> Cards:
        return make_cards(state.piles.pile, self.hand_size, state.round.hands.index(()), False)

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        now = state.round
        return checks.legal_actions(now.hands[seat], now.value, self.rule_names)

    def stuck_move(self, state: State, seat: int) -> Out | None:
        return Out() if state.step == "play" else None

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        return checks.why_not(state.round.hands[seat], state.round.value, self.rule_names, action)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        if seat == CHANCE:
            return turn.dealt(state, action.cards)
        if isinstance(action, Play):
            cards, value = checks.spent(action)
            return turn.played(state, cards, value)
        if isinstance(action, Out):
            return self._after_out(state)
        passed = turn.passed(state)
        if isinstance(action, Pass):
            return passed
        rule = self.house_rules[self.rule_names.index(action.name)]
        return turn.with_round(passed, house.use(action.name, rule, passed.round))

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.wins

    def rank_key(self, state: State, side: tuple[int, ...]) -> tuple[int, int]:
        """Rounds won, and then how long the side has lasted in the latest round."""
        out = state.round.out
        lasted = max(out.index(seat) if seat in out else self.players for seat in side)
        return sum(state.wins[seat] for seat in side), lasted

    def eliminated(self, state: State) -> tuple[int, ...]:
        return state.round.out

    def result(self, state: State) -> Result | None:
        return Result(leaders(state.wins), "most_rounds") if state.step == "over" else None

    def view(self, state: State, seat: int | None) -> View:
        teams = (0, 1) * (self.players // 2) if self.teams else ()
        return view_of(state, seat, self.actors(state), self.rounds, teams, self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.deck, view, rng, self.in_variant)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        if isinstance(action, Draw) and viewer != self.chance(state).seat:
            return blank_draw(self.hand_size)
        return str(action)

    def _after_out(self, state: State) -> State:
        now, piles = turn.gone_out(state, self.reward)
        winners = turn.round_winners(now, self.teams)
        if winners is None:
            return make_state("play", now, state.played, piles, state.number, state.wins)
        wins = tuple([won + (seat in winners) for seat, won in enumerate(state.wins)])
        if state.number == self.rounds:
            return make_state("over", now, state.played, piles, state.number, wins)
        return turn.new_round(self.deck, now.out[0], state.number + 1, wins)
