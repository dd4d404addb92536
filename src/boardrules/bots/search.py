"""Information-set Monte Carlo tree search, for any ``Rules``."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any, Final, TypeVar

import attrs

from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems
from boardrules.core.values import CHANCE

_A = TypeVar("_A")

_EXPLORATION: Final = 0.7
_WIN: Final = 1.0  # on top of the lead in score, so that a team's win counts for both partners


@attrs.define
class _Node:
    """What is known of one move, whichever sampled states it was tried in."""

    total: float = 0.0
    visits: int = 0
    offers: int = 0  # how often it was legal
    children: dict[tuple[int, object], "_Node"] = attrs.Factory(dict)


@attrs.frozen
class MCTS:
    """A bot that searches ``iterations`` times, each in a new state sampled from its view.

    Each iteration follows the tree of moves, then plays at random until ``horizon`` decisions
    are made, and values the state by each seat's lead in score.
    """

    iterations: int = 100
    horizon: int = 40

    def __attrs_post_init__(self) -> None:
        problems = Problems()
        problems.integer(self.iterations, "iterations", 1, 10**7)
        problems.integer(self.horizon, "horizon", 1, 10**7)
        problems.report()

    @property
    def name(self) -> str:
        """What a report calls it."""
        return "mcts" if self.iterations == MCTS().iterations else f"mcts:{self.iterations}"

    def __call__(self, view: Any, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
        if len(actions) == 1:
            return actions[0]
        search = _Search(rules, rng, self.horizon)
        for _ in range(self.iterations):
            search.iterate(rules.sample(view, rng), getattr(view, "seat", None))
        tried = {action: node for (_, action), node in search.root.children.items()}
        return max(
            (action for action in actions if action in tried),
            key=lambda action: (tried[action].visits, tried[action].total),
        )


@attrs.define
class _Search:
    rules: Rules
    rng: Random
    horizon: int
    root: _Node = attrs.Factory(_Node)
    low: float = math.inf  # the range of the values seen, which scales exploration
    high: float = -math.inf

    def iterate(self, state: object, viewer: int | None) -> None:
        rules, rng = self.rules, self.rng
        node: _Node | None = self.root
        path: list[tuple[int, _Node]] = []
        decisions = 0
        while (actors := rules.actors(state)) and decisions < self.horizon:
            # In a sealed choice the searching seat answers first; the order changes nothing.
            seat = viewer if viewer is not None and viewer in actors else actors[0]
            if seat == CHANCE:
                event = rules.chance(state)
                action = event.pick(rng.randrange(event.cases))
            elif node is None:
                action = rng.choice(rules.legal_actions(state, seat))
            else:
                action, child = self._select(node, seat, rules.legal_actions(state, seat))
                path.append((seat, child))
                node = child if child.visits else None
            state = rules.apply_unchecked(state, action, seat)
            decisions += seat != CHANCE
        values = self._values(state)
        self.low, self.high = min(self.low, *values), max(self.high, *values)
        for seat, child in path:
            child.visits += 1
            child.total += values[seat]

    def _select(self, node: _Node, seat: int, actions: Sequence[object]) -> tuple[object, _Node]:
        """A move not tried yet, or else the one with the best upper confidence bound."""
        known = [(action, node.children.get((seat, action))) for action in actions]
        tried = [(action, child) for action, child in known if child is not None]
        for _, child in tried:
            child.offers += 1
        if len(tried) < len(known):
            action = self.rng.choice([action for action, child in known if child is None])
            return action, node.children.setdefault((seat, action), _Node(offers=1))
        scale = _EXPLORATION * (self.high - self.low)

        def bound(choice: tuple[object, _Node]) -> float:
            child = choice[1]
            doubt = math.sqrt(math.log(child.offers) / child.visits)
            return child.total / child.visits + scale * doubt

        return max(tried, key=bound)

    def _values(self, state: object) -> list[float]:
        scores, result = self.rules.scores(state), self.rules.result(state)
        winners = () if result is None else result.winners
        others = max(len(scores) - 1, 1)
        return [
            score - (sum(scores) - score) / others + _WIN * (seat in winners)
            for seat, score in enumerate(scores)
        ]
