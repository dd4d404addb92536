"""Search with a heuristic: its move stands, unless rollouts show that another is better.

A tree of a hundred noisy rollouts plays worse than a good policy. So all moves are tried on the
same hidden cards and dice, the best rival is found by halving the field, and it then has to beat
the heuristic's move on fresh samples.
"""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeVar

import attrs

from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import Budget, leads, wins
from boardrules.kit.lookahead import among, by_chance, move_of

_A = TypeVar("_A")

_ENOUGH: Final = 100  # rollouts; a budget that pays for fewer is of use only near the end
_FURTHEST: Final = 1000  # decisions, so that a rollout of an endless game stops
_OVERRUN: Final = 3  # how many times as long as expected a rollout may turn out
_HEATS: Final = 0.5  # the share of the budget that goes to finding the rival
_FEWEST_PAIRS: Final = 6
# In standard errors of the rival's gain: what makes it the move, and what ends its trial early.
_EVIDENCE: Final = 1.3
_HOPELESS: Final = -1.3


class _Ending(NamedTuple):
    win: float
    lead: float
    is_over: bool


@attrs.define
class Trial(Generic[_A]):
    """One decision of ``seat``, with ``policy`` playing every seat in the rollouts."""

    view: object
    actions: Sequence[_A]
    seat: int
    rules: Rules
    rng: Random
    budget: Budget
    policy: Callable[[Any, Any, Any, Random], object]
    _sides: tuple[tuple[int, ...], ...] = attrs.field(init=False)
    _low: float = attrs.field(init=False, default=math.inf)  # the range of the leads seen
    _high: float = attrs.field(init=False, default=-math.inf)

    @_sides.default
    def _sides_of_rules(self) -> tuple[tuple[int, ...], ...]:
        return sides_of(self.rules)

    def best(self) -> _A:
        """The heuristic's move, or one that did clearly better."""
        rules, actions, budget = self.rules, self.actions, self.budget
        answer = self.policy(self.view, actions, rules, self.rng)
        state = rules.sample(self.view, self.rng)
        prior: _A = among(actions, answer, state, self.seat, rules)
        if not {*actions, prior} <= {*rules.legal_actions(state, self.seat)}:
            return prior  # the seat does not know its own cards, so no one sample has its moves
        # A score on the way rewards greed, and is a worse judge than the heuristic itself.
        reach = max(budget.horizon, min(budget.horizon * budget.iterations // _ENOUGH, _FURTHEST))
        if not self._rollout(state, prior, self.rng.getrandbits(64), reach).is_over:
            return prior
        rival = self._rival([action for action in actions if action != prior], _OVERRUN * reach)
        return rival if self._beats(rival, prior, _OVERRUN * reach) else prior

    def _rival(self, field: list[_A], limit: int) -> _A:
        """The best of these moves, by dropping the worse half after each heat."""
        self.rng.shuffle(field)  # if the budget does not reach them all, none is favoured
        endings: dict[_A, list[_Ending]] = {action: [] for action in field}
        heats = (len(field) - 1).bit_length()
        for heat in range(1, heats + 1):
            while True:
                state, seed = self._world()
                for action in field:
                    if self.budget.spent() < (1 + _HEATS) / 2:
                        endings[action].append(self._rollout(state, action, seed, limit))
                if self.budget.spent() >= _HEATS * heat / heats:
                    break
            field = [action for action in field if endings[action]] or field[:1]
            shared = min(len(endings[action]) for action in field)
            field.sort(key=lambda action: -sum(map(self._value, endings[action][:shared])))
            del field[(len(field) + 1) // 2 :]
        return field[0]

    def _beats(self, rival: _A, prior: _A, limit: int) -> bool:
        """Whether the rival gains on samples that had no part in choosing it."""
        pairs: list[tuple[_Ending, _Ending]] = []
        look = _FEWEST_PAIRS
        while self.budget.spent() < 1:
            state, seed = self._world()
            ours, theirs = (self._rollout(state, move, seed, limit) for move in (rival, prior))
            pairs.append((ours, theirs))
            if len(pairs) == look:
                look += look // 2
                gain, error = self._gain(pairs)
                if gain < _HOPELESS * error:
                    return False
        if len(pairs) < _FEWEST_PAIRS:
            return False
        gain, error = self._gain(pairs)
        return gain > _EVIDENCE * error

    def _gain(self, pairs: list[tuple[_Ending, _Ending]]) -> tuple[float, float]:
        """The mean of the differences, and its standard error."""
        gains = [self._value(ours) - self._value(theirs) for ours, theirs in pairs]
        mean = sum(gains) / len(gains)
        variance = sum([(gain - mean) ** 2 for gain in gains]) / (len(gains) - 1)
        return mean, math.sqrt(variance / len(gains))

    def _value(self, ending: _Ending) -> float:
        """The widest difference in lead counts as much as a win, whatever a game's points are."""
        return ending.win + ending.lead / (self._high - self._low or 1)

    def _world(self) -> tuple[object, int]:
        """What is hidden now, and a seed for all that is to come."""
        return self.rules.sample(self.view, self.rng), self.rng.getrandbits(64)

    def _rollout(self, state: object, action: object, seed: int, limit: int) -> _Ending:
        rules, policy = self.rules, self.policy
        dice, rng = Random(seed), Random(seed + 1)
        state = rules.apply_unchecked(state, action, self.seat)
        decisions = 1
        while (actors := rules.actors(state)) and (decisions < limit or actors[0] == CHANCE):
            seat = actors[0]
            if seat == CHANCE:
                action = by_chance(state, rules, dice)
            else:
                action, decisions = move_of(policy, state, seat, rules, rng), decisions + 1
            state = rules.apply_unchecked(state, action, seat)
        self.budget.charge(decisions)
        lead = leads(rules, self._sides, state)[self.seat]
        self._low, self._high = min(self._low, lead), max(self._high, lead)
        return _Ending(wins(rules, self._sides, state)[self.seat], lead, not actors)
