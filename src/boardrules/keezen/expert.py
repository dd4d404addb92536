"""The Keezen expert: it makes the move after which a small network likes its chances best.

The network gives each colour a strength. A side's strength is the sum of its colours', and its
chance of winning is its share of ``exp(strength)``. ``tools/fit_keezen.py`` fits the weights.
"""

import functools
import math
import struct
from collections.abc import Sequence
from importlib import resources
from random import Random
from typing import Final

from boardrules.keezen.actions import Action
from boardrules.keezen.features import INPUTS, Features, Outlook, features, outlooks
from boardrules.keezen.options import Table
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View

UNITS: Final = 96
WEIGHTS: Final = "expert.weights"
"""Little-endian half floats: a row of ``UNITS`` for each input, and a last one for the output."""


def choose(view: View, actions: Sequence[Action], rules: KeezenRules, rng: Random) -> Action:
    """The play, fold or gift with the best odds for the seat's side."""
    if len(actions) == 1:
        return actions[0]
    ahead = outlooks(rules.table, view, actions)
    odds = {outlook: _log_odds(rules.table, outlook) for outlook in dict.fromkeys(ahead)}
    return actions[ahead.index(max(odds, key=odds.__getitem__))]


def _log_odds(table: Table, outlook: Outlook) -> float:
    """The logarithm of the odds that the side that has moved wins."""
    if table.has_won(outlook.pawns, outlook.seat):
        return math.inf
    strengths: dict[tuple[int, ...], float] = {}
    for colour, inputs in enumerate(features(table, outlook)):
        side = table.team(colour)
        strengths[side] = strengths.get(side, 0) + _strength(inputs)
    ours = strengths.pop(table.team(outlook.seat))
    return ours - math.log(sum(map(math.exp, strengths.values())))


@functools.lru_cache(maxsize=1024)  # most moves leave most colours as they were
def _strength(inputs: Features) -> float:
    rows = _rows()
    units = map(math.fsum, zip(*[rows[each] for each in inputs], strict=True))
    return math.fsum(
        [unit * out for unit, out in zip(units, rows[INPUTS], strict=True) if unit > 0]
    )


@functools.cache
def _rows() -> tuple[tuple[float, ...], ...]:
    data = resources.files("boardrules.keezen").joinpath(WEIGHTS).read_bytes()
    return tuple(struct.iter_unpack(f"<{UNITS}e", data))
