"""The games of a playtest, and what is noted of each."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, Final, NamedTuple

import attrs

from boardrules.bots.builtin import Bot
from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import leads
from boardrules.kit.lookahead import meant, plain_kind
from boardrules.simulation.entrants import Entrant
from boardrules.simulation.seating import by_side
from boardrules.simulation.study import Opening, SimulationError, Study

MOST_DECISIONS: Final = 5000
STAGES: Final = 10  # the parts of a game after which its lead is noted


class Watched(NamedTuple):
    """One game. ``shares`` has each side's share of the win; all share one that nobody wins."""

    figures: dict[str, float]
    shares: list[float]
    scores: tuple[int, ...]
    lead: list[float] | None  # of the side that won alone, at the start and after each stage
    legal: Counter[str]
    played: Counter[str]
    by_luck: dict[str, float]  # how often random moves would have been of each kind
    is_waived: bool
    is_finished: bool


@attrs.define
class OldWay:
    """A bot that plays as if the table had these other rules."""

    entrant: Entrant
    rules: Rules
    _bot: Bot | None = attrs.field(default=None, init=False)  # made when it first has a choice

    def __call__(self, view: Any, actions: Sequence[Any], _: Rules, rng: Random) -> Any:
        if len(actions) == 1:
            return actions[0]
        if self._bot is None:
            self._bot = self.entrant.for_game(self.rules)
        return meant(self._bot(view, actions, self.rules, rng), actions, self.rules)

    def __deepcopy__(self, _: object) -> "OldWay":
        return OldWay(self.entrant, self.rules)


@attrs.frozen
class Table:
    """Games at which ``others`` play all sides, or all but the one that is ``one``'s.

    That bot plays each deal once on each side. A table that ``may_fail`` gives ``nan`` if it does.
    """

    opening: Opening
    others: Entrant
    one: Entrant | None = None
    may_fail: bool = False

    def play(self, seed: int, number: int, deadline: float) -> Watched | float:
        """The notes of a game, or else the share of the win that ``one`` got."""
        sides = sides_of(self.opening.rules)
        turns = range(len(sides) if self.one else 1)
        seatings = tuple(
            by_side(sides, [int(side == own) for side in range(len(sides))]) for own in turns
        )
        entrants = (self.others, self.one or self.others)
        study = Study(self.opening, entrants, seatings, seed, repeats=len(turns))
        try:
            game, decisions = study.play(number, MOST_DECISIONS, deadline)
        except SimulationError:
            if self.may_fail:
                return math.nan
            raise
        return _shares(game)[number % len(sides)] if self.one else _watched(game, decisions)


@attrs.frozen
class Round:
    """One game at each table for each number from ``first`` on, until the deadline."""

    tables: dict[Any, Table]
    seed: int
    first: int
    deadline: float

    def run(self, index: int) -> dict[Any, Any]:
        """The games with one number, or none once the time is up. The very first always end."""
        number, games = self.first + index, {}
        deadline = self.deadline if number else math.inf
        for name, table in self.tables.items():
            if time.time() <= deadline:
                games[name] = table.play(self.seed, number, deadline)
        return games if time.time() <= deadline else {}


def _winners(game: Match) -> set[int]:
    return {*result.winners} if (result := game.result()) else set()


def _shares(game: Match) -> list[float]:
    winners = _winners(game)
    won = [bool(winners & {*side}) or not winners for side in game.teams()]
    return [each / sum(won) for each in won]


def _watched(game: Match, decisions: int) -> Watched:
    rules, sides, history = game.rules, game.teams(), game.history
    kind_of = spec_of(rules).move_kind or plain_kind
    legal, played, by_luck = Counter[str](), Counter[str](), defaultdict[str, float](float)
    moments, offered, is_waived = [game], 0, False  # the moments run from the end to the start
    for number, move in reversed([*enumerate(history)]):
        moments.append(then := moments[-1].rewind(number))
        if move.seat != CHANCE:
            view, actions = rules.view(then.state, move.seat), then.legal_actions(move.seat)
            for kind, count in Counter(kind_of(rules, view, each) for each in actions).items():
                legal[kind] += 1
                by_luck[kind] += count / len(actions)
            played[kind_of(rules, view, move.action)] += 1
            offered += len(actions)
            is_waived |= hasattr(rules, "is_waived") and rules.is_waived(then.state, move.seat)
    stages = [moments[-1 - len(history) * stage // STAGES] for stage in range(STAGES + 1)]
    figures, lead = _figures(game, stages[STAGES // 2], decisions, offered), None
    if len(sides) > 1 and not figures["draws"]:
        winner = game.standings()[0][0]
        lead = [leads(rules, sides, then.state)[winner] for then in stages]
    shares, scores, is_finished = _shares(game), game.scores(), game.is_terminal()
    return Watched(figures, shares, scores, lead, legal, played, by_luck, is_waived, is_finished)


def _figures(game: Match, half_time: Match, decisions: int, offered: int) -> dict[str, float]:
    sides, scores, winners = game.teams(), game.scores(), _winners(game)
    is_draw = sum(bool(winners & {*side}) for side in sides) != 1
    figures = {f"seat {seat}": float(seat in winners) for seat in range(len(scores))}
    figures |= {"length": decisions, "choices": offered / (decisions or 1), "draws": is_draw}
    if len(sides) == 1:
        return figures | {"score": sum(scores)}
    order = [seat for place in game.standings() for seat in place]
    first, second, *_ = sorted(sides, key=lambda side: min(map(order.index, side)))
    return figures | {
        "margin": abs(sum(scores[seat] for seat in first) - sum(scores[seat] for seat in second)),
        "comebacks": not is_draw and first[0] not in half_time.standings()[0],
    }
