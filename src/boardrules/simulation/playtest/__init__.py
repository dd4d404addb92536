"""``playtest``: what a rule does to a game, in one call."""

import itertools
import math
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, Final, Literal

from boardrules.bots.builtin import Bot
from boardrules.core.causes import ArgumentCause
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems, shown
from boardrules.simulation.arguments import read_opening, seed_or_new
from boardrules.simulation.entrants import Entrant, read_entrants
from boardrules.simulation.jobs import Budget, Progress, WorkerPool, progress_shown
from boardrules.simulation.playtest.findings import findings_of, limits_of
from boardrules.simulation.playtest.report import Playtest
from boardrules.simulation.playtest.tally import Tally, figures_of
from boardrules.simulation.playtest.watching import OldWay, Round, Table
from boardrules.simulation.study import Opening

_SECONDS: Final = 30
_LARGEST_ROUND: Final = 2000


def playtest(
    game: str | GameSpec | Rules,
    *,
    against: str | GameSpec | Rules | Literal[False] | None = None,
    bot: str | Bot | Sequence[str | Bot] = "heuristic",
    seconds: float | None = None,
    games: int | None = None,
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = False,
    **options: object,
) -> Playtest:
    """Play a game many times, and say what a designer should know of it.

    It is compared with ``against``, on the same seeds. By default that is a variant's base, or the
    game without the ``options`` that were given; ``False`` compares nothing. ``bot`` plays every
    seat, and may be a pair with one for each game. The budget is ``seconds`` in all, 30 by default,
    or ``games`` for each study. With ``games``, a seed fixes the report however the work is spread.
    The other arguments are those of ``simulate``.

    >>> report = playtest("fwiip", games=300, seed=1)
    >>> [(finding.code, finding.details) for finding in report.findings][-1]
    ('seat_advantage', {'seat': 1})
    """
    problems = Problems()
    budget = Budget.read(seconds, games, _SECONDS, problems)
    pool, number = (
        WorkerPool.read(workers, executor, progress, problems),
        seed_or_new(seed, problems),
    )
    pair = problems.items(bot, "bot", 2) if isinstance(bot, list | tuple) else (bot, bot)
    bots, (random,) = read_entrants(pair, problems), read_entrants(["random"], problems)
    opening = read_opening(game, options, None, problems, may_be_endless=True)
    other = _other(game, against, options, opening.rules, problems)
    problems.report()
    tables = _tables(opening, other, bots, random)
    titles = _titles(opening.rules, other.rules if other else None, options)
    tallies = [
        Tally(title, sides_of(each.rules))
        for title, each in zip(titles, filter(None, (opening, other)), strict=True)
    ]
    _play(tables, tallies, budget, number, pool)
    ours, theirs = tallies[0], tallies[1] if other else None
    if any(map(math.isnan, ours.columns.get("habit", ()))):
        del ours.columns["habit"]
    figures, names = figures_of(ours, theirs), tuple(each.name for each in bots[: len(tallies)])
    played = " and ".join(map(repr, dict.fromkeys(names)))
    return Playtest(
        opening.rules.name,
        other.rules.name if other else None,
        names,
        ours.games,
        number,
        tuple(findings_of(figures, ours, theirs)),
        (
            f"This holds for play by {played}; people may play otherwise.",
            *limits_of(figures, ours, theirs),
        ),
        figures,
        ours.moves(),
        tuple(tally.course() for tally in tallies),
    )


def _other(
    game: Any, against: Any, options: Mapping[str, object], rules: Rules, problems: Problems
) -> Opening | None:
    """Where the games to compare with start, if there are any."""
    if against is None:
        against = spec_of(rules).base or (options.keys() - {"players"} and game) or False
    if against is False:
        return None
    other = read_opening(against, {}, rules.players, problems, may_be_endless=True)
    if (players := other.rules.players) != rules.players:
        problems.add(ArgumentCause.OTHER_PLAYERS(needed=rules.players, given=players), "against")
    return other


def _tables(
    opening: Opening, other: Opening | None, bots: Sequence[Entrant], random: Entrant
) -> dict[tuple[int, str | None], Table]:
    """The studies, by the game that they are of and the one figure that they give, if so."""
    tables: dict[tuple[int, str | None], Table] = {}
    for index, each in enumerate(filter(None, (opening, other))):
        tables[index, None] = Table(each, bots[index])
        if len(sides_of(each.rules)) > 1:
            tables[index, "skill"] = Table(each, random, bots[index])
    if other and (0, "skill") in tables:
        old_way = Entrant("the old way", OldWay(bots[1], other.rules), shared=False)
        tables[0, "habit"] = Table(opening, bots[0], old_way, may_fail=True)
    return tables


def _titles(rules: Rules, other: Rules | None, options: Mapping[str, object]) -> list[str]:
    """A title for each game, which tells them apart."""
    title, given = spec_of(rules).title, [name for name in options if name != "players"]
    values = (f"{name}={shown(rules.options.get(name, options[name]))}" for name in given)
    own = f"{title} with {', '.join(values)}" if given else title
    if other is None:
        return [own]
    return [own, theirs if (theirs := spec_of(other).title) != own else f"the other {theirs}"]


def _play(
    tables: dict[tuple[int, str | None], Table],
    tallies: Sequence[Tally],
    budget: Budget,
    seed: int,
    pool: WorkerPool,
) -> None:
    """Games count in the order of their numbers, so running out of time favours no short ones."""
    ours = tallies[0]
    with pool.kept() as workers, progress_shown(pool.progress, budget.games) as show:
        while count := budget.games_within(1, ours.games, _round_size(ours.games)) or (
            not ours.games
        ):
            results: list[dict[Any, Any]] = []
            workers.run(
                Round(tables, seed, ours.games, budget.deadline(1)).run, count, results.append
            )
            for result in itertools.takewhile(bool, results):
                for (index, figure), found in result.items():
                    if figure is None:
                        tallies[index].add(found)
                    else:
                        tallies[index].columns[figure].append(found)
            show(ours.games)


def _round_size(played: int) -> int:
    return min(max(played // 4, 16), _LARGEST_ROUND)
