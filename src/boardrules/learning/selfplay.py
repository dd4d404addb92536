"""The games that a bot learns from and is tested in. Several at once share each NumPy call."""

import math
import time
from collections.abc import Generator, Sequence
from random import Random
from typing import Any, Final, NamedTuple, TypeAlias

import attrs
import numpy as np

from boardrules.bots.prospects import Judge, Outlook
from boardrules.core.protocols import Rules
from boardrules.core.seeds import seed_for
from boardrules.core.standings import sides_of
from boardrules.core.values import CHANCE
from boardrules.kit.adapting import heuristic_of
from boardrules.kit.features import Block
from boardrules.kit.lookahead import among, by_chance, guessed
from boardrules.learning.network import BREAKS_OFF, ENDS, GOES_ON, Array, forward
from boardrules.simulation.study import Opening

_EXPLORATION: Final = 0.01
_LONGEST: Final = 10_000  # moves, after which a game counts as shared


class Task(NamedTuple):
    """Games in which the network plays with this ``margin``: in every seat, or in a ``contest``.

    In a contest it has one side, and the heuristic the others. Each deal is played on each side.
    """

    numbers: range
    margin: float
    contest: bool


class Played(NamedTuple):
    """The examples of a task's games, and in a contest the network's share of each win.

    An example is a row: the inputs, the game's final win and lead, and what follows the state.
    """

    examples: Array
    shares: list[float]
    games: int  # that gave examples


class _Game(NamedTuple):
    examples: list[tuple[Block, Outlook, int]]
    ends: list[Outlook]  # by seat


_Playing: TypeAlias = Generator[list[Block], list[list[float]], _Game]
"""A game that hands out inputs, and is sent the network's outlooks for them."""


@attrs.frozen
class Round:
    """Tasks for one state of the network. Games that are under way at the deadline break off."""

    opening: Opening
    judge: Judge
    layers: list[Array]
    tasks: Sequence[Task]
    seed: int
    learns: bool
    deadline: float  # by the wall clock, which workers share

    def run(self, index: int) -> Played:
        """Play a task's games."""
        (numbers, margin, contest), rules = self.tasks[index], self.opening.rules
        sides, seats = sides_of(rules), range(rules.players)
        if contest:  # a lone side plays each deal again by the heuristic, and has to beat that
            turns = [*sides, ()] if len(sides) == 1 else sides
            tables = [(n // len(turns), turns[n % len(turns)]) for n in numbers]
        else:
            tables = [(-1 - n, tuple(seats)) for n in numbers]
        games = self._together(
            [
                self._game(n, [margin if s in side else math.inf for s in seats])
                for n, side in tables
            ]
        )
        rows = [row for game in games for row in game.examples]
        inputs = self._matrix([numbers for numbers, _, _ in rows])
        outcomes = np.array([(*end, follows) for _, end, follows in rows]).reshape(-1, 3)
        # Counting only the games that ended in time would favour short ones.
        is_whole = contest and time.time() < self.deadline
        shares = _shares(games, [side for _, side in tables], len(sides)) if is_whole else []
        examples = np.hstack([inputs, outcomes], dtype=np.float32)
        return Played(examples, shares, sum(bool(game.examples) for game in games))

    def _matrix(self, rows: list[Block]) -> Array:
        return np.frombuffer(b"".join(rows)).reshape(-1, self.judge.inputs.size)

    def _together(self, games: list[_Playing]) -> list[_Game]:
        """Play these games in step, with one call of the network for all that they ask."""
        answers: dict[int, Any] = dict.fromkeys(range(len(games)))
        done: dict[int, _Game] = {}
        while answers:
            asked = {}
            for index, answer in answers.items():
                try:
                    asked[index] = games[index].send(answer)
                except StopIteration as end:
                    done[index] = end.value
            if not asked:
                break
            inputs = self._matrix([row for rows in asked.values() for row in rows])
            outlooks = iter(forward(self.layers, inputs.astype(np.float32))[-1].tolist())
            answers = {index: [next(outlooks) for _ in rows] for index, rows in asked.items()}
        return [done[index] for index in range(len(games))]

    def _game(self, deal: int, margins: Sequence[float]) -> _Playing:
        rules, judge = self.opening.rules, self.judge
        dice, rng = (Random(seed_for(self.seed, deal, use)) for use in ("dice", "bots"))
        state, policy = self.opening.first_state(), heuristic_of(rules)
        trails: list[list[tuple[Block, bool]]] = [[] for _ in margins]
        chose: list[tuple[int, bool]] = []  # since the last move that took effect
        for _ in range(_LONGEST):
            if not (actors := rules.actors(state)) or time.time() > self.deadline:
                break
            if (seat := actors[0]) == CHANCE:
                state = rules.apply_unchecked(state, by_chance(state, rules, dice), seat)
                continue
            action, *others = actions = rules.legal_actions(state, seat)
            if others:
                view, is_network = rules.view(state, seat), margins[seat] < math.inf
                if margins[seat]:  # or else the heuristic has no say
                    action = among(actions, policy(view, actions, rules, rng), state, seat, rules)
                if explores := self.learns and is_network and rng.random() < _EXPLORATION:
                    action = rng.choice(actions)
                elif is_network:
                    guess = guessed(view, seat, rules, rng, policy)
                    plans = judge.plans(rules, guess, seat, actions)
                    outlooks = yield [numbers for _, numbers in plans.open]
                    best = plans.preferred(outlooks, actions.index(action), margins[seat])
                    action = actions[best]
                if self.learns:
                    chose.append((seat, explores))
            state = rules.apply_unchecked(state, action, seat)
            if len(actors) == 1:
                for mover, explored in chose if rules.actors(state) else ():
                    trails[mover].append((judge.inputs.of(rules, state, mover), explored))
                chose = []
        return _ended(rules, judge, state, trails)


def _ended(
    rules: Rules, judge: Judge, state: object, trails: list[list[tuple[Block, bool]]]
) -> _Game:
    """A move that was made to explore says nothing of what the one before it was worth."""
    ends = [judge.ending(rules, state, seat) for seat in range(len(trails))]
    is_over = not rules.actors(state)
    examples = []
    for trail, end in zip(trails, ends, strict=True):
        follows = [BREAKS_OFF if explored else GOES_ON for _, explored in trail[1:]]
        follows.append(ENDS if is_over else BREAKS_OFF)
        examples += [(row, end, how) for (row, _), how in zip(trail, follows, strict=False)]
    return _Game(examples, ends)


def _shares(games: list[_Game], played: list[tuple[int, ...]], sides: int) -> list[float]:
    if sides > 1:
        return [game.ends[side[0]].win for game, side in zip(games, played, strict=True)]
    leads = [game.ends[0].lead for game in games]
    return [(a > b) + (a == b) / 2 for a, b in zip(leads[::2], leads[1::2], strict=False)]
