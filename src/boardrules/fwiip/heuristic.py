"""A policy for Fwiip: weigh the cards that a move spends against the pressure that it puts on."""

import bisect
import functools
import math
import operator
from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.fwiip.actions import Action, Play
from boardrules.fwiip.checks import spent
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import CARDS, RESET, X_VALUES, X, next_in
from boardrules.fwiip.view import View
from boardrules.kit.frozen import without

SIZES: Final = (2, 3, 4, 6, 9)  # the fewest seats still in for which each row of weights holds
# What each trait is worth, as fitted by tools/fit_fwiip.py.
MOVE_WEIGHTS: Final = (
    (
        -13.3,
        -1.9,
        -2.8,
        -5.7,
        -6.1,
        -6.7,
        -10.2,
        -16.8,
        -8.9,
        -2.8,
        -0.1,
        0.7,
        5.0,
        -0.5,
        2.1,
        -2.4,
    ),
    (
        -12.7,
        -3.0,
        -3.6,
        -4.9,
        -5.0,
        -7.7,
        -11.2,
        -19.0,
        -4.4,
        -2.5,
        -0.6,
        0.2,
        -3.2,
        0.1,
        3.5,
        -0.2,
    ),
    (-9.2, -1.4, -2.5, -4.9, -5.2, -6.9, -9.7, -18.5, -3.1, -2.2, 1.5, 0.0, -4.3, 1.7, 3.9, 0.8),
    (-11.9, -3.8, -4.3, -5.0, -5.9, -6.5, -8.1, -17.9, 0.8, 0.2, -0.4, -0.5, -2.1, 2.2, 1.7, 0.1),
    (-12.6, -3.8, -4.8, -5.0, -4.7, -5.9, -7.1, -15.0, -2.5, 0.6, -0.6, -0.6, -2.3, 2.1, 3.5, -1.5),
)
HAND_WEIGHTS: Final = (
    (-4.0, -1.9, -0.7, -0.1, 2.4, 3.9, -0.9, 2.4),
    (-6.1, -2.1, 0.6, 1.3, 1.5, 2.0, -1.3, 1.4),
    (-6.0, -1.9, 0.1, -0.8, 0.6, 2.6, -2.1, 2.1),
    (-4.5, -2.4, 1.0, -2.1, 2.2, 1.9, -3.0, 1.6),
    (-4.5, -1.0, 0.8, -1.0, -0.6, 1.7, -1.1, 0.9),
)

_HIGHEST: Final = X_VALUES[-1]


def choose(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The action that is worth most with so many seats still in."""
    if len(actions) == 1:
        return actions[0]
    row, is_short = row_for(len(view.hand_sizes) - len(view.out)), is_next_short(view)

    def worth(action: Action) -> float:
        cards, left, of_move = _of_move(action, view.value, is_short, row)
        return of_move + _of_hand(without(view.hand, cards), left, row)

    return max(actions, key=worth)


def row_for(seats: int) -> int:
    """Which weights hold with so many seats still in."""
    return bisect.bisect_right(SIZES, seats) - 1


def is_next_short(view: View) -> bool:
    """Whether the next seat has fewer cards than the one to move."""
    sizes = view.hand_sizes
    return sizes[next_in(view.turn, view.direction, view.out, len(sizes))] < sizes[view.turn]


def effect(action: Action, value: int) -> tuple[tuple[str, ...], int]:
    """The cards that a move spends, and the value that it leaves."""
    return spent(action) if isinstance(action, Play) else ((X,), value)


def move_traits(action: Action, value: int, is_short: bool) -> tuple[int, ...]:
    """What a move spends, and how hard it makes things for the next seat."""
    (cards, left), is_play = effect(action, value), isinstance(action, Play)
    return (
        *map(cards.count, CARDS),
        len(cards) * is_short,
        not is_play,
        is_play and left == value,  # the direction turns
        min(left, _HIGHEST),
        left == _HIGHEST,
        left > _HIGHEST,  # no single number answers it
        left > _HIGHEST and is_short,
        max(left - _HIGHEST - 1, 0),
    )


def hand_traits(hand: tuple[str, ...], left: int) -> tuple[int, ...]:
    """How well the cards that stay could answer the value, should it come round."""
    numbers = [int(card) for card in hand if card not in (RESET, X)]
    escapes = len(hand) - len(numbers)
    return (
        escapes == 0,
        escapes == 1,
        (escapes == 0) * min(left, _HIGHEST + 1),
        max(numbers, default=0) >= left,
        max(numbers, default=0) > left,
        sum(number >= left for number in numbers),
        RESET in hand and left > _HIGHEST,
        (RESET in hand) * sum(number <= 3 for number in numbers),  # of use after a reset
    )


@functools.lru_cache(maxsize=1 << 14)
def _of_move(
    action: Action, value: int, is_short: bool, row: int
) -> tuple[tuple[str, ...], int, float]:
    traits = move_traits(action, value, is_short)
    return *effect(action, value), math.fsum(map(operator.mul, MOVE_WEIGHTS[row], traits))


@functools.lru_cache(maxsize=1 << 15)
def _of_hand(hand: tuple[str, ...], left: int, row: int) -> float:
    return math.fsum(map(operator.mul, HAND_WEIGHTS[row], hand_traits(hand, left)))
