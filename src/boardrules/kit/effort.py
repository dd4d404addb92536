"""What the searches share: a budget, the seat that they play for, and what a state is worth."""

import time
from collections.abc import Sequence
from random import Random

import attrs

from boardrules.core.protocols import Rules


@attrs.define
class Budget:
    """The rollouts, the decisions in them and the time that one move may take."""

    iterations: int
    horizon: int
    seconds: float | None
    rollouts: int = 0
    decisions: int = 0
    started: float = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.started = time.monotonic()

    def charge(self, decisions: int) -> None:
        """Count a rollout of this length."""
        self.rollouts += 1
        self.decisions += decisions

    def spent(self) -> float:
        """The share that is gone, of whichever runs out first."""
        work = max(self.rollouts, self.decisions / self.horizon) / self.iterations
        if self.seconds is None:
            return work
        return max(work, (time.monotonic() - self.started) / self.seconds)


def leads(rules: Rules, sides: tuple[tuple[int, ...], ...], state: object) -> list[float]:
    """For each seat, the mean score of its side less that of the other seats."""
    scores = rules.scores(state)
    found = [0.0] * len(scores)
    for side in sides:
        ours = sum([scores[seat] for seat in side])
        lead = ours / len(side) - (sum(scores) - ours) / max(len(scores) - len(side), 1)
        for seat in side:
            found[seat] = lead
    return found


def wins(rules: Rules, sides: tuple[tuple[int, ...], ...], state: object) -> list[float]:
    """For each seat, its side's share of the win. All sides share a game that nobody has won."""
    result = rules.result(state)
    winners = () if result is None else result.winners
    best = [side for side in sides if any(seat in winners for seat in side)] or sides
    return [any(seat in side for side in best) / len(best) for seat in range(rules.players)]


def seat_of(view: object, actions: Sequence[object], rules: Rules, rng: Random) -> int:
    """Whose view this is. If it does not say, the actor whose view and actions fit best."""
    seat = getattr(view, "seat", None)
    if isinstance(seat, int):
        return seat
    state = rules.sample(view, rng)
    actors = rules.actors(state)
    if len(actors) == 1:
        return actors[0]
    return max(
        actors,
        key=lambda actor: (
            actions[0] in rules.legal_actions(state, actor),
            rules.view(state, actor) == view,
        ),
    )
