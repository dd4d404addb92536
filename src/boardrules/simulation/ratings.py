"""Elo ratings from the results between pairs, by Bradley and Terry's model."""

import math
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from boardrules.simulation.statistics import Estimate, Z, moments

_ELO: Final = 400 / math.log(10)
_STEPS: Final = 60
_HALVINGS: Final = 16
_TRACE: Final = 1e-6  # of a drawn game, which keeps a fit finite without changing its likelihood

_Scores: TypeAlias = Mapping[tuple[int, int], tuple[float, float]]
"""For every pair, the points of its first and of its second."""


class _Fit(NamedTuple):
    strengths: list[float]  # in log odds; they average 0
    covariance: list[list[float]]
    likelihood: float  # its logarithm


def ratings_of(count: int, points: Mapping[tuple[int, int], Sequence[float]]) -> list[Estimate]:
    """Ratings that average 0. ``points`` has, for every pair, what its first got in each game.

    For the rating itself each pair is credited with one more game, a draw, so that it is finite
    after a clean sweep. The interval goes by the real games alone, so it then lacks an end.
    """
    games = len(next(iter(points.values())))
    scores = {pair: (won := math.fsum(each), games - won) for pair, each in points.items()}
    usual = _fit(_with_draws(scores, 1), [0.0] * count)
    ratings = []
    for bot, row in enumerate(usual.covariance):
        # Game n has one seed for every pair, so luck can add up where the model has it cancel.
        weights = [row[a] - row[b] for a, b in points]
        observed = moments(_dot(weights, game) for game in zip(*points.values(), strict=True))[2]
        limit = Z**2 * max(games * observed / row[bot], 1)
        low, high = (_end(scores, usual.strengths, bot, sign, limit) for sign in (-1, 1))
        mean = usual.strengths[bot]
        ratings.append(Estimate(_ELO * mean, _ELO * min(low, mean), _ELO * max(high, mean)))
    return ratings


def _end(scores: _Scores, start: list[float], bot: int, sign: int, limit: float) -> float:
    """The lowest or highest strength of a bot that the games do not speak against.

    A pull on the bot's strength gives the likeliest field for each value of it. A value is refused
    once both the likelihood-ratio test and the score test refuse it: each alone covers too little
    where a pair has hardly any wins.
    """
    count = len(start)
    if len(_tied_to(scores, bot, sign)) < count:
        return sign * math.inf
    scores = _with_draws(scores, _TRACE)
    best = allowed = _fit(scores, start)
    weak, strong = 0.0, _strongest_pull(scores, bot)
    for _ in range(_HALVINGS):
        pull = (weak + strong) / 2
        fit = _fit(scores, allowed.strengths, bot, sign * pull)
        if min(2 * (best.likelihood - fit.likelihood), pull**2 * fit.covariance[bot][bot]) < limit:
            weak, allowed = pull, fit
        else:
            strong = pull
    return allowed.strengths[bot]


def _strongest_pull(scores: _Scores, bot: int) -> float:
    """A pull that no interval reaches: a few standard deviations of the bot's points."""
    return 8 + 4 * math.sqrt(sum(sum(pair) for seats, pair in scores.items() if bot in seats))


def _tied_to(scores: _Scores, bot: int, sign: int) -> list[int]:
    """The bots that would have to rise or fall with this one, because of a point between them."""
    took = [pair[::way] for pair, both in scores.items() for way in (1, -1) if both[::way][0] > 0]
    found = [bot]
    for member in found:
        found += [a for a, b in (pair[::sign] for pair in took) if b == member and a not in found]
    return found


def _with_draws(scores: _Scores, draws: float) -> _Scores:
    return {pair: (won + draws / 2, lost + draws / 2) for pair, (won, lost) in scores.items()}


def _fit(scores: _Scores, strengths: list[float], bot: int = 0, pull: float = 0.0) -> _Fit:
    """The strengths that maximise the likelihood plus ``pull`` times the bot's, by Newton."""
    count = len(strengths)
    for _ in range(_STEPS):
        # Only differences are known. The constant pins the mean, and is taken out again below.
        curvature, likelihood = [[1 / count] * count for _ in range(count)], 0.0
        slopes = [pull * ((each == bot) - 1 / count) for each in range(count)]
        for (a, b), (won, lost) in scores.items():
            lead = max(min(strengths[a] - strengths[b], 25), -25)
            wins, loses = 1 / (1 + math.exp(-lead)), 1 / (1 + math.exp(lead))
            likelihood += won * math.log(wins) + lost * math.log(loses)
            for one, other, sign in ((a, b, 1), (b, a, -1)):
                slopes[one] += sign * (won * loses - lost * wins)
                curvature[one][one] += (won + lost) * wins * loses
                curvature[one][other] -= (won + lost) * wins * loses
        inverse = _inverse(curvature)
        steps = [_dot(row, slopes) for row in inverse]
        if (longest := max(map(abs, steps))) < 1e-9:
            break
        strengths = [s + step / max(longest, 1) for s, step in zip(strengths, steps, strict=True)]
    return _Fit(strengths, [[value - 1 / count for value in row] for row in inverse], likelihood)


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
