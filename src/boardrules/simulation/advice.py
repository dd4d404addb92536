"""``analyse`` and ``review``: what each move is worth to a seat."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from random import Random
from typing import Any, Final, Generic, Protocol

import attrs

from boardrules.bots.builtin import Bot, heuristic
from boardrules.core.errors import BoardRulesError, InvalidSetup
from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import A, Rules
from boardrules.core.referee import acting_seat
from boardrules.core.validation import Problems, shown
from boardrules.core.values import Interruption
from boardrules.simulation.arguments import seed_or_new
from boardrules.simulation.entrants import Entrant, read_entrants
from boardrules.simulation.jobs import Progress, WorkerPool
from boardrules.simulation.playouts import Choice, Playouts, unknown_moves
from boardrules.simulation.statistics import Estimate, mean_of, paired_difference, rate_of

_MOST_ROLLOUTS: Final = 10**7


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
    bot: str | Bot | Solver = "heuristic",
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = False,
) -> tuple[Advice[A], ...]:
    """Advice on each legal action of ``seat``, best first by win rate and then by score.

    It uses the seat's view alone. ``bot`` plays every seat to the end, on the same ``rollouts``
    sampled states and dice for each action; in a game without a heuristic, ``"heuristic"`` plays at
    random. A ``Solution`` of a lone player's game gives exact scores. The other arguments are
    those of ``simulate``, and ``progress`` counts sampled states.

    >>> import boardrules
    >>> game = boardrules.new("qwixx", players=1, chance="manual").apply("roll w1 w1 r1 y1 g1 b1")
    >>> sorted(str(advice.action) for advice in analyse(game, 0, rollouts=5))
    ['pass', 'red 2', 'yellow 2']
    """
    adviser = _Adviser(match, seat, rollouts, bot, seed, (workers, executor, progress))
    acting_seat(adviser.seat, match.rules.players, match.actors())
    choice = adviser.choice_in(match)
    if choice is None:
        raise unknown_moves(adviser.seat)
    return tuple(move.advice for move in adviser.weigh([choice])[0])


def review(
    match: Match[Any, A, Any],
    seat: int,
    *,
    rollouts: int = 200,
    bot: str | Bot | Solver = "heuristic",
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: Progress = False,
) -> tuple[Note[A], ...]:
    """A note on each move at which ``seat`` had a choice, judged by what it knew then.

    Each is analysed as by ``analyse``, with the same arguments.
    """
    adviser = _Adviser(match, seat, rollouts, bot, seed, (workers, executor, progress))
    history, choices = match.history, {}
    for number in reversed(range(len(history))):
        if history[number].seat == adviser.seat and not isinstance(
            history[number].action, Interruption
        ):
            match = match.rewind(number)
            if (choice := adviser.choice_in(match)) is not None and len(choice.actions) > 1:
                choices[number] = choice
    numbers, notes = sorted(choices), []
    for number, ranked in zip(numbers, adviser.weigh([choices[n] for n in numbers]), strict=True):
        action = history[number].action
        played = next((move for move in ranked if move.advice.action == action), None)
        if played is not None:  # or else it named a card that the view did not hold
            best = adviser.best([played, *ranked])
            notes.append(Note(number, action, best.advice.action, adviser.loss(best, played)))
    return tuple(notes)


@attrs.frozen
class _Judged:
    """Advice, with the play-outs that it came from."""

    advice: Advice[Any]
    shares: Sequence[float] = ()
    scores: Sequence[float] = ()

    @property
    def rank(self) -> tuple[float, float]:
        return -self.advice.win_rate.mean, -self.advice.score.mean


class _Adviser:
    def __init__(
        self,
        match: object,
        seat: object,
        rollouts: object,
        bot: Any,
        seed: object,
        how: tuple[object, Executor | None, Progress],
    ) -> None:
        if not isinstance(match, Match):
            raise InvalidSetup([f"match must be a Match, not {shown(match)}"])
        problems = Problems()
        self.rules: Rules = match.rules
        self.seat = problems.integer(seat, "seat", 0, self.rules.players - 1)
        self.rollouts = problems.integer(rollouts, "rollouts", 1, _MOST_ROLLOUTS)
        self.seed, self.pool = seed_or_new(seed, problems), WorkerPool.read(*how, problems)
        self.judge: Solver | Entrant = bot
        if isinstance(bot, Mapping | type) or not callable(getattr(bot, "values", None)):
            (self.judge,) = read_entrants([bot], problems)
            if self.judge.bot is heuristic and spec_of(self.rules).heuristic is None:
                (self.judge,) = read_entrants(["random"], problems)
        elif self.rules.players > 1:
            problems.add("exact scores give no win rates, so they advise a lone player only", "bot")
        elif callable(check := getattr(bot, "check", None)):
            check(self.rules)  # a view does not show which rules it is of
        problems.report()

    def choice_in(self, match: Match) -> Choice | None:
        """The seat's view and moves, or ``None`` if its view does not determine those moves."""
        choice = Choice(match.view(self.seat), match.legal_actions(self.seat), match.left)
        offered = self.rules.legal_actions(self.rules.sample(choice.view, Random(0)), self.seat)
        return choice if offered == choice.actions else None

    def weigh(self, choices: Sequence[Choice]) -> list[list[_Judged]]:
        """Each choice's actions, best first."""
        if isinstance(self.judge, Entrant):
            found = self._played_out(self.judge, choices)
        else:
            found = [_solved(self.judge, choice) for choice in choices]
        return [sorted(moves, key=lambda move: move.rank) for moves in found]

    def _played_out(self, entrant: Entrant, choices: Sequence[Choice]) -> list[list[_Judged]]:
        rollouts, found = self.rollouts, []
        ends: list[list[tuple[float, int]]] = []
        job = Playouts(self.rules, self.seat, choices, entrant, rollouts, self.seed)
        self.pool.run(job, rollouts * len(choices), ends.extend)
        for index, choice in enumerate(choices):
            by_action, moves = (
                zip(*ends[index * rollouts : (index + 1) * rollouts], strict=True),
                [],
            )
            for action, column in zip(choice.actions, by_action, strict=True):
                shares, scores = zip(*column, strict=True)
                moves.append(
                    _Judged(Advice(action, rate_of(shares), mean_of(scores)), shares, scores)
                )
            found.append(moves)
        return found

    def best(self, moves: Sequence[_Judged]) -> _Judged:
        """The first best move: by score for a lone player, and otherwise by win rate."""
        alone = self.rules.players == 1
        return min(moves, key=lambda move: move.rank[::-1] if alone else move.rank)

    def loss(self, best: _Judged, played: _Judged) -> Estimate:
        if best is played or not best.scores:
            return _exactly(best.advice.score.mean - played.advice.score.mean)
        if self.rules.players == 1:
            return paired_difference(best.scores, played.scores)
        return paired_difference(best.shares, played.shares, most=1)


def _solved(solver: Solver, choice: Choice) -> list[_Judged]:
    values = solver.values(choice.view)
    for action in choice.actions:
        if not isinstance(values, Mapping) or action not in values:
            raise BoardRulesError(f"the bot's values() has no score for the legal move '{action}'")
    return [_Judged(Advice(one, _exactly(1), _exactly(values[one]))) for one in choice.actions]


def _exactly(value: float) -> Estimate:
    return Estimate(float(value), float(value), float(value))
