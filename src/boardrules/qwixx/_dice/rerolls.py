"""What the heuristic can expect from rolling some dice again."""

import itertools
import math
from collections.abc import Sequence
from typing import Final, TypeAlias

import attrs

from boardrules.kit.frozen import without
from boardrules.qwixx._sheet.actions import Die

Gains: TypeAlias = dict[tuple[str, int], float]
"""What the best cross gains, by its number and its die: ``"white"`` or a colour."""

_NEVER: Final = -math.inf


@attrs.frozen
class Chances:
    """The worth of a turn, taking its white cross and its coloured cross to be independent."""

    dice: Sequence[Die]  # the white ones first
    faces: int
    gains: Gains
    penalty: float  # what crossing nothing gains, which is below 0
    _known: dict[tuple[int, int], list[list[float]]] = attrs.field(init=False, factory=dict)

    def worth(self, again: Sequence[Die]) -> float:
        """The mean gain of the turn if these dice are rolled again.

        It is only worked out if at most one coloured die stays, or all do. A turn uses only one.
        """
        kept, faces = without(self.dice, again), range(1, self.faces + 1)
        held: dict[str, int] = {die.colour: die.face for die in kept if die.colour != "white"}
        if 1 < len(held) < len(self.dice) - 2:
            return _NEVER
        whites = [(die.face,) for die in kept if die.colour == "white"]
        rolls = itertools.product(*whites, *[faces] * (2 - len(whites)))
        pairs = [(min(pair), max(pair)) for pair in rolls]
        worths = {pair: self._with_whites(*pair, held) for pair in set(pairs)}
        return math.fsum([worths[pair] for pair in pairs]) / len(pairs)

    def _with_whites(self, low: int, high: int, held: dict[str, int]) -> float:
        """The mean gain with these white dice, over the coloured dice that are not held."""
        white = self.gains.get(("white", low + high), _NEVER)
        floor, rolled = max(white, self.penalty), []
        for die, by_face in zip(self.dice[2:], self._by_face(low, high), strict=True):
            if die.colour in held:
                floor = max(floor, by_face[held[die.colour] - 1] + max(white, 0))
            else:
                rolled.append([gain + max(white, 0) for gain in by_face])
        # The mean of the best die: from the highest gain down, each counts if no better one came.
        better = [(gain, die) for die, gains in enumerate(rolled) for gain in gains if gain > floor]
        faces_left, none_yet, mean = [self.faces] * len(rolled), 1.0, 0.0
        for gain, index in sorted(better, reverse=True):
            chance = none_yet / faces_left[index]
            mean, none_yet = mean + chance * gain, none_yet - chance
            faces_left[index] -= 1
        return mean + none_yet * floor

    def _by_face(self, low: int, high: int) -> list[list[float]]:
        """For each coloured die and each of its faces, the gain with the better white die."""
        if (low, high) not in self._known:
            self._known[low, high] = [
                [
                    max([self.gains.get((die.colour, face + n), _NEVER) for n in (low, high)])
                    for face in range(1, self.faces + 1)
                ]
                for die in self.dice[2:]
            ]
        return self._known[low, high]
