"""What both adapters make of their arguments."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any, Final, Literal, TypeAlias

import attrs

from boardrules import catalog
from boardrules.adapters.encoding import Encoding, legal_numbers
from boardrules.core.errors import InvalidSetup
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems, plain

Payoff: TypeAlias = Literal["score", "win"]

MAX_MOVES: Final = 20_000
_PAYOFFS: Final[tuple[Payoff, ...]] = ("score", "win")


@contextlib.contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the imports of an optional extra, to say how to install it."""
    try:
        yield
    except ImportError as error:
        raise ImportError(
            f'this adapter needs the extra {name}: pip install "boardrules[{name}]" ({error})'
        ) from error


@attrs.frozen
class Task:
    """A game as a framework plays it."""

    rules: Rules
    position: Any
    encoding: Encoding
    payoff: Payoff
    max_moves: int

    def payoffs(self, game: Match) -> list[float]:
        """What each seat gets when ``game`` stops here."""
        if self.payoff == "score":
            return [float(score) for score in game.scores()]
        result = game.result()
        winners = () if result is None else result.winners
        return [float(seat in winners) for seat in range(self.rules.players)]

    def numbers(self, game: Match, seat: int) -> list[int]:
        """The numbers of a seat's legal actions, ascending."""
        return legal_numbers(self.encoding, game.view(seat), game.legal_actions(seat))


def task_for(
    name: str | Rules, payoff: object, max_moves: object, options: Mapping[str, Any]
) -> Task:
    """The task with these arguments; raises ``InvalidSetup``."""
    problems = Problems()
    paid = problems.choice(payoff, "payoff", _PAYOFFS)
    limit = problems.integer(max_moves, "max_moves", 1, 10**6)
    for option in sorted({"seed", "chance"} & options.keys()):
        problems.add(f"the framework decides on chance, so an adapter takes no {option!r}")
    try:
        game = catalog.new(name, **{**options, "chance": "manual"})
    except InvalidSetup as error:
        raise InvalidSetup([*problems.found, *error.violations]) from None
    if game.is_terminal():
        problems.add("the game is over in this position, so there is nothing to play")
    problems.report()
    position = plain(options.get("position"), "position")
    return Task(game.rules, position, Encoding(game.rules), paid, limit)
