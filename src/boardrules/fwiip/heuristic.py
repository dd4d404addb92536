"""A policy for Fwiip: spend as little as possible, since an empty hand is out."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.fwiip.actions import Action, Play
from boardrules.fwiip.checks import PLAYS, legal_actions, spent
from boardrules.fwiip.deck import RESET, X
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.view import View

# A 1 and an X answer anything, so they are worth most.
_WORTH: Final = {RESET: 16, X: 20, **{str(number): 6 + number for number in range(2, 8)}}
_PRESSURE: Final = 1.5  # what each point of the value left to the next seat is worth


def choose(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The action that leaves the next seat the highest value for the cheapest cards."""
    best, most = actions[0], -math.inf
    if len(actions) > 1:
        for action in actions:
            worth = _WORTH_BY_ID.get(id(action))
            if worth is None:
                worth = _worth(action, view.value)
            if worth > most:
                best, most = action, worth
    return best


def _worth(action: Action, value: int) -> float:
    if not isinstance(action, Play):
        return _PRESSURE * value - _WORTH[X]
    cards, total = spent(action)
    return _PRESSURE * total - sum([_WORTH[card] for card in cards])


# The rules hand out these very objects, and hashing a play takes as long as valuing it.
_LISTED: Final = (*PLAYS, *legal_actions((RESET,), 0, ()))
_WORTH_BY_ID: Final = {id(play): _worth(play, 0) for play in _LISTED}
