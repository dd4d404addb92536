"""The course of learning: rounds of self-play, a choice of how far to trust them, and a test."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Final

import attrs
import numpy as np

from boardrules.bots.inputs import inputs_for
from boardrules.bots.learned import Learned, Network
from boardrules.bots.prospects import Judge
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.core.seeds import seed_for
from boardrules.core.setup import all_options
from boardrules.core.standings import sides_of
from boardrules.core.validation import shown
from boardrules.core.values import CHANCE, Estimate
from boardrules.kit.lookahead import by_chance
from boardrules.learning.network import ENDS, Array, Trainer
from boardrules.learning.selfplay import Played, Round, Task
from boardrules.simulation.jobs import Budget, WorkerPool
from boardrules.simulation.statistics import rate_of
from boardrules.simulation.study import Opening

# The shares of the budget at which learning ends, and choosing a margin. The rest is the test.
_LEARNING: Final = 0.8
_CHOOSING: Final = 0.9
_MARGINS: Final = (0.0, 0.015, 0.06)
_EVIDENCE: Final = 1.3  # in standard errors: what a margin needs to be played at all
_HALF_LIFE: Final = 0.12  # the share of the budget after which a contest counts half
_LEAD_WEIGHT: Final = 0.12
_TASK: Final = 8  # games, or the next multiple of the number of sides
_FEWEST_TASKS: Final = 4  # of a round, one of which is a contest
_SURVEYED: Final = 3000  # states, from which a game without an encoding gets its inputs


def _as_data(option: object) -> object:
    """An option as a bot's file holds it. One that is no data must not prevent saving."""
    try:
        return to_data(option)
    except BoardRulesError:
        return shown(option)


class Contests:
    """How the network has done against the heuristic with each margin."""

    def __init__(self, fair: float) -> None:
        self.fair, self.games = fair, dict.fromkeys(_MARGINS, 0.0)
        self.gains = dict.fromkeys(_MARGINS, 0.0)

    def add(self, margin: float, shares: Sequence[float]) -> None:
        self.games[margin] += len(shares)
        self.gains[margin] += sum(shares) - self.fair * len(shares)

    def fade(self, weight: float) -> None:
        """Earlier networks say less of today's."""
        for tally in (self.games, self.gains):
            tally.update({margin: weight * value for margin, value in tally.items()})

    def bound(self, margin: float, errors: float) -> float:
        """The gain over a fair share, plus so many standard errors."""
        games = self.games[margin] + 1e-9
        return self.gains[margin] / games + errors * math.sqrt(self.fair * (1 - self.fair) / games)

    def to_try(self) -> float:
        """The margin that may well be the best."""
        return max(_MARGINS, key=lambda margin: self.bound(margin, 2))

    def to_play(self) -> float:
        """The margin that is surest to gain, or else one that leaves all to the heuristic."""
        best = max(_MARGINS, key=lambda margin: self.bound(margin, -_EVIDENCE))
        return best if self.bound(best, -_EVIDENCE) > 0 else math.inf


class Learner:
    """One run of ``learn``. ``bot`` gives the best so far, also after Ctrl-C."""

    def __init__(self, opening: Opening, budget: Budget, seed: int, resume: Learned | None) -> None:
        self.opening, self.budget, self.seed, self.resume = opening, budget, seed, resume
        self.sides = sides_of(opening.rules)
        turns = max(len(self.sides), 2)
        self.contests = Contests(1 / turns)
        self.games_per_task = math.ceil(_TASK / turns) * turns
        self.layers: list[Array] = []
        if resume:
            self.judge = resume.judge
            self.layers = [np.array(layer, np.float32) for layer in resume.network.layers]
        else:
            self.judge = Judge(inputs_for(opening.rules, self._random_states()), 1, 0)
        self.played, self.learnt, self.earlier = 0, 0, resume.games if resume else 0
        self.tested: list[float] = []

    def run(self, pool: WorkerPool, show: Callable[[Learned], object] | None) -> Learned:
        """Use up the budget."""
        with pool.kept() as workers:
            told = 0.0
            for done in self._learning(workers):
                if show and done > told + 0.05:
                    told = done
                    show(attrs.evolve(self.bot(), strength=self._recent_strength()))
            if not self.learnt:  # so there is no new network to test
                return self.bot()
            while tasks := self._tasks(_CHOOSING, [(self.contests.to_try(), True)]):
                self._play(workers, tasks, _CHOOSING, learns=False)
            margin = self.contests.to_play()
            while tasks := self._tasks(1, [(margin, True)]):
                for played in self._play(workers, tasks, 1, learns=False, counts=False):
                    self.tested += played.shares
        if show:
            show(self.bot())
        return self.bot()

    def bot(self) -> Learned:
        """The network as it is, with the margin that has done best."""
        if not self.learnt:
            if self.resume:
                return self.resume
            raise BoardRulesError("no game gave a choice to learn from; give it more time or games")
        rules, games = self.opening.rules, self.learnt + self.earlier
        layers = tuple(
            tuple(tuple([float(f"{weight:.5g}") for weight in row]) for row in layer.tolist())
            for layer in self.layers
        )
        strength = rate_of(self.tested) if self.tested else Estimate(self.contests.fair, 0, 1)
        margin, network = self.contests.to_play(), Network(layers)
        options = {name: _as_data(value) for name, value in all_options(rules).items()}
        return Learned(
            rules.name, options, self.sides, games, strength, margin, self.judge, network
        )

    def _learning(self, workers: WorkerPool) -> Iterator[float]:
        """Play and train, round after round. Gives the share of the budget that is gone."""
        trainer, before, most = None, 0.0, _FEWEST_TASKS
        while True:
            plays = [(0.0, False)] * (_FEWEST_TASKS - 1) + [(self.contests.to_try(), True)]
            if not self.layers:  # the heuristic shows what the game is like
                plays = [(math.inf, False)]
            if not (tasks := self._tasks(_LEARNING, plays, most)):
                return
            played = self._play(workers, tasks, _LEARNING)
            examples = np.vstack([each.examples for each in played])
            if len(examples):
                trainer = trainer or self._trainer(examples)
                done = self.budget.spent(self.played)
                learnt = self.learnt + sum(each.games for each in played)
                trainer.learn(examples, self.earlier + learnt or 1, done / _LEARNING)
                self.layers, self.learnt = [layer.copy() for layer in trainer.layers()], learnt
                self.contests.fade(0.5 ** ((done - before) / _HALF_LIFE))
                before, most = done, trainer.room * len(tasks) // (4 * len(examples))
                yield done

    def _trainer(self, examples: Array) -> Trainer:
        """The first games tell how large a lead is, and how it goes with winning."""
        wins, leads = examples[examples[:, -1] == ENDS, -3:-1].T.tolist()
        if not self.resume and len({*leads}) > 1:
            agreement = statistics.correlation(wins, leads) if len({*wins}) > 1 else 1
            self.judge = Judge(
                self.judge.inputs, statistics.pstdev(leads), _LEAD_WEIGHT * agreement
            )
            examples[:, -2] /= self.judge.lead_unit
        return Trainer(
            examples, self.judge.inputs.scores, seed_for(self.seed, 0, "fit"), self.layers
        )

    def _tasks(
        self, until: float, plays: Sequence[tuple[float, bool]], most: int = 64
    ) -> list[Task]:
        """The next round, or none once the share ``until`` of the budget is gone.

        Its tasks take their margin and ``contest`` from ``plays`` in turn. Rounds grow as games
        add up, to ``most`` tasks.
        """
        size = self.games_per_task
        count = max(_FEWEST_TASKS, min(self.played // (40 * size), most))
        games = self.budget.games_within(until, self.played, count * size)
        return [
            Task(range(games)[first : first + size], *plays[index % len(plays)])
            for index, first in enumerate(range(0, games, size))
        ]

    def _play(
        self,
        workers: WorkerPool,
        tasks: list[Task],
        until: float,
        learns: bool = True,
        counts: bool = True,
    ) -> list[Played]:
        found: list[Played] = []
        seed, deadline = seed_for(self.seed, self.played, "round"), self.budget.deadline(until)
        job = Round(self.opening, self.judge, self.layers, tasks, seed, learns, deadline)
        workers.run(job.run, len(tasks), found.append)
        self.played += sum(len(task.numbers) for task in tasks)
        for task, played in zip(tasks, found, strict=True):
            if task.contest and counts:
                self.contests.add(task.margin, played.shares)
        return found

    def _recent_strength(self) -> Estimate:
        """From the contests while learning, which flatter it a little since the best is chosen."""
        margin, contests = self.contests.to_play(), self.contests
        if margin == math.inf:
            return Estimate(contests.fair, contests.fair, contests.fair)
        shares = (contests.fair + contests.bound(margin, errors) for errors in (0, -2, 2))
        return Estimate(*(min(max(share, 0), 1) for share in shares))

    def _random_states(self) -> Iterator[object]:
        rules, rng = self.opening.rules, Random(seed_for(self.seed, 0, "inputs"))
        state = self.opening.first_state()
        for _ in range(_SURVEYED // rules.players):
            yield state
            if not (actors := rules.actors(state)):
                state = self.opening.first_state()
            elif (seat := actors[0]) == CHANCE:
                state = rules.apply_unchecked(state, by_chance(state, rules, rng), seat)
            else:
                action = rng.choice(rules.legal_actions(state, seat))
                state = rules.apply_unchecked(state, action, seat)
