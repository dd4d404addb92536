"""``tournament``: every bot against every other."""

import itertools
import math
from array import array
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

import attrs

from boardrules import catalog
from boardrules.bots.builtin import Bot
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.simulation.arguments import MOST_GAMES, read_opening, seed_or_new
from boardrules.simulation.entrants import read_entrants
from boardrules.simulation.jobs import Progress, WorkerPool
from boardrules.simulation.ratings import ratings_of
from boardrules.simulation.statistics import Estimate, aligned, interval, rate_of
from boardrules.simulation.study import Study


class _Pair(NamedTuple):
    """A key of the table. JSON's keys are text, so ``to_data`` writes it as its ``str``."""

    bot: str
    opponent: str

    def __str__(self) -> str:
        return f"{self.bot} vs {self.opponent}"


@attrs.frozen(repr=False)
class Tournament:
    """The result of ``tournament``. It prints as a table.

    ``table[a, b]`` is the share of their ``games`` that the seats of ``a`` won. ``ratings`` has
    each bot's Elo, best first; they average 0.
    """

    game: str
    options: dict[str, Any]
    games: int
    seed: int
    table: dict[tuple[str, str], Estimate]
    ratings: dict[str, Estimate]

    def __repr__(self) -> str:
        rows = [["", "  Elo 95% interval", *(f"against {name}" for name in self.ratings)]]
        for a, rating in self.ratings.items():
            shares = ("" if a == b else interval(self.table[a, b], ".1%", 6) for b in self.ratings)
            rows.append([a, interval(rating, "+z.0f", 5), *shares])
        title = f"{self.game}: {self.games:,} games for each pair, seed {self.seed}"
        return "\n".join([title, *aligned(rows)])


@attrs.frozen
class _PairGames:
    """Every pair's games, numbered one pair after another."""

    studies: tuple[Study, ...]
    games: int

    def parts(self) -> dict[str, object]:
        return {name: part for study in self.studies for name, part in study.parts().items()}

    def run(self, numbers: range) -> "array[float]":
        """For each game, the first bot's share of the win and then the second's."""
        shares = array("d")
        for number in numbers:
            study, game = self.studies[number // self.games], number % self.games
            won = list(
                zip(study.seating(game), study.run(range(game, game + 1)).shares, strict=True)
            )
            shares.extend(math.fsum(share for by, share in won if by == bot) for bot in (0, 1))
        return shares


def tournament(
    name: str | GameSpec | Rules | Match,
    *,
    bots: Mapping[str, str | Bot] | Sequence[str | Bot],
    games: int,
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = False,
    **options: object,
) -> Tournament:
    """Play ``games`` games for each pair of ``bots``, and rate them.

    The two bots take alternate seats, and swap them after each game. There are two players unless
    ``options`` or the game say otherwise. The other arguments are those of ``simulate``.

    >>> found = tournament("qwixx", bots={"ours": "heuristic", "any": "random"}, games=20, seed=1)
    >>> found.table["ours", "any"].low > 0.5, list(found.ratings)
    (True, ['ours', 'any'])
    """
    return run(name, options, bots, games, seed, (workers, executor, progress))


def run(
    name: str | GameSpec | Rules | Match,
    options: Mapping[str, object],
    bots: object,
    games: object,
    seed: object,
    how: tuple[object, Executor | None, Progress],
) -> Tournament:
    """``tournament``, with the game's options apart from its own arguments."""
    problems = Problems()
    count = problems.integer(games, "games", 1, MOST_GAMES)
    pool = WorkerPool.read(*how, problems)
    entrants = read_entrants(bots, problems)
    names, number = [entrant.name for entrant in entrants], seed_or_new(seed, problems)
    if len(names) < 2 or len(set(names)) < len(names):
        problems.add("a tournament needs two or more bots, each given once", "bots")
    fewest = max(catalog.spec_named(name).players[0], 2) if isinstance(name, str | GameSpec) else 2
    opening = read_opening(name, options, fewest, entrants, problems)
    rules = opening.rules
    if rules.players < 2:
        problems.add("a tournament needs two or more players", "players")
    problems.report()
    seatings = tuple(tuple((seat + swap) % 2 for seat in range(rules.players)) for swap in (0, 1))
    pairs = list(itertools.combinations(range(len(names)), 2))
    studies = tuple(Study(opening, (entrants[a], entrants[b]), seatings, number) for a, b in pairs)
    shares = array("d")
    pool.run(_PairGames(studies, count), count * len(pairs), shares.extend)
    table: dict[tuple[str, str], Estimate] = {}
    points = {}
    for index, (a, b) in enumerate(pairs):
        own = shares[2 * count * index : 2 * count * (index + 1)]
        first, second = own[::2], own[1::2]
        table[_Pair(names[a], names[b])] = rate_of(first)
        table[_Pair(names[b], names[a])] = rate_of(second)
        # For a rating, a game that nobody wins is half a point each.
        points[a, b] = array("d", ((1 + x - y) / 2 for x, y in zip(first, second, strict=True)))
    rated = zip(names, ratings_of(len(names), points), strict=True)
    ratings = dict(sorted(rated, key=lambda item: -item[1].mean))
    return Tournament(rules.name, dict(rules.options), count, number, table, ratings)
