"""Who plays with whom, and who wins when a seat resigns."""

from boardrules.core.protocols import Rules
from boardrules.core.values import Result, leaders


def sides_of(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """The rules' own ``partnerships()``, if they have that; otherwise each seat is a side."""
    partnerships = getattr(rules, "partnerships", None)
    sides = partnerships() if callable(partnerships) else ()
    return tuple(map(tuple, sides)) or tuple((seat,) for seat in range(rules.players))


def after_resignation(rules: Rules, state: object, seat: int, reason: str) -> Result:
    """Of the other sides, those with the highest sum of scores win."""
    scores = rules.scores(state)
    others = [side for side in sides_of(rules) if seat not in side]
    sums = tuple(sum(scores[member] for member in side) for side in others)
    best = leaders(sums) if others else ()
    return Result(tuple(sorted(member for index in best for member in others[index])), reason)
