"""A policy for Fwiip: spend as little as possible, since an empty hand is out."""

from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.fwiip.actions import Action, Play
from boardrules.fwiip.checks import spent
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import RESET, X
from boardrules.fwiip.view import View

# A 1 and an X answer anything, so they are worth most.
_WORTH: Final = {RESET: 16, X: 20, **{str(number): 6 + number for number in range(2, 8)}}
_PRESSURE: Final = 1.5  # what each point of the value left to the next seat is worth


def choose(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The action that leaves the next seat the highest value for the cheapest cards."""
    return max(actions, key=lambda action: _worth(action, view.value))


def _worth(action: Action, value: int) -> float:
    if not isinstance(action, Play):
        return _PRESSURE * value - _WORTH[X]
    cards, total = spent(action)
    return _PRESSURE * total - sum([_WORTH[card] for card in cards])
