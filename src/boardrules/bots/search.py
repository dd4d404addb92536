"""The bot that searches, for any ``Rules``."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal, TypeVar

import attrs

from boardrules.bots.tree import most_visited
from boardrules.core.causes import ArgumentCause
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems, is_positive
from boardrules.kit.effort import Budget, seat_of
from boardrules.kit.trial import Trial

_A = TypeVar("_A")


@attrs.frozen
class MCTS:
    """A bot that plays for its team, by ``iterations`` rollouts in states sampled from its view.

    With ``rollout="heuristic"``, the game's heuristic plays the rollouts to the end, and its move
    stands unless another does clearly better. The search begins once the end is within
    ``horizon`` decisions, or further in proportion to iterations above 100.

    With ``rollout="random"``, or where the spec names no heuristic, each iteration follows a tree
    of moves, plays at random until ``horizon`` decisions are made, and values the lead in score.

    ``seconds`` ends a move's search before the iterations are used up. The moves then depend on
    the machine and its load, so a seed no longer fixes them.
    """

    iterations: int = 100
    horizon: int = 40
    rollout: Literal["heuristic", "random"] = "heuristic"
    seconds: float | None = None

    def __attrs_post_init__(self) -> None:
        problems = Problems()
        problems.integer(self.iterations, "iterations", 1, 10**7)
        problems.integer(self.horizon, "horizon", 1, 10**7)
        problems.choice(self.rollout, "rollout", ("heuristic", "random"))
        if self.seconds is not None and not is_positive(self.seconds):
            problems.must_be("seconds", ArgumentCause.NOT_A_LIMIT, self.seconds)
        problems.report()

    @property
    def name(self) -> str:
        """What a report calls it."""
        return "mcts" if self.iterations == MCTS().iterations else f"mcts:{self.iterations}"

    def __call__(self, view: Any, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
        if len(actions) == 1:
            return actions[0]
        budget = Budget(self.iterations, self.horizon, self.seconds)
        seat = seat_of(view, actions, rules, rng)
        policy = spec_of(rules).heuristic if self.rollout == "heuristic" else None
        if policy is None:
            return most_visited(view, actions, seat, rules, rng, budget)
        return Trial(view, actions, seat, rules, rng, budget, policy).best()
