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

Payoff: TypeAlias = Literal["score", "win", "share"]

MAX_MOVES: Final = 20_000
_PAYOFFS: Final[tuple[Payoff, ...]] = ("score", "win", "share")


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

    def __deepcopy__(self, _: object) -> "Task":
        return self

    def payoffs(self, game: Match) -> list[float]:
        """What each seat gets when ``game`` stops here."""
        if self.payoff == "score":
            return [float(score) for score in game.scores()]
        result = game.result()
        seats, winners = range(self.rules.players), () if result is None else result.winners
        if self.payoff == "win":
            return [float(seat in winners) for seat in seats]
        sharing = winners or seats
        return [(seat in sharing) / len(sharing) for seat in seats]

    def numbers(self, game: Match, seat: int) -> list[int]:
        """The numbers of a seat's legal actions, ascending."""
        return legal_numbers(self.encoding, game.view(seat), game.legal_actions(seat))


def require_play(game: Match, problems: Problems) -> None:
    """Raise ``InvalidSetup`` if there are problems, or if ``game`` is over before it starts."""
    if game.is_terminal():
        problems.add("the game is over in this position, so there is nothing to play")
    problems.report()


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
    require_play(game, problems)
    position = plain(options.get("position"), "position")
    return Task(game.rules, position, Encoding(game.rules), paid, limit)
