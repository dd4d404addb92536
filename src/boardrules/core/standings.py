"""Who plays with whom, who stands where, and who wins when a game is cut short."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from boardrules.core.protocols import Rules
from boardrules.core.values import Move, Resignation, Result, Stop

Places: TypeAlias = tuple[tuple[int, ...], ...]
"""The places, best first, each with the seats that share it."""


def sides_of(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """The rules' own ``partnerships()``, if they have that; otherwise each seat is a side."""
    partnerships = getattr(rules, "partnerships", None)
    sides = partnerships() if callable(partnerships) else ()
    return tuple(map(tuple, sides)) or tuple((seat,) for seat in range(rules.players))


def side_of(rules: Rules, seat: int) -> tuple[int, ...]:
    """This seat and its partners."""
    return next((side for side in sides_of(rules) if seat in side), (seat,))


def sides_staying(rules: Rules, left: Sequence[int]) -> int:
    """How many sides still have a player at the table."""
    return sum(any(seat not in left for seat in side) for side in sides_of(rules))


def result_of(
    rules: Rules, state: object, left: Sequence[int], last: Move[Any] | None = None
) -> Result | None:
    """How a game has ended, if it has. ``last`` is the interruption that ended it, if one did."""
    if last is None:
        result = rules.result(state)
    elif isinstance(last.action, Resignation):
        if last.action.by_score:
            best = _best_by_score(rules, state, last.seat)
        else:  # who plays alone leaves no winner
            others = _ranked(rules, state, (*left, *side_of(rules, last.seat)), last)
            best = others[0] if others else ()
        result = Result(best, last.action.reason)
    elif isinstance(last.action, Stop):
        result = Result(_ranked(rules, state, left, last)[0], "stopped")
    else:
        result = Result(tuple(s for s in range(rules.players) if s not in left), "others_left")
    if result is None or not left or not result.winners:
        return result
    winners = tuple(seat for seat in result.winners if seat not in left)
    return Result(winners or _ranked(rules, state, left, last)[0], result.reason)


def standings_of(
    rules: Rules, state: object, left: Sequence[int], last: Move[Any] | None = None
) -> Places:
    """The winners, then the other seats that stay, then those that left, the first of them last."""
    result = result_of(rules, state, left, last)
    winners = () if result is None else tuple(sorted(result.winners))
    others = _ranked(rules, state, (*left, *winners), last)
    return tuple(filter(None, (winners, *others, *((seat,) for seat in reversed(left)))))


def rank_of(rules: Rules, state: object, side: tuple[int, ...]) -> Any:
    """How well a side stands: the rules' own ``rank_key``, or else the sum of its scores."""
    if rank_key := getattr(rules, "rank_key", None):
        return rank_key(state, side)
    scores = rules.scores(state)
    return sum(scores[seat] for seat in side)


def _ranked(rules: Rules, state: object, without: Sequence[int], last: Move[Any] | None) -> Places:
    """The seats by how well their sides stand. A side that has resigned comes last."""
    resigned = last.seat if last is not None and isinstance(last.action, Resignation) else None
    places: dict[Any, list[int]] = {}
    for side in sides_of(rules):
        if seats := [seat for seat in side if seat not in without]:
            places.setdefault((resigned not in side, rank_of(rules, state, side)), []).extend(seats)
    return tuple(tuple(sorted(places[key])) for key in sorted(places, reverse=True))


def _best_by_score(rules: Rules, state: object, resigned: int) -> tuple[int, ...]:
    """The other sides with the highest sum of scores. Among those, in goes before out."""
    scores = rules.scores(state)
    out = rules.eliminated(state) if hasattr(rules, "eliminated") else ()
    keys = {
        side: (sum(scores[seat] for seat in side), any(seat not in out for seat in side))
        for side in sides_of(rules)
        if resigned not in side
    }
    best = max(keys.values(), default=None)
    return tuple(sorted(seat for side, key in keys.items() if key == best for seat in side))
