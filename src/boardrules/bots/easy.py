"""The bot that a beginner can beat, in any game."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from boardrules.core.parts import Policy
from boardrules.core.protocols import Rules
from boardrules.core.referee import legal_action
from boardrules.core.standings import rank_of, side_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import seat_of

_A = TypeVar("_A")


def overlooking(
    policy: Policy, often: float, view: Any, actions: Sequence[_A], rules: Rules, rng: Random
) -> _A:
    """The policy's move, unless the bot overlooks it. It may then overlook the next best too.

    It keeps to the better half of the moves, and notices when a move would plainly do it harm.
    """
    if len(actions) == 1 or rng.random() >= often:
        usual: _A = policy(view, actions, rules, rng)
        return usual
    state, seat = rules.sample(view, rng), seat_of(view, actions, rules, rng)
    if not {*actions} <= {*rules.legal_actions(state, seat)}:  # it has not seen its own cards
        return overlooking(policy, 0, view, actions, rules, rng)
    best = choice = legal_action(rules, state, policy(view, actions, rules, rng), seat)
    noticed = [*actions]
    for _ in range(len(actions) // 2):
        noticed = [action for action in noticed if action != choice]
        choice = legal_action(rules, state, policy(view, tuple(noticed), rules, rng), seat)
        if rng.random() >= often:
            break
    move: _A = best if _does_harm(policy, state, choice, seat, rules, rng) else choice
    return move


def _does_harm(
    policy: Policy, state: object, action: object, seat: int, rules: Rules, rng: Random
) -> bool:
    """Whether a move sets its side back at once, or loses before every seat has moved again."""
    side = side_of(rules, seat)
    before, state = rank_of(rules, state, side), rules.apply_unchecked(state, action, seat)
    if rank_of(rules, state, side) < before:
        return True
    for _ in range(rules.players + 2):
        if not (actors := rules.actors(state)) or (mover := actors[0]) == CHANCE:
            break
        answer = policy(rules.view(state, mover), rules.legal_actions(state, mover), rules, rng)
        state = rules.apply_unchecked(state, legal_action(rules, state, answer, mover), mover)
    result = rules.result(state)
    return result is not None and seat not in result.winners
