"""What a hand can do against the value in play, and why it cannot do the rest."""

import functools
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
    places = sorted([place for cards in held for place in _SPENDING.get(cards, ())])
    uses: list[Action] = [Pass(), *map(UseRule, rules)] if X in hand else []
    others = (*[_CLIMBING[place][0] for place in places], *uses)
    reset, found = (_RESET,) if RESET in hand else (), list[tuple[Action, ...]]()
    for first, place in enumerate(places):  # each play is the lowest for the values up to its own
        if (values := _CLIMBING[place][2] + 1 - len(found)) > 0:
            found += [reset + others[first:]] * values
    return found + [(*reset, *uses) or _ONLY_OUT] * (HIGHEST_VALUE + 1 - len(found))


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


def _places_by_cards() -> dict[tuple[str, ...], list[int]]:
    """For the cards that plays take from a hand, where those plays are in ``_CLIMBING``."""
    places: dict[tuple[str, ...], list[int]] = {}
    for place, (_, cards, _) in enumerate(_CLIMBING):
        places.setdefault(cards, []).append(place)
    return places


_CLIMBING: Final = sorted(
    ((play, *spent(play)) for play in PLAYS if play != _RESET), key=lambda option: option[2]
)
_SPENDING: Final = _places_by_cards()
