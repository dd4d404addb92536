"""The expert of Qwixx Characters. Planning a power takes long, so it searches less than others."""

from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.kit.effort import Budget
from boardrules.kit.trial import Trial
from boardrules.qwixx._dice import heuristic
from boardrules.qwixx._dice.actions import AnyAction
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.view import View

_ROLLOUTS: Final = 50
_DECISIONS: Final = 20  # of a rollout, so the search begins this near the end


def choose(view: View, actions: Sequence[AnyAction], rules: DiceRules, rng: Random) -> AnyAction:
    """The heuristic's move, or near the end one that does clearly better in rollouts."""
    if len(actions) == 1:
        return actions[0]
    budget = Budget(_ROLLOUTS, _DECISIONS, None)
    return Trial(view, actions, view.seat or 0, rules, rng, budget, heuristic.choose).best()
