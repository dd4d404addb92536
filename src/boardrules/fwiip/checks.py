"""What a hand can do against the value in play, and why it cannot do the rest."""

import functools
from itertools import combinations_with_replacement
from typing import Final, assert_never

from boardrules.core.errors import Violation
from boardrules.fwiip.actions import Action, Face, Out, Pass, Play, UseRule
from boardrules.fwiip.cards import CARDS, RESET, X_VALUES, X
from boardrules.fwiip.reasons import Reason

FUSION: Final = 2

_FACES: Final = (*(Face(int(card)) for card in CARDS[:-1]), *(Face(n, True) for n in X_VALUES))
PLAYS: Final = (
    *(Play((face,)) for face in _FACES),
    *map(Play, combinations_with_replacement(_FACES, FUSION)),
)


@functools.cache  # only legal plays and their 104 forms come here
def spent(play: Play) -> tuple[tuple[str, ...], int]:
    """The cards that a play takes from the hand, and the value that it sets."""
    return tuple(face.card for face in play.faces), sum(face.value for face in play.faces)


def why_not(
    hand: tuple[str, ...], value: int, rules: tuple[str, ...], action: Action
) -> Violation | None:
    """Why this hand may not make this move, in a game with these house rules."""
    match action:
        case Play():
            return _why_not_play(hand, value, action)
        case UseRule(name) if name not in rules:
            return Reason.NO_SUCH_RULE(name=name, uses=[f"X {use}" for use in ("pass", *rules)])
        case Pass() | UseRule():
            return _why_not_held(hand, (X,))
        case Out():
            first = legal_actions(hand, value, rules)[0]
            return None if first == action else Reason.MUST_PLAY(example=str(first))
        case _:
            assert_never(action)


@functools.lru_cache(maxsize=1 << 15)
def legal_actions(hand: tuple[str, ...], value: int, rules: tuple[str, ...]) -> tuple[Action, ...]:
    """Everything that ``why_not`` allows."""
    plays = [play for play, cards, total in _held(hand) if _is_enough(cards, total, value)]
    uses: list[Action] = [Pass(), *map(UseRule, rules)] if X in hand else []
    return (*plays, *uses) or (Out(),)


@functools.lru_cache(maxsize=1 << 13)
def _held(hand: tuple[str, ...]) -> tuple[tuple[Play, tuple[str, ...], int], ...]:
    return tuple(option for option in _OPTIONS if _missing(hand, option[1]) is None)


def _is_enough(cards: tuple[str, ...], total: int, value: int) -> bool:
    return total >= value or cards == (RESET,)


def _missing(hand: tuple[str, ...], cards: tuple[str, ...]) -> str | None:
    for card in cards:
        if cards.count(card) > hand.count(card):
            return card
    return None


def _why_not_held(hand: tuple[str, ...], cards: tuple[str, ...]) -> Violation | None:
    card = _missing(hand, cards)
    return None if card is None else Reason.CARD_NOT_IN_HAND(card=card, hand=list(hand))


def _why_not_play(hand: tuple[str, ...], value: int, play: Play) -> Violation | None:
    if len(play.faces) > FUSION:
        return Reason.TOO_MANY_CARDS(given=len(play.faces))
    for face in play.faces:
        if face.is_x and face.value not in X_VALUES:
            return Reason.BAD_X_VALUE(value=face.value)
    if violation := _why_not_held(hand, tuple(face.card for face in play.faces)):
        return violation
    cards, total = spent(play)
    if _is_enough(cards, total, value):
        return None
    return Reason.TOO_LOW(action=str(play), total=total, value=value)


_OPTIONS: Final = tuple((play, *spent(play)) for play in PLAYS)
