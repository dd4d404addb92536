"""What a seat may do with its hand: give a card, play one, or fold."""

from typing import Final, get_args

from boardrules.core.errors import Violation
from boardrules.keezen import checks, moves, unseen
from boardrules.keezen.actions import FOLD, Action, CardPlay, Fold, Give
from boardrules.keezen.deck import Card
from boardrules.keezen.options import Table
from boardrules.keezen.reasons import Reason
from boardrules.keezen.state import State
from boardrules.kit.cards import UNSEEN

_GIVE: Final = {card: Give(card) for card in get_args(Card)}


def legal_actions(table: Table, state: State, seat: int) -> tuple[Action, ...]:
    """The actions of a seat that is to act."""
    hand = state.piles.hands[seat]
    is_known = hand[-1] != UNSEEN
    cards = hand if is_known else unseen.possible(state, seat)
    if state.step == "give":
        return (*map(_GIVE.__getitem__, dict.fromkeys((*cards, hand[-1]))),)
    plays = moves.plays(table, state.pawns, seat, cards)
    is_forced = table.must_play and plays and (is_known or _forced(table, state, seat))
    return tuple(plays) if is_forced else (*plays, FOLD)


def why_not(table: Table, state: State, action: Action, seat: int) -> Violation | None:
    """Why this seat, which is to act, may not make this move."""
    hand = state.piles.hands[seat]
    if state.step == "give" and not isinstance(action, Give):
        return Reason.GIVE_FIRST(hand=[*hand])
    if state.step != "give" and isinstance(action, Give):
        return Reason.NOT_GIVING()
    if isinstance(action, Fold):
        forced = table.must_play and _forced(table, state, seat)
        return Reason.MUST_PLAY(example=str(forced[0])) if forced else None
    if action.card not in hand:
        if action.card == UNSEEN:
            return Reason.HAND_IS_KNOWN(hand=[*hand])
        if UNSEEN not in hand:
            return Reason.CARD_NOT_IN_HAND(card=action.card, hand=[*hand])
        if action.card not in unseen.possible(state, seat):
            return Reason.NO_COPY_LEFT(card=action.card)
    return (
        None if isinstance(action, Give) else checks.why_not_play(table, state.pawns, seat, action)
    )


def _forced(table: Table, state: State, seat: int) -> list[CardPlay]:
    """The plays that the seat is known to have."""
    return moves.plays(table, state.pawns, seat, unseen.known(state.piles.hands[seat]))
