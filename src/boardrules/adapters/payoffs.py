"""What a seat gets when a game stops."""

import math
import numbers
from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias

from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems, shown

Payoff: TypeAlias = (
    Literal["score", "win", "share", "margin"] | Callable[[Match, int], float] | None
)

_NAMED: Final[tuple[Payoff, ...]] = ("score", "win", "share", "margin")


def read_payoff(given: Any, problems: Problems) -> Payoff:
    """The payoff that was asked for."""
    if given is None or callable(given) or (isinstance(given, str) and given in _NAMED):
        payoff: Payoff = given
        return payoff
    names = ", ".join(map(repr, _NAMED))
    problems.must_be("payoff", ArgumentCause.NOT_A_PAYOFF, given, choices=names)
    return None


def paid(payoff: Payoff, game: Match, seat: int) -> float:
    """What ``seat`` gets when ``game`` stops here."""
    if payoff is None:
        payoff = "score" if _pays_score(game.rules) and _winners_lead(game) else "win"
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
    if payoff is None:
        return (min(low, 0), max(high, 1)) if _pays_score(rules) else (0, 1)
    if callable(payoff):
        return -math.inf, math.inf
    if payoff == "margin" and len(sides_of(rules)) > 1:
        return low - high, high - low
    return (0, 1) if payoff in ("win", "share") else (low, high)


def constant_sum(payoff: Payoff, rules: Rules) -> int | None:
    """What all seats get together, if that is the same in every game."""
    sizes = [len(side) for side in sides_of(rules)]
    if payoff == "margin" and len(sizes) == 2 and sizes[0] == sizes[1]:
        return 0
    return 1 if payoff == "share" else None


def _pays_score(rules: Rules) -> bool:
    """Whether the default is the score: for a lone seat, or where each plays for its own."""
    has_partners = len(sides_of(rules)) < rules.players
    return rules.players == 1 or (spec_of(rules).played_for_score and not has_partners)


def _winners_lead(game: Match) -> bool:
    """Whether each winner is ahead of each loser. A wrapper with its own result can undo that."""
    result, scores = game.result(), game.scores()
    winners = () if result is None else result.winners
    losers = [seat for seat in range(len(scores)) if seat not in winners]
    return all(scores[winner] > scores[loser] for winner in winners for loser in losers)


def _finite(value: Any, seat: int) -> float:
    # NumPy's bool is no `Real`, but a comparison of arrays' numbers gives one.
    real = isinstance(value, numbers.Real) or type(value).__name__.startswith("bool")
    if not real or not math.isfinite(value):
        raise BoardRulesError(
            f"the payoff function must return a finite number, not {shown(value)} (seat {seat})"
        )
    return float(value)
