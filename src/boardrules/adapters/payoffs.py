"""What a seat gets when a game stops."""

import math
import numbers
from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias

from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems, shown

Payoff: TypeAlias = Literal["score", "win", "share", "margin"] | Callable[[Match, int], float]

_NAMED: Final[tuple[Payoff, ...]] = ("score", "win", "share", "margin")


def read_payoff(given: Any, problems: Problems) -> Payoff:
    """The payoff that was asked for."""
    if callable(given) or (isinstance(given, str) and given in _NAMED):
        payoff: Payoff = given
        return payoff
    names = ", ".join(map(repr, _NAMED))
    problems.must_be("payoff", f"{names} or a function of the match and the seat", given)
    return "score"


def paid(payoff: Payoff, game: Match, seat: int) -> float:
    """What ``seat`` gets when ``game`` stops here."""
    if callable(payoff):
        return _finite(payoff(game, seat), seat)
    if payoff == "score":
        return float(game.scores()[seat])
    if payoff == "margin":
        scores = game.scores()
        means = {side: sum(scores[s] for s in side) / len(side) for side in game.teams()}
        own = next(side for side in means if seat in side)
        return means.pop(own) - max(means.values(), default=0)
    result = game.result()
    winners = () if result is None else result.winners
    if payoff == "win":
        return float(seat in winners)
    sharing = winners or range(game.rules.players)
    return (seat in sharing) / len(sharing)


def bounds(payoff: Payoff, rules: Rules, score_range: tuple[float, float]) -> tuple[float, float]:
    """The least and the most that a seat can get."""
    low, high = score_range
    if callable(payoff):
        return -math.inf, math.inf
    if payoff == "margin" and len(sides_of(rules)) > 1:
        return low - high, high - low
    return (0, 1) if payoff in ("win", "share") else (low, high)


def constant_sum(payoff: Payoff, rules: Rules) -> float | None:
    """What all seats get together, if that is the same in every game."""
    sizes = [len(side) for side in sides_of(rules)]
    if payoff == "margin" and len(sizes) == 2 and sizes[0] == sizes[1]:
        return 0.0
    return 1.0 if payoff == "share" else None


def _finite(value: Any, seat: int) -> float:
    # NumPy's bool is no `Real`, but a comparison of arrays' numbers gives one.
    real = isinstance(value, numbers.Real) or type(value).__name__.startswith("bool")
    if not real or not math.isfinite(value):
        raise BoardRulesError(
            f"the payoff function must return a finite number, not {shown(value)} (seat {seat})"
        )
    return float(value)
