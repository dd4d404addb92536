"""What the checks share."""

from random import Random

from boardrules.core.match import Match
from boardrules.core.values import CHANCE


class BrokenPromise(Exception):
    """A check has failed. Its message says what must hold."""


def require(condition: object, promise: str) -> None:
    """Fail the check that is running, unless the condition holds."""
    if not condition:
        raise BrokenPromise(promise)


def seats_to_act(game: Match) -> list[int]:
    """The actors, without chance."""
    return [seat for seat in game.actors() if seat != CHANCE]


def any_move(game: Match, seat: int, rng: Random) -> object:
    """A random legal action of a seat, or a random outcome of chance."""
    if event := game.pending_chance():
        return event.pick(rng.randrange(event.cases))
    return rng.choice(game.legal_actions(seat))
