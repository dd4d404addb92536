"""A policy for Fwiip: weigh the cards that a move spends against the pressure that it puts on."""

import functools
import math
import operator
from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.fwiip.actions import Action, Play
from boardrules.fwiip.checks import spent
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import CARDS, X_VALUES, X
from boardrules.fwiip.view import View

SIZES: Final = (2, 3, 4, 6, 9)  # the fewest seats still in for which each row of WEIGHTS holds
# What each of the `traits` is worth, as fitted by tools/fit_fwiip.py.
WEIGHTS: Final = (
    (-13.2, -4.6, -6.7, -7.8, -10.4, -12.2, -15.5, -20.3, -4.0, 0.9, 0.9, -3.0, 0.5, -2.0),
    (-13.7, -3.4, -4.9, -5.2, -6.0, -6.1, -10.7, -17.9, -3.6, -0.0, -1.1, 0.5, -1.2, 0.4),
    (-14.6, -2.9, -3.1, -3.7, -3.5, -3.9, -8.2, -17.7, -1.8, -0.3, -2.6, 1.0, -0.7, 4.7),
    (-13.0, -4.1, -4.4, -5.0, -5.2, -5.7, -8.8, -14.6, -0.4, -0.8, -1.6, 1.8, -0.8, 4.1),
    (-12.5, -4.5, -6.1, -6.4, -6.8, -7.7, -9.7, -14.5, 0.3, -1.0, -0.8, 2.9, -0.9, 0.3),
)


def choose(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The action that is worth most with so many seats still in."""
    seats, value = len(view.hand_sizes) - len(view.out), view.value
    is_short = is_next_short(view)
    return max(actions, key=lambda action: _worth(action, value, is_short, seats))


def row_for(seats: int) -> int:
    """Which weights hold with so many seats still in."""
    return sum(seats >= size for size in SIZES[1:])


def is_next_short(view: View) -> bool:
    """Whether the next seat has fewer cards than the one to move."""
    sizes, seat = view.hand_sizes, view.turn
    while (seat := (seat + view.direction) % len(sizes)) in view.out:
        pass
    return sizes[seat] < sizes[view.turn]


def traits(action: Action, value: int, is_short: bool) -> tuple[int, ...]:
    """What a move spends, and what it leaves to the next seat."""
    is_play = isinstance(action, Play)
    cards, left = spent(action) if isinstance(action, Play) else ((X,), value)
    highest = X_VALUES[-1]
    return (
        *map(cards.count, CARDS),
        not is_play,
        is_play and left == value,  # the direction turns
        min(left, highest),
        left > highest,  # no single number answers it
        max(left - highest - 1, 0),
        left > highest and is_short,
    )


@functools.lru_cache(maxsize=1 << 14)
def _worth(action: Action, value: int, is_short: bool, seats: int) -> float:
    return math.fsum(map(operator.mul, WEIGHTS[row_for(seats)], traits(action, value, is_short)))
