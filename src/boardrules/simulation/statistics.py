"""Means with 95% intervals."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Final

import attrs

_Z: Final = 1.959964
# Student's t for one to four degrees of freedom; beyond them a series is within 0.1%.
_T: Final = (12.7062, 4.3027, 3.1824, 2.7764)


@attrs.frozen
class Estimate:
    """A ``mean``, and its 95% interval from ``low`` to ``high``."""

    mean: float
    low: float
    high: float


def mean_of(values: Iterable[float]) -> Estimate:
    """The mean with Student's t interval, which is unbounded for a single value."""
    count, mean, variance = _moments(values)
    if count == 1:
        return Estimate(mean, -math.inf, math.inf)
    margin = _student(count - 1) * math.sqrt(variance / (count - 1))
    return Estimate(mean, mean - margin, mean + margin)


def rate_of(shares: Iterable[float]) -> Estimate:
    """The mean of values from 0 to 1 with Wilson's interval, using their observed variance."""
    count, mean, variance = _moments(shares)
    weight = count + _Z**2
    centre = (count * mean + _Z**2 / 2) / weight
    margin = _Z * math.sqrt(count * variance + _Z**2 / 4) / weight
    # Rounding must not push an end past 0, 1 or the mean.
    return Estimate(mean, min(max(centre - margin, 0), mean), max(min(centre + margin, 1), mean))


def _moments(values: Iterable[float]) -> tuple[int, float, float]:
    tally = Counter(values)
    count = tally.total()
    mean = math.fsum(value * times for value, times in tally.items()) / count
    squares = math.fsum((value - mean) ** 2 * times for value, times in tally.items())
    return count, mean, squares / count


def _student(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4
