"""The games of a playtest, and what is noted of each."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Final, NamedTuple

import attrs

from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import leads
from boardrules.kit.lookahead import kind_of, meant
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
    is_waived: bool
    is_finished: bool


@attrs.frozen
class OldWay:
    """A bot that plays as if the table had these other rules."""

    entrant: Entrant
    rules: Rules
    _bot: list[Any] = attrs.field(factory=list, init=False)

    def __call__(self, view: Any, actions: Sequence[Any], _: Rules, rng: Random) -> Any:
        if len(actions) == 1:
            return actions[0]
        self._bot[:] = self._bot or [self.entrant.for_game(self.rules)]
        return meant(self._bot[0](view, actions, self.rules, rng), actions, self.rules)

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

    def play(self, seed: int, number: int) -> Watched | float:
        """The notes of a game, or else the share of the win that ``one`` got."""
        sides = sides_of(self.opening.rules)
        deal, own = divmod(number, len(sides)) if self.one else (number, None)
        seating = by_side(sides, [int(side == own) for side in range(len(sides))])
        study = Study(self.opening, (self.others, self.one or self.others), (seating,), seed)
        try:
            game, decisions = study.play(deal, MOST_DECISIONS)
        except SimulationError:
            if self.may_fail:
                return math.nan
            raise
        return _watched(game, decisions) if own is None else _shares(game)[own]


@attrs.frozen
class Round:
    """One game at each table for each number from ``first`` on, until the deadline."""

    tables: dict[Any, Table]
    seed: int
    first: int
    deadline: float

    def run(self, index: int) -> dict[Any, Any]:
        """The games with one number, or none once the time is up."""
        if (number := self.first + index) and time.time() > self.deadline:
            return {}
        return {name: table.play(self.seed, number) for name, table in self.tables.items()}


def _shares(game: Match) -> list[float]:
    winners = {*result.winners} if (result := game.result()) else set()
    won = [bool(winners & {*side}) or not winners for side in game.teams()]
    return [each / sum(won) for each in won]


def _watched(game: Match, decisions: int) -> Watched:
    rules, sides, scores, result = game.rules, game.teams(), game.scores(), game.result()
    winners, history = result.winners if result else (), game.history
    won = [side for side in sides if {*side} & {*winners}]
    sole = won[0][0] if len(won) == 1 and len(sides) > 1 else None
    legal, played, offered, is_waived = Counter[str](), Counter[str](), 0, False
    moments = [game]
    for number, move in reversed([*enumerate(history)]):
        moments.append(then := moments[-1].rewind(number))
        if move.seat != CHANCE:
            view, actions = rules.view(then.state, move.seat), then.legal_actions(move.seat)
            legal.update(dict.fromkeys([kind_of(rules, view, each) for each in actions], 1))
            played[kind_of(rules, view, move.action)] += 1
            offered += len(actions)
            is_waived |= hasattr(rules, "is_waived") and rules.is_waived(then.state, move.seat)
    stages = [moments[-1 - len(history) * stage // STAGES] for stage in range(STAGES + 1)]
    figures = {f"seat {seat}": float(seat in winners) for seat in range(rules.players)}
    figures |= {"length": decisions, "choices": offered / (decisions or 1), "draws": len(won) != 1}
    if len(sides) == 1:
        figures["score"] = sum(scores)
    else:
        order = [seat for place in game.standings() for seat in place]
        first, second, *_ = sorted(sides, key=lambda side: min(map(order.index, side)))
        figures["margin"] = abs(sum(scores[s] for s in first) - sum(scores[s] for s in second))
        figures["comebacks"] = sole is not None and sole not in stages[STAGES // 2].standings()[0]
    lead = None if sole is None else [leads(rules, sides, then.state)[sole] for then in stages]
    return Watched(figures, _shares(game), scores, lead, legal, played, is_waived, bool(result))
