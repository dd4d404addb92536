"""Playing a seat's choices out to the end, knowing no more than that seat does."""

from collections.abc import Sequence
from random import Random
from typing import Any

import attrs

from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.protocols import Rules
from boardrules.core.records import MAX_MOVES
from boardrules.core.referee import legal_action
from boardrules.core.seeds import Stream, key_from, seed_for
from boardrules.core.standings import result_of, sides_of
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


@attrs.frozen
class Playouts:
    """``rollouts`` sampled states for each choice, numbered one choice after another."""

    rules: Rules
    seat: int
    choices: Sequence[Choice]
    entrant: Entrant
    rollouts: int
    seed: int

    def parts(self) -> dict[str, object]:
        bot = f"the bot {self.entrant.name!r}"
        return {bot: self.entrant.bot, "the rules": self.rules, "the view": self.choices}

    def run(self, numbers: range) -> list[list[tuple[float, int]]]:
        """For each sampled state and action: the side's share of the win, and the seat's score."""
        rules, seat, found = self.rules, self.seat, []
        side = next((side for side in sides_of(rules) if seat in side), (seat,))
        for number in numbers:
            choice, rollout = self.choices[number // self.rollouts], number % self.rollouts
            state = rules.sample(choice.view, Random(seed_for(self.seed, rollout, "sample")))
            if rules.legal_actions(state, seat) != choice.actions:
                raise unknown_moves(seat)
            stream, ends = Stream(key_from(seed_for(self.seed, rollout, CHANCE))), []
            for action in choice.actions:
                end = self._end(rules.apply_unchecked(state, action, seat), rollout, stream)
                winners = (
                    () if (result := result_of(rules, end, choice.left)) is None else result.winners
                )
                share = sum(winner in side for winner in winners) / (len(winners) or 1)
                ends.append((share, rules.scores(end)[seat]))
            found.append(ends)
        return found

    def _end(self, state: object, rollout: int, stream: Stream) -> object:
        rules, seats, outcomes = self.rules, range(self.rules.players), 0
        bots = [self.entrant.for_game(rules) for _ in seats]
        rngs = [Random(seed_for(self.seed, rollout, seat)) for seat in seats]
        looks = getattr(bots[0], "needs_view", True)
        actors_in, legal_in, view_of = rules.actors, rules.legal_actions, rules.view
        apply = rules.apply_unchecked
        for _ in range(MAX_MOVES):
            if not (actors := actors_in(state)):
                return state
            if (seat := actors[0]) == CHANCE:
                event = rules.chance(state)
                action = event.pick(stream.case(outcomes, event.cases))
                outcomes += 1
            elif len(actions := legal_in(state, seat)) == 1:
                action = actions[0]
            else:
                view = view_of(state, seat) if looks else None
                try:
                    action = bots[seat](view, actions, rules, rngs[seat])
                except Exception as error:
                    raise with_traceback_of(
                        self._failure(seat, f"raised {error!r}"), error
                    ) from None
                for legal in actions:
                    if legal is action:
                        break
                else:
                    action = self._admitted(state, action, seat)
            state = apply(state, action, seat)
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
