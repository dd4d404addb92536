"""Alpha-beta search, for any game without secrets or chance ahead."""

import contextlib
import math
from collections.abc import Sequence
from random import Random
from typing import Any, Final, TypeVar

import attrs

from boardrules.core.protocols import Rules
from boardrules.core.standings import side_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import leads, seat_of

_A = TypeVar("_A")

_WIN: Final = 1e12  # outweighs any lead in score
_DEEPEST: Final = 32
_AGAIN: Final = 0.25  # the depth of a move after which the same seat goes on, to finish its turn


@attrs.frozen
class AlphaBeta:
    """A bot that looks ever more moves ahead, until it has tried ``moves`` of them.

    It takes every other side for its enemy, and judges by the result or else by its lead in score.
    It does not look past dice or cards, and guesses once at whatever is hidden.
    """

    moves: int

    def __call__(self, view: Any, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
        if len(actions) == 1:
            return actions[0]
        state = rules.sample(view, rng)
        seat = seat_of(view, actions, rules, rng)
        search = _Search(rules, side_of(rules, seat), self.moves)
        ranked = rng.sample(actions, len(actions))  # so that equal moves are equally likely
        with contextlib.suppress(_OutOfMoves):
            for depth in range(1, _DEEPEST):
                best = -math.inf
                for action in [*ranked]:
                    value = search.after(state, action, seat, depth, best, math.inf)
                    # The best so far is searched first, so even an unfinished round can improve.
                    if value > best and (best > -math.inf or value > -_WIN / 2):
                        ranked.insert(0, ranked.pop(ranked.index(action)))
                    best = max(best, value)
                if abs(best) > _WIN / 2:
                    break
        return ranked[0]


class _OutOfMoves(Exception):
    pass


@attrs.define
class _Search:
    rules: Rules
    side: tuple[int, ...]
    moves_left: int
    # The move that was last best in each state, and at each depth. Trying it first prunes most.
    favourites: dict[object, object] = attrs.Factory(dict)
    killers: dict[int, object] = attrs.Factory(dict)

    def after(
        self, state: object, action: object, seat: int, depth: float, low: float, high: float
    ) -> float:
        """The value of a move for our side, exact if it lies between ``low`` and ``high``."""
        if (moves_left := self.moves_left) == 0:
            raise _OutOfMoves
        self.moves_left, rules = moves_left - 1, self.rules
        state = rules.apply_unchecked(state, action, seat)
        if not (actors := rules.actors(state)):
            return self._result(state, depth)
        depth -= _AGAIN if actors[0] == seat else 1
        if depth <= 0 or actors[0] == CHANCE:
            return leads(rules, (self.side,), state)[self.side[0]]
        return self._best(state, actors[0], depth, low, high)

    def _best(self, state: object, seat: int, depth: float, low: float, high: float) -> float:
        actions, is_ours = self.rules.legal_actions(state, seat), seat in self.side
        first = self.favourites.get(state) or self.killers.get(math.ceil(depth))
        for action in sorted(actions, key=lambda action: action is not first):
            value = self.after(state, action, seat, depth, low, high)
            if value > low if is_ours else value < high:
                low, high = (value, high) if is_ours else (low, value)
                self.favourites[state] = self.killers[math.ceil(depth)] = action
                if low >= high:
                    break
        return low if is_ours else high

    def _result(self, state: object, depth: float) -> float:
        """A sooner win is better, and so is a later loss. A draw is worth an even score."""
        result = self.rules.result(state)
        winners = () if result is None else result.winners
        if not winners:
            return 0.0
        return _WIN + depth if any(seat in winners for seat in self.side) else -_WIN - depth
