"""Where a seat's moves lead, judged from its view alone."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from boardrules.core.parts import Policy
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.referee import legal_action

_NUMBER: Final = re.compile(r"\d")
_WORD: Final = re.compile(r"\b[^\W\d_](?:[^\W\d]\w*)?\b")  # such as take2, but no square like e4


def guessed(view: Any, seat: int, rules: Rules, rng: Random, policy: Policy) -> object:
    """A state that fits the view, in which the others have made any sealed choice by ``policy``."""
    if getattr(view, "answered", None) and hasattr(view, "without_others_answers"):
        view = view.without_others_answers()
    state = rules.sample(view, rng)
    policy = getattr(policy, "usual", None) or policy  # a guess is not worth an adapted one's work
    for other in rules.actors(state):
        if other != seat:
            state = rules.apply_unchecked(state, move_of(policy, state, other, rules, rng), other)
    return state


def move_of(policy: Policy, state: object, seat: int, rules: Rules, rng: Random) -> Any:
    """The action of a policy that is given the seat's view."""
    actions = rules.legal_actions(state, seat)
    if len(actions) == 1:
        return actions[0]
    return among(actions, policy(rules.view(state, seat), actions, rules, rng), state, seat, rules)


def among(actions: Sequence[Any], answer: object, state: object, seat: int, rules: Rules) -> Any:
    """The action that a bot means. It may answer with notation or data, or wrongly."""
    for action in actions:
        if action is answer:
            return action
    return legal_action(rules, state, answer, seat)


def meant(answer: Any, actions: Sequence[Any], rules: Rules) -> Any:
    """The action that a bot has named, or the first if it insists on one that is not offered."""
    for action in actions:
        if action is answer:
            return action
    named = rules.parse(str(answer["notation"] if isinstance(answer, dict) else answer))
    return actions[actions.index(named) if named in actions else 0]


def offers(state: object, seat: int, actions: Sequence[Any], rules: Rules) -> bool:
    """Whether a guessed state has these moves. It may not, if the seat has not seen its cards."""
    legal = rules.legal_actions(state, seat) if seat in rules.actors(state) else ()
    return legal == actions or {*actions} <= {*legal}


def by_chance(state: object, rules: Rules, dice: Random) -> Any:
    """The dice or cards that are due. Each takes as much of ``dice``, so games stay in step."""
    event = rules.chance(state)
    bits = max(256, event.cases.bit_length() + 64)
    return event.pick(dice.getrandbits(bits) * event.cases >> bits)


def kind_of(rules: Rules, view: object, action: object) -> str:
    """The kind of a move: what its game calls it, or else its notation without the numbers."""
    return (spec_of(rules).move_kind or plain_kind)(rules, view, action)


def plain_kind(rules: Rules, view: object, action: object) -> str:
    """The words of a move's notation."""
    if not _NUMBER.search(notation := str(action)):
        return notation
    return " ".join(_WORD.findall(notation)) or "a numbered move"
