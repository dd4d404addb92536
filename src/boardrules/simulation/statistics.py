"""Means with 95% intervals, and writing them in tables.

Values may come as a ``Counter`` of how often each was seen.
"""

import math
import operator
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import NormalDist
from typing import Final

from boardrules.core.values import Estimate as Estimate

Z: Final = NormalDist().inv_cdf(0.975)
# Student's t for one to four degrees of freedom; beyond them a series is within 0.1%.
_T: Final = (12.7062, 4.3027, 3.1824, 2.7764)


def mean_of(values: Iterable[float], least: float = -math.inf) -> Estimate:
    """The mean with Student's t interval, cut off at ``least``. A single value has no interval."""
    count, mean, variance = moments(values)
    if count == 1:
        return Estimate(mean, -math.inf, math.inf)
    margin = _student(count - 1) * math.sqrt(variance / (count - 1))
    return Estimate(mean, max(mean - margin, least), mean + margin)


def rate_of(shares: Iterable[float], most: float = 1.0) -> Estimate:
    """The mean of values from 0 to ``most``, with Wilson's interval scaled to that range.

    It takes the variance of all or nothing, the largest there can be. The observed one makes the
    interval too narrow where wins are rare and shared.
    """
    tally = Counter(shares)
    count, mean, _ = moments(tally)
    most = max(most, *tally)  # a user's rules may let one partner win alone
    rate, weight = min(mean / most, 1), count + Z**2
    centre = (count * rate + Z**2 / 2) / weight
    margin = Z * math.sqrt(count * rate * (1 - rate) + Z**2 / 4) / weight
    # Rounding must not push an end past what is possible, or past the mean.
    low, high = most * max(centre - margin, 0), most * min(centre + margin, 1)
    return Estimate(mean, min(low, mean), max(high, mean))


def difference(a: Estimate, b: Estimate) -> Estimate:
    """``a`` less ``b``, where they are independent, with Newcombe's sum of their margins."""
    mean = a.mean - b.mean
    below = math.hypot(a.mean - a.low, b.high - b.mean)
    return Estimate(mean, mean - below, mean + math.hypot(a.high - a.mean, b.mean - b.low))


def paired_difference(a: Iterable[float], b: Iterable[float], most: float = math.inf) -> Estimate:
    """The mean of each value of ``a`` less that of ``b``, which is ``most`` at most either way.

    Where few pairs differ, Student's interval is far too narrow. So about two made-up differences
    are added in each direction, as Agresti and Coull do for a rate. They are as large as ``most``.
    Without that bound they are as large as those that were seen, and count only as far as the
    pairs are equal.
    """
    tally = Counter(map(operator.sub, a, b))
    count, mean, variance = moments(tally)
    squares = count * (variance + mean**2)
    if math.isfinite(most):
        added, size = Z**2, most
    elif 0 < tally[0] < count:
        added, size = Z**2 * tally[0] / count, math.sqrt(squares / (count - tally[0]))
    else:
        return mean_of(tally)
    centre = mean * count / (count + added)
    spread = (squares + added * size**2) / (count + added) - centre**2
    margin = _student(count + math.floor(added) - 1) * math.sqrt(spread / (count + added))
    low, high = max(centre - margin, -most), min(centre + margin, most)
    return Estimate(mean, min(low, mean), max(high, mean))


def moments(values: Iterable[float]) -> tuple[int, float, float]:
    """The count, mean and variance."""
    tally = Counter(values)
    count = tally.total()
    mean = math.fsum(value * times for value, times in tally.items()) / count
    squares = math.fsum((value - mean) ** 2 * times for value, times in tally.items())
    return count, mean, squares / count


def _student(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4


def interval(estimate: Estimate, style: str, width: int = 0) -> str:
    """The mean, right-aligned, and then its interval if it has one."""
    ends = f" ({estimate.low:{style}} to {estimate.high:{style}})"
    is_bounded = math.isfinite(estimate.low) or math.isfinite(estimate.high)
    return format(estimate.mean, style).rjust(width) + (ends if is_bounded else "")


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows as lines, in columns. A row without cells is a blank line."""
    widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
