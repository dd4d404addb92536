"""The Fwiip expert: it tries each move on many guesses at the other hands."""

from collections.abc import Sequence
from random import Random
from typing import Final

import attrs

from boardrules.fwiip import heuristic
from boardrules.fwiip.actions import Action
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.view import View
from boardrules.kit.effort import Budget
from boardrules.kit.trial import Trial

_ROLLOUTS: Final = 1000
_DECISIONS: Final = 8  # of a rollout, on average. Longer rounds get fewer rollouts


def choose(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The best move for this round, as if it were the only one. No card lasts beyond it."""
    if len(actions) == 1:
        return actions[0]
    only = attrs.evolve(view, round=1, rounds=1, wins=(0,) * rules.players)
    budget, one_round = Budget(_ROLLOUTS, _DECISIONS, None), attrs.evolve(rules, rounds=1)
    return Trial(only, actions, view.turn, one_round, rng, budget, heuristic.choose).best()
