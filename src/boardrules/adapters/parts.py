"""A chance event that is under way, die by die or card by card: who sees it, and resampling it."""

from random import Random
from typing import Final, TypeAlias

from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.protocols import Chance
from boardrules.core.values import CHANCE
from boardrules.kit.dice import Dice

Parts: TypeAlias = tuple[str, ...]

_CANDIDATES: Final = 32
_MOST_TRIES: Final = 500_000


def sees(match: Match, parts: Parts, viewer: int | None) -> bool:
    """Whether ``viewer`` sees these parts. Rules only blank whole outcomes, so one is made up."""
    event = match.rules.chance(match.state)
    while odds := event.odds(parts):
        parts = (*parts, next(iter(odds)))
    outcome = event.outcome(parts)
    return match.rules.redact(match.state, outcome, CHANCE, viewer) == str(outcome)


def shown_to(match: Match, parts: Parts, viewer: int | None) -> Parts:
    """The parts, each a ``?`` if ``viewer`` does not see it."""
    return parts if not parts or sees(match, parts, viewer) else ("?",) * len(parts)


def faces(match: Match, parts: Parts, viewer: int | None) -> list[float]:
    """The dice that ``viewer`` has seen rolled so far, each as its face over its sides."""
    event = match.pending_chance()
    if not isinstance(event, Dice) or not sees(match, parts, viewer):
        return []
    rolled = zip(event.names, parts, strict=False)
    return [int(part.removeprefix(name)) / event.sides for name, part in rolled]


def resample(match: Match, parts: Parts, seat: int, rng: Random) -> tuple[object, Parts]:
    """A state and parts that ``seat`` cannot tell from the true ones."""
    rules, view = match.rules, match.view(seat)
    if not parts:
        return rules.sample(view, rng), ()
    if not sees(match, parts, seat):
        state, drawn = rules.sample(view, rng), list[str]()
        for _ in parts:
            odds = rules.chance(state).odds(drawn)
            drawn += rng.choices(list(odds), list(odds.values()))
        return state, tuple(drawn)
    # The view lacks the cards that the seat has just been dealt, so a sample may have put them in
    # another hand. Each sample is weighed by how likely it makes those cards.
    states, weights = [], []
    for tries in range(1, _MOST_TRIES):
        state = rules.sample(view, rng)
        if weight := _likelihood(rules.chance(state), parts):
            states.append(state)
            weights.append(weight)
        if states and tries >= _CANDIDATES:
            return rng.choices(states, weights)[0], parts
    raise BoardRulesError(f"no sampled state of {rules.name} allows '{' '.join(parts)}'")


def _likelihood(event: Chance, parts: Parts) -> float:
    likelihood = 1.0
    for index, part in enumerate(parts):
        likelihood *= event.odds(parts[:index]).get(part, 0)
        if not likelihood:
            break
    return likelihood
