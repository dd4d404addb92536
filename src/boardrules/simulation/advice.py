"""``analyse`` and ``review``: what each move is worth to a seat."""

import math
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from random import Random
from typing import Any, Final, Generic, Protocol, cast

import attrs

from boardrules.bots.builtin import Bot
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError, InvalidSetup
from boardrules.core.match import Match
from boardrules.core.protocols import A, Rules
from boardrules.core.referee import acting_seat
from boardrules.core.validation import Problems, is_positive, shown
from boardrules.core.values import Interruption
from boardrules.simulation.arguments import seed_or_new
from boardrules.simulation.entrants import Entrant, read_entrants
from boardrules.simulation.jobs import Progress, WorkerPool
from boardrules.simulation.playouts import Choice, Ends, Playouts, Task, unknown_moves
from boardrules.simulation.statistics import Estimate, mean_of, paired_difference, rate_of

_MOST_ROLLOUTS: Final = 10**7
_MEASURING: Final = 0.25  # the share of a review's time that goes to measuring a loss
_UNKNOWN: Final = Estimate(0.0, -math.inf, math.inf)


class Solver(Protocol):
    """An exact solution of a game for one player."""

    def values(self, view: Any, /) -> Mapping[Any, float]:
        """The final score to expect after each legal action."""


@attrs.frozen
class Advice(Generic[A]):
    """What an action leads to: the ``win_rate`` of the seat's side, and its own final ``score``."""

    action: A
    win_rate: Estimate
    score: Estimate


@attrs.frozen
class Note(Generic[A]):
    """The action ``played`` at index ``move`` of the history, beside the ``best`` one.

    ``loss`` is what it gave away: in win rate, or in points for a lone player.
    """

    move: int
    played: A
    best: A
    loss: Estimate


def analyse(
    match: Match[Any, A, Any],
    seat: int,
    *,
    rollouts: int = 200,
    seconds: float | None = None,
    bot: str | Bot | Solver = "heuristic",
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = False,
) -> tuple[Advice[A], ...]:
    """Advice on each legal action of ``seat``, best first by win rate and then by score.

    It uses the seat's view alone. ``bot`` plays every seat to the end, on the same ``rollouts``
    sampled states and dice for each action. A ``Solution`` of a lone player's game gives exact
    scores. The other arguments are those of ``simulate``, and ``progress`` counts sampled states.

    ``seconds`` limits the time, after which a seed no longer fixes the result, and ``progress``
    counts whole tasks. An action that was not tried comes last, with unbounded intervals round 0.

    >>> import boardrules
    >>> game = boardrules.new("qwixx", players=1, chance="manual").apply("roll w1 w1 r1 y1 g1 b1")
    >>> sorted(str(advice.action) for advice in analyse(game, 0, rollouts=5))
    ['pass', 'red 2', 'yellow 2']
    """
    adviser = _Adviser(match, seat, rollouts, seconds, bot, seed, (workers, executor, progress))
    acting_seat(adviser.seat, match.rules.players, match.actors())
    choice = adviser.choice_in(match)
    if choice is None:
        raise unknown_moves(adviser.seat)
    return tuple(adviser.weigh([choice], [choice.actions], 1)[0])


def review(
    match: Match[Any, A, Any],
    seat: int,
    *,
    rollouts: int = 200,
    seconds: float | None = None,
    bot: str | Bot | Solver = "heuristic",
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = False,
) -> tuple[Note[A], ...]:
    """A note on each move at which ``seat`` had a choice, judged by what it knew then.

    Each is analysed as by ``analyse``, with the same arguments. The loss is then measured on fresh
    samples, since the best of many moves is partly the luckiest. So it can be below 0.
    """
    adviser = _Adviser(match, seat, rollouts, seconds, bot, seed, (workers, executor, progress))
    history, choices = match.history, {}
    for number in reversed(range(len(history))):
        move = history[number]
        if move.seat == adviser.seat and not isinstance(move.action, Interruption):
            match = match.rewind(number)
            if (choice := adviser.choice_in(match)) is not None and len(choice.actions) > 1:
                choices[number] = choice
    # A move may name a card that the view did not hold.
    numbers = [n for n in sorted(choices) if history[n].action in choices[n].actions]
    made = [(choices[number], history[number].action) for number in numbers]
    judged = zip(numbers, adviser.best_and_loss(made), strict=True)
    return tuple(Note(number, history[number].action, *found) for number, found in judged)


def _rank(advice: Advice[Any]) -> tuple[bool, float, float]:
    return advice.win_rate is _UNKNOWN, -advice.win_rate.mean, -advice.score.mean


class _Adviser:
    def __init__(
        self,
        match: object,
        seat: object,
        rollouts: object,
        seconds: Any,
        bot: Any,
        seed: object,
        how: tuple[object, Executor | None, Progress],
    ) -> None:
        if not isinstance(match, Match):
            raise InvalidSetup(
                [ArgumentCause.WRONG_CLASS(name="match", wanted="Match", given=shown(match))]
            )
        problems = Problems()
        self.rules: Rules = match.rules
        self.seat = problems.integer(seat, "seat", 0, self.rules.players - 1)
        self.rollouts = problems.integer(rollouts, "rollouts", 1, _MOST_ROLLOUTS)
        if seconds is not None and not is_positive(seconds):
            problems.must_be("seconds", ArgumentCause.NOT_A_LIMIT, seconds)
        self.seconds = seconds
        self.seed, self.pool = seed_or_new(seed, problems), WorkerPool.read(*how, problems)
        self.judge: Solver | Entrant = bot
        if isinstance(bot, Mapping | type) or not callable(getattr(bot, "values", None)):
            (self.judge,) = read_entrants([bot], problems)
        elif self.rules.players > 1:
            problems.add(ArgumentCause.SOLVER_WITH_OTHERS(), "bot")
        elif callable(check := getattr(bot, "check", None)):
            check(self.rules)  # a view does not show which rules it is of
        problems.report()

    def choice_in(self, match: Match) -> Choice | None:
        """The seat's view and moves, or ``None`` if its view does not determine those moves."""
        choice = Choice(match.view(self.seat), match.legal_actions(self.seat), match.left)
        offered = self.rules.legal_actions(self.rules.sample(choice.view, Random(0)), self.seat)
        return choice if offered == choice.actions else None

    def weigh(
        self, choices: Sequence[Choice], orders: Sequence[tuple[Any, ...]], share: float
    ) -> list[list[Advice[Any]]]:
        """Each choice's actions, best first. They are tried in order, in a share of the time."""
        if not isinstance(self.judge, Entrant):
            return [sorted(_solved(self.judge, choice), key=_rank) for choice in choices]
        tasks = [Task(*each, range(self.rollouts)) for each in zip(choices, orders, strict=True)]
        return [
            sorted(map(_advice, task.actions, ends), key=_rank)
            for task, ends in zip(tasks, self._played_out(tasks, share, self.pool), strict=True)
        ]

    def best_and_loss(self, made: Sequence[tuple[Choice, Any]]) -> list[tuple[Any, Estimate]]:
        """For each choice and the action that was played: the best action, and the loss."""
        orders = [tuple(dict.fromkeys([played, *choice.actions])) for choice, played in made]
        weighed = self.weigh([choice for choice, _ in made], orders, 1 - _MEASURING)
        found, tasks = [], {}
        for index, ((choice, played), ranked) in enumerate(zip(made, weighed, strict=True)):
            own = next(each for each in ranked if each.action == played)
            best = min([own, *ranked], key=self._rank_for_loss)
            if not isinstance(self.judge, Entrant):
                found.append((best.action, _exactly(best.score.mean - own.score.mean)))
                continue
            is_settled = best is own and ranked[-1].win_rate is not _UNKNOWN
            found.append((best.action, _exactly(0) if is_settled else _UNKNOWN))
            if best is not own:
                fresh = range(self.rollouts, 2 * self.rollouts)
                tasks[index] = Task(choice, (best.action, played), fresh)
        quiet = attrs.evolve(self.pool, progress=False)
        measured = self._played_out([*tasks.values()], _MEASURING, quiet) if tasks else []
        for index, (better, worse) in zip(tasks, measured, strict=True):
            found[index] = found[index][0], self._loss(better, worse)
        return found

    def _rank_for_loss(self, advice: Advice[Any]) -> tuple[float, ...]:
        """A lone player goes by score, and any other by win rate."""
        is_untried, _, by_score = _rank(advice)
        return (is_untried, by_score) if self.rules.players == 1 else _rank(advice)

    def _loss(self, better: Sequence[Any], worse: Sequence[Any]) -> Estimate:
        if not worse:
            return _UNKNOWN
        shares, scores = zip(zip(*better, strict=True), zip(*worse, strict=True), strict=True)
        alone = self.rules.players == 1
        return paired_difference(*scores) if alone else paired_difference(*shares, most=1)

    def _played_out(self, tasks: Sequence[Task], share: float, pool: WorkerPool) -> list[Ends]:
        """The ends of each task. It is cut into a piece per sample, or with a limit per worker."""
        if self.seconds is None:
            parts, seconds = self.rollouts, math.inf
        else:
            parts, seconds = min(pool.processes, self.rollouts), self.seconds * share
        pieces = [
            task._replace(samples=task.samples[first::parts], seconds=seconds)
            for task in tasks
            for first in range(parts)
        ]
        done: list[Ends] = []
        job = Playouts(self.rules, self.seat, pieces, cast(Entrant, self.judge), self.seed)
        pool.run(job.run, len(pieces), done.append)
        return [_joined(done[first : first + parts]) for first in range(0, len(done), parts)]


def _joined(pieces: Sequence[Ends]) -> Ends:
    """Each action's ends, beginning with the samples in which every action was tried."""
    whole = [[ends[: len(piece[-1])] for ends in piece] for piece in pieces]
    rest = [[ends[len(piece[-1]) :] for ends in piece] for piece in pieces]
    return [[end for ends in column for end in ends] for column in zip(*whole, *rest, strict=True)]


def _advice(action: Any, ends: Sequence[tuple[float, int]]) -> Advice[Any]:
    if not ends:
        return Advice(action, _UNKNOWN, _UNKNOWN)
    shares, scores = zip(*ends, strict=True)
    return Advice(action, rate_of(shares), mean_of(scores))


def _solved(solver: Solver, choice: Choice) -> list[Advice[Any]]:
    values = solver.values(choice.view)
    for action in choice.actions:
        if not isinstance(values, Mapping) or action not in values:
            raise BoardRulesError(f"the bot's values() has no score for the legal move '{action}'")
    return [Advice(one, _exactly(1), _exactly(values[one])) for one in choice.actions]


def _exactly(value: float) -> Estimate:
    return Estimate(float(value), float(value), float(value))
