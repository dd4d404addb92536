"""A policy for Qenj: win a piece when possible, and leave none for the opponent."""

from collections.abc import Sequence
from random import Random

from boardrules.qenj.actions import Action
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.view import View, state_of


def choose(view: View, actions: Sequence[Action], rules: QenjRules, rng: Random) -> Action:
    """A move that makes six; or else any after which the opponent cannot."""
    state, seat = state_of(view), view.actors[0]
    outcomes = [(action, rules.apply_unchecked(state, action, seat)) for action in actions]
    rng.shuffle(outcomes)
    for action, after in outcomes:
        if after.step == "take":
            return action
    for action, after in outcomes:
        replies = rules.legal_actions(after, 1 - seat) if after.actors else ()
        if all(rules.apply_unchecked(after, reply, 1 - seat).step != "take" for reply in replies):
            return action
    return outcomes[0][0]
