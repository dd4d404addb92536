"""Elo ratings from the results between pairs, by Bradley and Terry's model."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.simulation.statistics import Estimate, Z, moments

_ELO: Final = 400 / math.log(10)
_STEPS: Final = 200


def ratings_of(count: int, points: Mapping[tuple[int, int], Sequence[float]]) -> list[Estimate]:
    """Ratings that average 0. ``points`` has, for every pair, what its first got in each game.

    Each pair is credited with one more game, a draw, so that a clean sweep has a finite rating.
    """
    games = len(next(iter(points.values())))
    totals = {pair: math.fsum(column) + 0.5 for pair, column in points.items()}
    strengths = [0.0] * count
    for _ in range(_STEPS):  # Newton's method
        # Only differences are known. The constant pins the mean, and is taken out again below.
        slopes, curvature = [0.0] * count, [[1 / count] * count for _ in range(count)]
        for (a, b), total in totals.items():
            chance = 1 / (1 + math.exp(strengths[b] - strengths[a]))
            surplus, weight = total - (games + 1) * chance, (games + 1) * chance * (1 - chance)
            for one, other, sign in ((a, b, 1), (b, a, -1)):
                slopes[one] += sign * surplus
                curvature[one][one] += weight
                curvature[one][other] -= weight
        inverse = _inverse(curvature)
        steps = [_dot(row, slopes) for row in inverse]
        longest = max(map(abs, steps))
        strengths = [
            old + step / max(longest, 1) for old, step in zip(strengths, steps, strict=True)
        ]
        if longest < 1e-10:
            break
    ratings = []
    for bot, row in enumerate(inverse):
        # Game n has the same dice for every pair, so luck can add up where the model has it cancel.
        weights = [row[a] - row[b] for a, b in points]
        observed = moments(_dot(weights, game) for game in zip(*points.values(), strict=True))[2]
        margin = Z * math.sqrt(max(row[bot] - 1 / count, games * observed))
        mean = strengths[bot]
        ratings.append(Estimate(_ELO * mean, _ELO * (mean - margin), _ELO * (mean + margin)))
    return ratings


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return math.fsum(x * y for x, y in zip(left, right, strict=True))


def _inverse(matrix: Sequence[Sequence[float]]) -> list[list[float]]:
    """By Gauss and Jordan. The matrix is positive definite, so no pivot is zero."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[x - row[i] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
