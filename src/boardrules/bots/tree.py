"""Information-set tree search with random rollouts, for any ``Rules``."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final, TypeVar

import attrs

from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import Budget, leads, wins

_A = TypeVar("_A")

_EXPLORATION: Final = 0.7


def most_visited(
    view: object, actions: Sequence[_A], seat: int, rules: Rules, rng: Random, budget: Budget
) -> _A:
    """The move that a tree of samples came back to most often."""
    tree = _Tree(rules, sides_of(rules), rng, budget)
    while not budget.rollouts or budget.spent() < 1:
        tree.iterate(rules.sample(view, rng), seat)
    tried = {action: node for (_, action), node in tree.root.children.items()}
    return max(
        (action for action in actions if action in tried),
        key=lambda action: (tried[action].visits, tried[action].total),
        default=actions[0],  # of a hand that is not known, the samples may offer none
    )


@attrs.define
class _Node:
    """What is known of one move, whichever sampled states it was tried in."""

    total: float = 0.0
    visits: int = 0
    offers: int = 0  # how often it was legal
    children: dict[tuple[int, object], "_Node"] = attrs.Factory(dict)


@attrs.define
class _Tree:
    rules: Rules
    sides: tuple[tuple[int, ...], ...]
    rng: Random
    budget: Budget
    root: _Node = attrs.Factory(_Node)
    low: float = math.inf  # the range of the values seen, which scales exploration
    high: float = -math.inf

    def iterate(self, state: object, viewer: int) -> None:
        rules, rng = self.rules, self.rng
        node: _Node | None = self.root
        path: list[tuple[int, _Node]] = []
        decisions = 0
        while (actors := rules.actors(state)) and decisions < self.budget.horizon:
            # In a sealed choice the searching seat answers first; the order changes nothing.
            seat = viewer if viewer in actors else actors[0]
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
        self.budget.charge(decisions)
        parts = zip(leads(rules, self.sides, state), wins(rules, self.sides, state), strict=True)
        values = [lead + win for lead, win in parts]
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
