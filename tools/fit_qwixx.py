"""Fit the constants of a Qwixx heuristic by an evolution strategy, and print them.

    python -m tools.fit_qwixx {alone,company,bonus_rows,cards,duel} [--steps 30] [--seed 1]

Each step tries pairs of opposite changes on the same dice, and moves towards those that score
more: alone for the score, and in company for the lead. The fit begins at the constants in the
source, except that ``bonus_rows`` begins at those of ``company``.
"""

import argparse
import importlib
import statistics
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import attrs

import boardrules
from benchmarks.opponents import Threshold
from boardrules.qwixx._sheet import outlook

PAIRS, GAMES = 12, 40  # in a step, and for each change
SPREAD = 0.25  # of a change, as a share of each constant


class Job(NamedTuple):
    game: str
    package: str
    constants: dict[str, str]  # the name of each in the heuristic, and of the one that it begins at
    opponents: list[Any]  # None is the heuristic with the constants that the fit begins at


def own(*names: str) -> dict[str, str]:
    return {name: name for name in names}


JOBS = {
    "alone": Job("qwixx", "_dice", own("ALONE"), []),
    "company": Job("qwixx", "_dice", own("IN_COMPANY"), [Threshold(5, 5, 12)]),
    "bonus_rows": Job(
        "qwixx.big_points", "_dice", {"WITH_BONUS_ROWS": "IN_COMPANY"}, [Threshold(6, 6, 14)]
    ),
    "cards": Job("qwixx.cards", "cards", own("_STYLE", "_HELD", "_USELESS"), [None]),
    "duel": Job(
        "qwixx.duel", "duel", own("_STYLE", "_TURNS", "_TOKEN", "_KNOCK", "_STACK"), [None]
    ),
}


def scaled(value: Any, factors: Iterator[float]) -> Any:
    """These constants, each times the next factor."""
    if attrs.has(type(value)):
        return type(value)(*scaled(attrs.astuple(value, recurse=False), factors))
    if isinstance(value, tuple):
        return tuple(scaled(part, factors) for part in value)
    return round(value * next(factors), 3) if isinstance(value, float) else value


def bot_with(module: Any, home: Any, constants: dict[str, Any]) -> Any:
    def bot(*arguments: Any) -> Any:
        vars(home).update(constants)
        return module.choose(*arguments)

    return bot


def fit(job: Job, steps: int, games: int, rng: Random) -> dict[str, Any]:
    module = importlib.import_module(f"boardrules.qwixx.{job.package}.heuristic")
    home = outlook if job.package == "_dice" else module  # of the constants
    first = tuple(getattr(home, name) for name in job.constants.values())

    def constants(factors: list[float]) -> dict[str, Any]:
        return dict(zip(job.constants, scaled(first, iter(factors)), strict=True))

    def lead(factors: list[float], seed: int) -> float:
        bots = [bot_with(module, home, constants(factors)), *opponents]
        report = boardrules.simulate(job.game, bots=bots, games=games, seed=seed, rotate=True)
        ours, *others = (standing.score.mean for standing in report.by_bot.values())
        return ours - sum(others)

    factors = [1.0] * 40  # more than any heuristic has constants
    opponents = [bot or bot_with(module, home, constants(factors)) for bot in job.opponents]
    for number in range(steps):
        changes = [[rng.gauss(0, SPREAD) for _ in factors] for _ in range(PAIRS)]
        gains = []
        for change in changes:
            seed, pairs = rng.getrandbits(60), [*zip(factors, change, strict=True)]
            up, down = ([max(f + sign * c, 0.02) for f, c in pairs] for sign in (1, -1))
            gains.append(lead(up, seed) - lead(down, seed))
        stride = (1 - 0.7 * number / steps) / (PAIRS * (statistics.pstdev(gains) or 1))
        for change, gain in zip(changes, gains, strict=True):
            factors = [
                max(f + stride * gain * c, 0.02) for f, c in zip(factors, change, strict=True)
            ]
    return constants(factors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--games", type=int, default=GAMES, help="for each change")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name, value in fit(JOBS[args.job], args.steps, args.games, Random(args.seed)).items():
        print(f"{name} = {value}")


if __name__ == "__main__":
    main()
