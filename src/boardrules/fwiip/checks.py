"""What a hand can do against the value in play, and why it cannot do the rest."""

import functools
from bisect import bisect_left
from itertools import combinations, combinations_with_replacement
from typing import Final, assert_never

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.fwiip.actions import Action, Face, Out, Pass, Play, UseRule
from boardrules.fwiip.state import CARDS, HIGHEST_VALUE, RESET, X_VALUES, X


class Reason(Reasons):
    """Refusals of a play, a use of the X, or going out."""

    CARD_NOT_IN_HAND = "that takes more of {card} than you have; you hold {hand:and}"
    TOO_MANY_CARDS = "a fusion has two cards, not {given:d}"
    BAD_X_VALUE = "an X stands for a number from 2 to 7, not {value:d}"
    TOO_LOW = "{action} makes {total:d}; play {value:d} or more, a lone 1, or an X as a pass"
    NO_SUCH_RULE = "this game has no house rule {name}; an X can be a number or {uses:or}"
    MUST_PLAY = "you cannot go out while you can play, such as {example}"


FUSION: Final = 2

_FACES: Final = (*(Face(int(card)) for card in CARDS[:-1]), *(Face(n, True) for n in X_VALUES))
PLAYS: Final = (
    *(Play((face,)) for face in _FACES),
    *map(Play, combinations_with_replacement(_FACES, FUSION)),
)
_RESET: Final = Play((Face(int(RESET)),))
_NAMES: Final = {int(card): card for card in CARDS[:-1]}  # the very strings that hands hold
_ONLY_OUT: Final = (Out(),)


def spent(play: Play) -> tuple[tuple[str, ...], int]:
    """The cards that a play takes from the hand, and the value that it sets."""
    cards: tuple[str, ...] = ()
    total = 0
    for face in play.faces:
        cards += (X if face.is_x else _NAMES.get(face.value) or str(face.value),)
        total += face.value
    return cards, total


# Every play but the reset, with its cards and its value, from the lowest up.
_CLIMBING: Final = sorted(((p, *spent(p)) for p in PLAYS if p != _RESET), key=lambda each: each[2])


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


def legal_actions(hand: tuple[str, ...], value: int, rules: tuple[str, ...]) -> tuple[Action, ...]:
    """Everything that ``why_not`` allows: plays from the lowest up, then other uses of an X."""
    return _options(hand, rules)[value]


@functools.lru_cache(maxsize=1 << 12)  # there are 3,003 hands of up to six cards
def _options(hand: tuple[str, ...], rules: tuple[str, ...]) -> list[tuple[Action, ...]]:
    """A hand's actions, by the value in play."""
    held = {*combinations(hand, 1), *combinations(hand, FUSION)}
    plays = [(play, total) for play, cards, total in _CLIMBING if cards in held]
    uses: list[Action] = [Pass(), *map(UseRule, rules)] if X in hand else []
    reset, others = (_RESET,) if RESET in hand else (), (*[play for play, _ in plays], *uses)
    totals, values = [total for _, total in plays], range(HIGHEST_VALUE + 1)
    return [reset + others[bisect_left(totals, value) :] or _ONLY_OUT for value in values]


def _why_not_held(hand: tuple[str, ...], cards: tuple[str, ...]) -> Violation | None:
    for card in cards:
        if cards.count(card) > hand.count(card):
            return Reason.CARD_NOT_IN_HAND(card=card, hand=list(hand))
    return None


def _why_not_play(hand: tuple[str, ...], value: int, play: Play) -> Violation | None:
    if len(play.faces) > FUSION:
        return Reason.TOO_MANY_CARDS(given=len(play.faces))
    for face in play.faces:
        if face.is_x and face.value not in X_VALUES:
            return Reason.BAD_X_VALUE(value=face.value)
    cards, total = spent(play)
    if violation := _why_not_held(hand, cards):
        return violation
    if total >= value or play == _RESET:
        return None
    return Reason.TOO_LOW(action=str(play), total=total, value=value)
