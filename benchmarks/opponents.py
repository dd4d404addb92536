"""Opponents that someone has thought about for some minutes. They are fixed yardsticks.

They use the public interface alone, so they can play any release.
"""

import itertools
import math
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from boardrules import fwiip, qwixx


class Threshold(NamedTuple):
    """Qwixx: crosses whenever the cells that it would skip are unlikely enough, and always locks.

    A limit is in 36ths: for the white sum, for a coloured sum, and to escape a penalty.
    """

    white: int
    colour: int
    forced: int

    def __call__(self, view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
        def skipped(action: Any) -> float:
            if not isinstance(action, qwixx.Cross):  # the pass beats whatever is over the limit
                colour = self.colour if view.has_crossed else self.forced
                return (self.white if view.step == "white" else colour) + 0.5
            for row in view.sheets[view.seat].rows:
                names = [(cell.colour, cell.number) for cell in row.cells]
                if (action.colour, action.number) in names:
                    break
            before = row.cells[: names.index((action.colour, action.number))]
            if row.padlock and len(before) == len(names) - 1:
                return -1
            odds = sum(6 - abs(7 - cell.number) for cell in before if cell.status == "open")
            return odds if row.padlock else odds / 3  # a bonus cell is seldom on offer

        return min(actions, key=skipped)


THRESHOLDS = [Threshold(*each) for each in itertools.product((4, 5, 6, 7, 9), (4, 6, 8), (9, 14))]


class Cheapest(NamedTuple):
    """Fwiip: a card costs ``card`` plus its value, a 1 costs ``one``, and an X costs ``x``."""

    card: float = 3
    one: float = 10
    x: float = 12
    pressure: float = 0  # what each point of the value that it sets takes off the cost

    def __call__(self, view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
        def cost(action: Any) -> float:
            if not isinstance(action, fwiip.Play):
                return self.x - self.pressure * view.value
            return sum(
                (self.x if face.is_x else self.one if face.value == 1 else self.card + face.value)
                - self.pressure * face.value
                for face in action.faces
            )

        return min(actions, key=cost)


CHEAPEST = [Cheapest(), Cheapest(6, 14, 18), Cheapest(10, 16, 22, 1.2), Cheapest(3, 7, 10, 0.5)]


class Plies(NamedTuple):
    """Qenj: plain alpha-beta on the lead in score. A ply is a move with any take after it."""

    depth: int

    def __call__(self, view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
        seat, start = view.seat, rules.sample(view, rng)

        def value(state: Any, mover: int, depth: int, low: float, high: float) -> float:
            if not (actors := rules.actors(state)) or (depth <= 0 and actors[0] != mover):
                scores = rules.scores(state)
                return scores[seat] - scores[1 - seat]
            left = depth - (actors[0] != mover)
            for action in rules.legal_actions(state, actors[0]):
                after = rules.apply_unchecked(state, action, actors[0])
                found = value(after, actors[0], left, low, high)
                low, high = (max(low, found), high) if seat in actors else (low, min(high, found))
                if low >= high:
                    break
            return low if seat in actors else high

        best, most = actions[0], -math.inf
        for action in rng.sample(actions, len(actions)):
            after = rules.apply_unchecked(start, action, seat)
            if (found := value(after, seat, self.depth - 1, most, math.inf)) > most:
                best, most = action, found
        return best
