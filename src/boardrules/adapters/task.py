"""What the adapters make of their arguments."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final, Literal, TypeAlias

import attrs

from boardrules import catalog
from boardrules.adapters.encoding import Encoding
from boardrules.adapters.payoffs import Payoff, paid, read_payoff
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import InvalidSetup
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.starting import start
from boardrules.core.validation import Problems, plain
from boardrules.display.parts import as_text

RenderMode: TypeAlias = Literal["ansi", "human"]

MAX_MOVES: Final = 20_000
MOST_STARTS: Final = 100
RENDER_MODES: Final = ("ansi", "human")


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
        return [paid(self.payoff, game, seat) for seat in range(self.rules.players)]

    def start(self, seed: int | None, options: object, problems: Problems) -> Match:
        """The game of a reset, whose ``options`` may hold a position; raises ``InvalidSetup``."""
        position = options.get("position") if isinstance(options, Mapping) else None
        if position is None:
            position = self.position
        game = start(self.rules, problems, seed, "auto", position)
        if game.is_terminal():  # the position's fault, unless the first dice or cards ended it
            require_play(start(self.rules, problems, None, "manual", position), problems)
        return game

    def stops(self, game: Match, moves: int) -> bool:
        """Whether ``game`` is over, or is cut off after so many moves."""
        return moves >= self.max_moves or game.is_terminal()

    def legal(self, game: Match, seat: int, view: object) -> dict[int, Any]:
        """A seat's legal actions by their numbers."""
        return self.encoding.numbered(view, game.legal_actions(seat))

    def after(self, game: Match, number: Any, legal: Mapping[int, Any]) -> Match:
        """``game`` after a numbered move. One that is in ``legal`` is not spelled and checked."""
        if type(number) is int and number in legal:
            return game.apply(legal[number])
        return game.apply(self.encoding.action(game.view(game.actors()[0]), number))

    def mask(self, numbers: Iterable[int]) -> bytearray:
        """A byte per action, which is 1 for these numbers."""
        mask = bytearray(self.encoding.actions)
        for number in numbers:
            mask[number] = 1
        return mask


def rendered(view: object, mode: str | None) -> str | None:
    """A view as text, which is printed instead for a human. Without a mode there is none."""
    if mode == "human":
        print(as_text(view))
    return as_text(view) if mode == "ansi" else None


def escaped(name: str, keep: str = "") -> str:
    """A name in letters, digits, hyphens and the signs to ``keep``. No two names give the same.

    >>> escaped("club (2024)")
    'club-20--28-2024-29-'
    """
    return re.sub(f"[^A-Za-z0-9{keep}]", lambda sign: f"-{ord(sign[0]):x}-", name)


def short_name(name: str) -> str:
    """A game's name in PettingZoo and OpenSpiel, which no other game has."""
    return f"boardrules_{name.replace('.', '_') if name in catalog.BUILT_IN else escaped(name)}"


def require_play(game: Match, problems: Problems) -> None:
    """Raise ``InvalidSetup`` if there are problems, or if ``game`` is over before it starts."""
    if game.is_terminal():
        problems.add(ArgumentCause.POSITION_OVER())
    problems.report()


def task_for(
    name: str | GameSpec | Rules,
    payoff: object,
    max_moves: object,
    options: Mapping[str, Any],
    problems: Problems,
    render_mode: object = None,
) -> Task:
    """The task with these arguments; raises ``InvalidSetup``, also for earlier ``problems``."""
    if render_mode is not None:
        problems.choice(render_mode, "render_mode", RENDER_MODES)
    pays = read_payoff(payoff, problems)
    limit = problems.integer(max_moves, "max_moves", 1, 10**6)
    for option in sorted({"seed", "chance"} & options.keys()):
        problems.add(ArgumentCause.CHANCE_IN_ADAPTER(given=repr(option)))
    try:
        game = catalog.new(name, **{**options, "chance": "manual"})
    except InvalidSetup as error:
        raise InvalidSetup([*problems.found, *error.violations]) from None
    require_play(game, problems)
    position = plain(options.get("position"), "position")
    return Task(game.rules, position, Encoding(game.rules), pays, limit)
