"""``playtest``: what a rule does to a game, in one call."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, Final, Literal, TypeAlias

import attrs

from boardrules.bots.builtin import Bot, heuristic
from boardrules.core.causes import ArgumentCause
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems, shown
from boardrules.kit.adapting import Adapted, heuristic_of
from boardrules.simulation.arguments import read_opening, seed_or_new
from boardrules.simulation.entrants import Entrant, read_entrants
from boardrules.simulation.jobs import Budget, Progress, WorkerPool, progress_shown
from boardrules.simulation.playtest.findings import findings_of, limits_of
from boardrules.simulation.playtest.report import Playtest
from boardrules.simulation.playtest.tally import Tally, figures_of
from boardrules.simulation.playtest.watching import OldWay, Round, Table
from boardrules.simulation.study import Opening, keeping

# A key is the game (0 for ours, 1 for the other) and the table's one figure, or None for the rest.
_Tables: TypeAlias = dict[tuple[int, str | None], Table]

_SECONDS: Final = 30
_LARGEST_ROUND: Final = 2000
_UPDATES: Final = 100  # of the progress, while the number of games grows about threefold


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
    The first game of each study is played however long it takes. The other arguments and the
    errors are those of ``simulate``.

    >>> report = playtest("fwiip", games=300, seed=1)
    >>> [(finding.code, finding.details) for finding in report.findings][0]
    ('seat_advantage', {'seat': 1})
    """
    problems = Problems()
    budget = Budget.read(seconds, games, _SECONDS, problems)
    pool = WorkerPool.read(workers, executor, progress, problems)
    number = seed_or_new(seed, problems)
    pair = problems.items(bot, "bot", 2) if isinstance(bot, list | tuple) else (bot, bot)
    bots, (random,) = read_entrants(pair, problems), read_entrants(["random"], problems)
    opening = read_opening(game, options, None, problems, may_be_endless=True)
    other = _other(game, against, options, opening.rules, problems)
    problems.report()
    openings = [opening, other] if other else [opening]
    names = tuple(each.name for each in bots[: len(openings)])
    titles = _titles(opening.rules, other.rules if other else None, options)
    tallies = [Tally(t, sides_of(each.rules)) for t, each in zip(titles, openings, strict=True)]
    tables = _tables(openings, _on_equal_terms(bots, openings), random)
    run = _Run(tallies, budget, number)

    def report(partial: bool) -> Playtest:
        for tally in tallies:
            tally.close(run.games)
        ours, theirs = tallies[0], tallies[1] if other else None
        figures = figures_of(ours, theirs)
        return Playtest(
            opening.rules.name,
            other.rules.name if other else None,
            names,
            run.games,
            number,
            tuple(findings_of(figures, ours, theirs, names)),
            tuple(limits_of(figures, ours, theirs, names)),
            figures,
            ours.moves(),
            tuple(tally.course() for tally in tallies),
            partial,
        )

    with keeping(lambda: report(partial=True) if run.games else None):
        run.play(tables, pool)
    return report(partial=False)


def _other(
    game: Any, against: Any, options: Mapping[str, object], rules: Rules, problems: Problems
) -> Opening | None:
    """Where the games to compare with start, if there are any."""
    if against is None:
        has_options = any(name != "players" for name in options)
        against = spec_of(rules).base or (game if has_options else False)
    if against is False:
        return None
    other = read_opening(against, {}, rules.players, problems, may_be_endless=True)
    if (players := other.rules.players) != rules.players:
        problems.add(ArgumentCause.OTHER_PLAYERS(needed=rules.players, given=players), "against")
    return other


def _on_equal_terms(bots: Sequence[Entrant], openings: Sequence[Opening]) -> Sequence[Entrant]:
    """The bots. A heuristic that adapts to one game does so to the other too.

    Otherwise its looking ahead would pass for an effect of the rule.
    """
    if all(each.bot is heuristic for each in bots):
        policies = [heuristic_of(each.rules) for each in openings]
        for policy in policies:
            if isinstance(policy, Adapted) and policy.usual in policies:
                return [Entrant(each.name, policy, shared=True) for each in bots]
    return bots


def _tables(openings: Sequence[Opening], bots: Sequence[Entrant], random: Entrant) -> _Tables:
    tables: _Tables = {}
    for index, each in enumerate(openings):
        tables[index, None] = Table(each, bots[index])
        if len(sides_of(each.rules)) > 1:
            tables[index, "skill"] = Table(each, random, bots[index])
    if len(openings) > 1 and (0, "skill") in tables:
        old_way = Entrant("the old way", OldWay(bots[1], openings[1].rules), shared=False)
        tables[0, "habit"] = Table(openings[0], bots[0], old_way, may_fail=True)
    return tables


def _titles(rules: Rules, other: Rules | None, options: Mapping[str, object]) -> list[str]:
    """A title for each game, which tells them apart."""
    title, given = spec_of(rules).title, [name for name in options if name != "players"]
    values = (f"{name}={shown(rules.options.get(name, options[name]))}" for name in given)
    own = f"{title} with {', '.join(values)}" if given else title
    if other is None:
        return [own]
    return [own, theirs if (theirs := spec_of(other).title) != own else f"the other {theirs}"]


@attrs.define
class _Run:
    """Games count in the order of their numbers, so running out of time favours no short ones."""

    tallies: Sequence[Tally]
    budget: Budget
    seed: int
    games: int = 0
    is_late: bool = False

    def play(self, tables: _Tables, pool: WorkerPool) -> None:
        with pool.kept() as workers, progress_shown(pool.progress, self.budget.games) as show:

            def take(games: dict[Any, Any]) -> None:
                self.is_late |= not games
                if not self.is_late:
                    self._add(games)
                    if self.games % (self.games // _UPDATES + 1) == 0:
                        show(self.games)

            while count := self._next_round():
                job = Round(tables, self.seed, self.games, self.budget.deadline(1))
                workers.run(job.run, count, take)
            if self.games % (self.games // _UPDATES + 1):
                show(self.games)

    def _next_round(self) -> int:
        wanted = min(max(self.games // 4, 16), _LARGEST_ROUND)
        count = 0 if self.is_late else self.budget.games_within(1, self.games, wanted)
        return count or int(self.games == 0)

    def _add(self, games: dict[Any, Any]) -> None:
        for (index, figure), found in games.items():
            if figure is None:
                self.tallies[index].add(found)
            else:
                self.tallies[index].columns[figure].append(found)
        self.games += 1
