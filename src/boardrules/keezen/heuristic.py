"""A policy for Keezen: get the team's pawns furthest, and set the others back."""

from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.keezen.actions import Action, Fold, Give
from boardrules.keezen.deck import ENTERING
from boardrules.keezen.motions import play
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View, pawns_in

# In steps: a pawn on the board, a pawn at home, each step up the home, and a card worth keeping.
_ENTERED: Final = 25
_AT_HOME: Final = 25
_MOVED_UP: Final = 4
_KEPT: Final = {"joker": 12, "4": 4, "A": 3, "K": 3, "J": 3, "7": 2}


def choose(view: View, actions: Sequence[Action], rules: KeezenRules, rng: Random) -> Action:
    """The play that gains most ground; or the gift that helps the team most."""
    table, seat = rules.table, view.seat or 0
    pawns, team, ring = pawns_in(table.board, view), table.team(seat), table.board.ring
    rivals = table.players / len(team) - 1

    def worth(action: Action) -> float:
        if isinstance(action, Fold):
            return 0
        if isinstance(action, Give):
            partner_is_stuck = pawns[seat] and not pawns[view.partners[seat]]
            return (
                20 if partner_is_stuck and action.card in ENTERING else -_KEPT.get(action.card, 0)
            )
        ground = [
            sum(_ENTERED + p + (p >= ring) * (_AT_HOME + _MOVED_UP * (p - ring)) for p in own)
            for own in play(table, pawns, seat, action)[0]
        ]
        ours = sum(ground[member] for member in team)
        return ours - (sum(ground) - ours) / rivals - _KEPT.get(action.card, 0)

    return max(actions, key=worth)
