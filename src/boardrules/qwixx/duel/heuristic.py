"""A policy for the Duel: gain points on the opponent without giving up many cells."""

from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.view import View, state_of

_OPEN_CELL: Final = 1.5  # the points that a cell which is still open is worth


def choose(view: View, actions: Sequence[Action], rules: DuelRules, rng: Random) -> Action:
    """The action after which this seat is furthest ahead."""
    state, seat = state_of(view), view.active

    def lead(action: Action) -> float:
        after = rules.apply_unchecked(state, action, seat)
        scores = rules.scores(after)
        return scores[seat] - scores[1 - seat] + _OPEN_CELL * after.sides[seat].open.bit_count()

    return max(actions, key=lead)
