"""A policy for Fwiip: weigh the cards that a move spends against the pressure that it puts on."""

import bisect
import functools
import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from boardrules.fwiip.actions import Action, Play
from boardrules.fwiip.checks import spent
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import CARDS, RESET, X_VALUES, X, next_in
from boardrules.fwiip.view import View
from boardrules.kit.adapting import Adapted
from boardrules.kit.frozen import without

SIZES: Final = (2, 3, 4, 6, 9)  # the fewest seats still in for each of a trait's weights
# What each trait is worth, as fitted by tools/fit_fwiip.py.
WEIGHTS: Final = {
    "spends 1": (-13.3, -12.7, -9.2, -11.9, -12.6),
    "spends 2": (-1.9, -3.0, -1.4, -3.8, -3.8),
    "spends 3": (-2.8, -3.6, -2.5, -4.3, -4.8),
    "spends 4": (-5.7, -4.9, -4.9, -5.0, -5.0),
    "spends 5": (-6.1, -5.0, -5.2, -5.9, -4.7),
    "spends 6": (-6.7, -7.7, -6.9, -6.5, -5.9),
    "spends 7": (-10.2, -11.2, -9.7, -8.1, -7.1),
    "spends X": (-16.8, -19.0, -18.5, -17.9, -15.0),
    "cards, next is short": (-8.9, -4.4, -3.1, 0.8, -2.5),
    "passes": (-2.8, -2.5, -2.2, 0.2, 0.6),
    "reverses": (-0.1, -0.6, 1.5, -0.4, -0.6),
    "value": (0.7, 0.2, 0.0, -0.5, -0.6),
    "value is 7": (5.0, -3.2, -4.3, -2.1, -2.3),
    "value above 7": (-0.5, 0.1, 1.7, 2.2, 2.1),
    "above 7, next is short": (2.1, 3.5, 3.9, 1.7, 3.5),
    "value beyond 8": (-2.4, -0.2, 0.8, 0.1, -1.5),
    "no escape": (-4.0, -6.1, -6.0, -4.5, -4.5),
    "one escape": (-1.9, -2.1, -1.9, -2.4, -1.0),
    "value, no escape": (-0.7, 0.6, 0.1, 1.0, 0.8),
    "can match": (-0.1, 1.3, -0.8, -2.1, -1.0),
    "can beat": (2.4, 1.5, 0.6, 2.2, -0.6),
    "answers": (3.9, 2.0, 2.6, 1.9, 1.7),
    "reset above 7": (-0.9, -1.3, -2.1, -3.0, -1.1),
    "low cards with reset": (2.4, 1.4, 2.1, 1.6, 0.9),
}

_HIGHEST: Final = X_VALUES[-1]


def choose(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The weights know no house rule, so a trial shows whether one is worth playing."""
    action: Action = (_WITH_HOUSE_RULES if rules.house_rules else weighed)(
        view, actions, rules, rng
    )
    return action


def weighed(view: View, actions: Sequence[Action], rules: FwiipRules, rng: Random) -> Action:
    """The action that is worth most with so many seats still in."""
    if len(actions) == 1:
        return actions[0]
    row, is_short = row_for(len(view.hand_sizes) - len(view.out)), is_next_short(view)

    def worth(action: Action) -> float:
        cards, left, of_move = _of_move(action, view.value, is_short, row)
        return of_move + _of_hand(without(view.hand, cards), left, row)

    return max(actions, key=worth)


_WITH_HOUSE_RULES: Final = Adapted(weighed, new_goal=False)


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


def move_traits(action: Action, value: int, is_short: bool) -> dict[str, int]:
    """What a move spends, and how hard it makes things for the next seat."""
    (cards, left), is_play = effect(action, value), isinstance(action, Play)
    return {
        **{f"spends {card}": cards.count(card) for card in CARDS},
        "cards, next is short": len(cards) * is_short,
        "passes": not is_play,
        "reverses": is_play and left == value,
        "value": min(left, _HIGHEST),
        "value is 7": left == _HIGHEST,
        "value above 7": left > _HIGHEST,  # no single number answers it
        "above 7, next is short": left > _HIGHEST and is_short,
        "value beyond 8": max(left - _HIGHEST - 1, 0),
    }


def hand_traits(hand: tuple[str, ...], left: int) -> dict[str, int]:
    """How well the cards that stay could answer the value, should it come round."""
    numbers = [int(card) for card in hand if card not in (RESET, X)]
    escapes = len(hand) - len(numbers)
    return {
        "no escape": escapes == 0,
        "one escape": escapes == 1,
        "value, no escape": (escapes == 0) * min(left, _HIGHEST + 1),
        "can match": max(numbers, default=0) >= left,
        "can beat": max(numbers, default=0) > left,
        "answers": sum(number >= left for number in numbers),
        "reset above 7": RESET in hand and left > _HIGHEST,
        "low cards with reset": (RESET in hand) * sum(number <= 3 for number in numbers),
    }


@functools.lru_cache(maxsize=1 << 14)
def _of_move(
    action: Action, value: int, is_short: bool, row: int
) -> tuple[tuple[str, ...], int, float]:
    traits = move_traits(action, value, is_short)
    return *effect(action, value), _weighed(traits, row)


@functools.lru_cache(maxsize=1 << 15)
def _of_hand(hand: tuple[str, ...], left: int, row: int) -> float:
    return _weighed(hand_traits(hand, left), row)


def _weighed(traits: Mapping[str, int], row: int) -> float:
    return math.fsum([WEIGHTS[name][row] * amount for name, amount in traits.items()])
