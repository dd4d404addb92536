"""Intervals, against their exact coverage and the textbooks."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from boardrules import Estimate
from boardrules.simulation.ratings import ratings_of
from boardrules.simulation.statistics import difference, paired_difference, rate_of


def coverage(odds, games, most):
    """The exact chance that the interval holds the truth. A game is worth 0 or a key of odds."""
    (x, p), (y, q) = odds.items()
    truth, covered = x * p + y * q, 0.0
    for i in range(games + 1):
        for j in range(games + 1 - i):
            ways = math.comb(games, i) * math.comb(games - i, j)
            if (chance := ways * p**i * q**j * (1 - p - q) ** (games - i - j)) > 1e-9:
                found = rate_of(+Counter({x: i, y: j, 0: games - i - j}), most)
                assert 0 <= found.low <= found.high <= most
                covered += chance * (found.low <= truth <= found.high)
    return covered


@pytest.mark.parametrize("games", [20, 50, 100])
@pytest.mark.parametrize("rate", [0.05, 0.1, 0.3, 0.5, 0.7, 0.9, 0.95])
@pytest.mark.parametrize(
    ("alone", "most"),
    [(1, 1), (0, 1), (0.9, 1), (1, 1 / 2), (0.9, 1 / 3), (1, 1 / 4)],
    ids=["alone", "always tied", "some ties", "a pair", "three seats", "four seats"],
)
def test_an_interval_covers_the_true_rate(games, rate, alone, most):
    # Counts are whole, so any interval's coverage swings round its level; Wilson's keeps above 92%.
    assert coverage({most: rate * alone, most / 2: rate * (1 - alone)}, games, most) > 0.92


def test_the_difference_of_two_rates_is_newcombes():
    found = difference(rate_of([1] * 56 + [0] * 14), rate_of([1] * 48 + [0] * 32))
    assert found == Estimate(*(pytest.approx(x, abs=1e-4) for x in (0.2, 0.0524, 0.3339)))


def test_ratings_are_those_whose_odds_fit_every_pair():
    # Strengths of 9, 3 and 1; with the added draw, each pair has 20 games.
    def won(points):
        return [1] * int(points) + [0.5] + [0] * (18 - int(points))

    ratings = ratings_of(3, {(0, 1): won(14), (0, 2): won(17), (1, 2): won(14)})
    step = 400 * math.log10(3)
    assert [rating.mean for rating in ratings] == pytest.approx([step, 0, -step], abs=1e-6)


def test_the_margin_of_two_even_bots_is_that_of_their_log_odds():
    first, _ = ratings_of(2, {(0, 1): [1, 0] * 200})
    assert first.high == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(400), rel=1e-2)


def test_a_clean_sweep_has_finite_ratings_but_no_outer_bounds():
    first, second = ratings_of(2, {(0, 1): [1] * 1000})
    assert first.mean - second.mean == pytest.approx(400 * math.log10(1000.5 / 0.5))
    assert (first.high, second.low) == (math.inf, -math.inf)
    # The lower end is Wilson's: the odds of 1,000 to 1.96 squared, of which each bot has half.
    assert first.low == pytest.approx(200 * math.log10(1000 / 1.96**2), rel=1e-2)


@pytest.mark.parametrize("games", [5, 20, 200])
@pytest.mark.parametrize("size", [1, 0.5])
@pytest.mark.parametrize(
    ("up", "down"), [(0.005, 0), (0.02, 0), (0.02, 0.01), (0.1, 0), (0.15, 0.05), (0.9, 0.02)]
)
def test_a_paired_difference_of_win_rates_covers_the_truth(games, size, up, down):
    covered = 0.0
    for i in range(games + 1):
        for j in range(games + 1 - i):
            ways = math.comb(games, i) * math.comb(games - i, j)
            if (chance := ways * up**i * down**j * (1 - up - down) ** (games - i - j)) > 1e-6:
                gains = [size] * i + [-size] * j + [0] * (games - i - j)
                found = paired_difference(gains, [0] * games, most=1)
                covered += chance * (found.low <= size * (up - down) <= found.high)
    assert covered > 0.92


@pytest.mark.slow
@pytest.mark.parametrize("games", [10, 100])
@pytest.mark.parametrize("elos", [(600, 0, -600), (400, 350, -750), (50, 0, -50)], ids=str)
def test_an_elo_interval_covers_the_true_rating(elos, games):
    rng, covered, trials = Random(1), [0] * len(elos), 60
    for _ in range(trials):
        points = {
            (a, b): [
                rng.random() < 1 / (1 + 10 ** ((elos[b] - elos[a]) / 400)) for _ in range(games)
            ]
            for a, b in combinations(range(len(elos)), 2)
        }
        for bot, rating in enumerate(ratings_of(len(elos), points)):
            covered[bot] += rating.low <= elos[bot] <= rating.high
    assert min(covered) >= 0.9 * trials
