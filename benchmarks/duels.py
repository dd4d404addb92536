"""Playing one bot against another, for the benchmarks of strength."""

import math
import statistics
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import boardrules

SEED = 2027  # no bot was fitted on it


class Share(NamedTuple):
    """A mean with its 95% margin."""

    mean: float
    margin: float
    games: int

    def __str__(self) -> str:
        return f"{self.mean:.1%} ± {self.margin:.1%} of {self.games:,}"


def mean_of(values: Sequence[float], games: int) -> Share:
    """A few deals can all end alike, so the margin counts one more that is won and one lost."""
    padded = [*values, 0, 1]
    margin = 1.96 * statistics.stdev(padded) / math.sqrt(len(padded))
    return Share(statistics.fmean(values), margin, games)


def share(game: Any, bot: Any, other: Any, deals: int, workers: int, **options: Any) -> Share:
    """The share of the wins of one side, played by ``bot``, where ``other`` plays all the rest.

    Each deal is played once for each side, which takes much of the luck out. A draw counts as half.
    """
    options = {"players": boardrules.new(game, **options).rules.players, **options}
    sides, found = boardrules.new(game, **options).teams(), [0.0] * deals
    for side in sides:
        bots = [bot if seat in side else other for seat in range(options["players"])]
        study = {name: value for name, value in options.items() if name != "players"}
        report = boardrules.simulate(
            game, bots=bots, games=deals, seed=SEED, workers=workers, rotate=False, **study
        )
        winners: list[list[int]] = [[] for _ in range(deals)]
        for row in report.rows():
            winners[row["game"]] += [row["seat"]] * bool(row["won"])
        for deal, seats in enumerate(winners):
            won = sum(seat in side for seat in seats) / len(seats) if seats else 1 / len(sides)
            found[deal] += won / len(sides)
    return mean_of(found, deals * len(sides))


def seconds_a_move(game: str, games: int, **options: Any) -> float:
    """The expert's mean time for a move at which it has a choice, in games against itself."""
    times = []
    for seed in range(SEED, SEED + games):
        match = boardrules.new(game, seed=seed, **options)
        while actors := match.actors():
            began = time.process_time()
            action = boardrules.bots.choose(match, actors[0], "expert", seed)
            times += [time.process_time() - began] * (len(match.legal_actions()) > 1)
            match = match.apply(action)
    return statistics.fmean(times)
