"""``tournament``: every bot against every other."""

import functools
import itertools
import math
from array import array
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

import attrs

from boardrules import catalog
from boardrules.bots.builtin import Bot
from boardrules.core.causes import ArgumentCause
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems
from boardrules.simulation.arguments import read_opening, seed_or_new
from boardrules.simulation.entrants import read_entrants
from boardrules.simulation.jobs import MOST_GAMES, Progress, WorkerPool
from boardrules.simulation.ratings import ratings_of
from boardrules.simulation.report import title_of
from boardrules.simulation.seating import head_to_head
from boardrules.simulation.statistics import Estimate, aligned, interval, rate_of
from boardrules.simulation.study import Study, keeping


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
    each bot's Elo, best first; they average 0. ``partial`` says that the tournament stopped early,
    and that these are each pair's first ``games`` games.
    """

    game: str
    options: dict[str, Any]
    games: int
    seed: int
    table: dict[tuple[str, str], Estimate]
    ratings: dict[str, Estimate]
    partial: bool = False

    def __repr__(self) -> str:
        rows = [["", "  Elo 95% interval", *(f"against {name}" for name in self.ratings)]]
        for a, rating in self.ratings.items():
            shares = ("" if a == b else interval(self.table[a, b], ".1%", 6) for b in self.ratings)
            rows.append([a, interval(rating, "+z.0f", 5), *shares])
        title = f"{title_of(self.game, self.games, self.partial)} for each pair, seed {self.seed}"
        return "\n".join([title, *aligned(rows)])


def _pair_game(studies: Sequence[Study], number: int) -> list[float]:
    """The shares of the win of a pair's two bots. All pairs play a game before any its next."""
    game, pair = divmod(number, len(studies))
    won = list(zip(studies[pair].seating(game), studies[pair].run(game).shares, strict=True))
    return [math.fsum(share for by, share in won if by == bot) for bot in (0, 1)]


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

    The two bots take alternate sides, so partners have the same bot, and swap them after each
    game. There are two players unless ``options`` or the game say otherwise. The other arguments
    are those of ``simulate``.

    >>> found = tournament("qwixx", bots={"ours": "heuristic", "any": "random"}, games=20, seed=1)
    >>> found.table["ours", "any"].low > 0.5, list(found.ratings)
    (True, ['ours', 'any'])
    """
    problems = Problems()
    count = problems.integer(games, "games", 1, MOST_GAMES)
    pool = WorkerPool.read(workers, executor, progress, problems)
    entrants = read_entrants(bots, problems)
    names, number = [entrant.name for entrant in entrants], seed_or_new(seed, problems)
    if len(names) < 2 or len(set(names)) < len(names):
        problems.add(ArgumentCause.TOURNAMENT_BOTS(), "bots")
    fewest = max(catalog.spec_named(name).players[0], 2) if isinstance(name, str | GameSpec) else 2
    opening = read_opening(name, options, fewest, problems)
    rules, sides = opening.rules, sides_of(opening.rules)
    if rules.players < 2:
        problems.add(ArgumentCause.TOURNAMENT_PLAYERS(), "players")
    elif len(sides) < 2:
        problems.add(ArgumentCause.TOURNAMENT_SIDES())
    problems.report()
    seatings = head_to_head(sides)
    studies = [Study(opening, two, seatings, number) for two in itertools.combinations(entrants, 2)]
    shares = array("d")

    def so_far() -> Tournament | None:
        if len(shares) < 2 * len(studies):
            return None
        return attrs.evolve(_rated(rules, names, number, shares), partial=True)

    with keeping(so_far):
        pool.run(functools.partial(_pair_game, studies), count * len(studies), shares.fromlist)
    return _rated(rules, names, number, shares)


def _rated(rules: Rules, names: Sequence[str], seed: int, shares: Sequence[float]) -> Tournament:
    """The result of the games that every pair has played, from the shares of ``_pair_game``."""
    pairs = list(itertools.combinations(range(len(names)), 2))
    step = 2 * len(pairs)
    games = len(shares) // step
    table: dict[tuple[str, str], Estimate] = {}
    points = {}
    for index, (a, b) in enumerate(pairs):
        first, second = (shares[2 * index + bot : games * step : step] for bot in (0, 1))
        table[_Pair(names[a], names[b])] = rate_of(first)
        table[_Pair(names[b], names[a])] = rate_of(second)
        # For a rating, a game that nobody wins is half a point each.
        points[a, b] = array("d", ((1 + x - y) / 2 for x, y in zip(first, second, strict=True)))
    rated = zip(names, ratings_of(len(names), points), strict=True)
    ratings = dict(sorted(rated, key=lambda item: -item[1].mean))
    return Tournament(rules.name, dict(rules.options), games, seed, table, ratings)
