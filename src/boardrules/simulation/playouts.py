"""Playing a seat's choices out to the end, knowing no more than that seat does."""

import math
import time
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

import attrs

from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.protocols import Rules
from boardrules.core.records import MAX_MOVES
from boardrules.core.referee import legal_action
from boardrules.core.seeds import Stream, key_from, seed_for
from boardrules.core.standings import result_of, side_of
from boardrules.core.validation import shown
from boardrules.core.values import CHANCE
from boardrules.simulation.entrants import Entrant
from boardrules.simulation.study import SimulationError, with_traceback_of


@attrs.frozen
class Choice:
    """All that is known of a decision. It holds no state, so no secret can reach the advice."""

    view: Any
    actions: tuple[Any, ...]
    left: tuple[int, ...]  # the seats that cannot win


def unknown_moves(seat: int) -> BoardRulesError:
    """The error for a seat whose legal moves cannot be told from its view."""
    return BoardRulesError(
        f"the view of seat {seat} does not settle which moves it has, as when its own cards "
        "were never named, so there is no advice to give"
    )


class Task(NamedTuple):
    """Play out each action of a choice in the sampled states with these numbers."""

    choice: Choice
    actions: tuple[Any, ...]
    samples: range
    seconds: float = math.inf


Ends: TypeAlias = list[list[tuple[float, int]]]
"""For each action of a task and each sampled state: the side's share of the win, and the score."""


@attrs.frozen
class Playouts:
    """A seat's tasks. One that runs out of time has fewer ends, and may have none."""

    rules: Rules
    seat: int
    tasks: Sequence[Task]
    entrant: Entrant
    seed: int

    def run(self, number: int) -> Ends:
        task = self.tasks[number]
        rules, seat, choice = self.rules, self.seat, task.choice
        side = side_of(rules, seat)
        deadline = time.monotonic() + task.seconds
        found: Ends = [[] for _ in task.actions]
        for rollout in task.samples:
            state = rules.sample(choice.view, Random(seed_for(self.seed, rollout, "sample")))
            if rules.legal_actions(state, seat) != choice.actions:
                raise unknown_moves(seat)
            stream = Stream(key_from(seed_for(self.seed, rollout, CHANCE)))
            for action, ends in zip(task.actions, found, strict=True):
                end = self._end(
                    rules.apply_unchecked(state, action, seat), rollout, stream, deadline
                )
                if (result := result_of(rules, end, choice.left)) is None:
                    return found
                won = sum(winner in side for winner in result.winners)
                share = won / (len(result.winners) or 1)
                ends.append((share, rules.scores(end)[seat]))
                if time.monotonic() > deadline:
                    return found
        return found

    def _end(self, state: object, rollout: int, stream: Stream, deadline: float) -> object:
        """The state at the end of the game, or at the deadline."""
        rules, seats, outcomes = self.rules, range(self.rules.players), 0
        bots = [self.entrant.for_game(rules) for _ in seats]
        rngs = [Random(seed_for(self.seed, rollout, seat)) for seat in seats]
        looks = getattr(bots[0], "needs_view", True)
        for _ in range(MAX_MOVES):
            if not (actors := rules.actors(state)) or time.monotonic() > deadline:
                return state
            if (seat := actors[0]) == CHANCE:
                event = rules.chance(state)
                action = event.pick(stream.case(outcomes, event.cases))
                outcomes += 1
            elif len(actions := rules.legal_actions(state, seat)) == 1:
                action = actions[0]
            else:
                view = rules.view(state, seat) if looks else None
                try:
                    action = bots[seat](view, actions, rules, rngs[seat])
                except Exception as error:
                    failure = self._failure(seat, f"raised {error!r}")
                    raise with_traceback_of(failure, error) from None
                if not any(legal is action for legal in actions):
                    action = self._admitted(state, action, seat)
            state = rules.apply_unchecked(state, action, seat)
        raise SimulationError(f"a play-out has not ended after {MAX_MOVES:,} moves")

    def _admitted(self, state: object, action: object, seat: int) -> object:
        try:
            return legal_action(self.rules, state, action, seat)
        except IllegalAction as error:
            fault = f"returned {shown(action)}, which is refused ({error})"
            raise self._failure(seat, fault) from None

    def _failure(self, seat: int, fault: str) -> SimulationError:
        name = self.entrant.name
        error = SimulationError(
            f"in a play-out, the bot {name!r} in seat {seat} {fault}. "
            f"To reproduce it, ask again with seed={self.seed}"
        )
        error.bot, error.seed = name, self.seed
        return error
