"""The three protocols: a game in progress, a game's rules, and a chance event."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, runtime_checkable

from typing_extensions import TypeVar

from boardrules.core.errors import Violation
from boardrules.core.values import Result

if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

S = TypeVar("S", default=Any)
A = TypeVar("A", default=Any)
V = TypeVar("V", default=Any)
S_co = TypeVar("S_co", default=Any, covariant=True)
A_co = TypeVar("A_co", default=Any, covariant=True)


@runtime_checkable
class Game(Protocol[S_co, A_co]):
    """The five members that are enough to play any game. ``Match`` implements them."""

    @property
    def state(self) -> S_co:
        """The frozen state, secrets included."""

    def legal_actions(self, seat: int | None = ...) -> tuple[A_co, ...]:
        """What ``seat`` may do now, in a stable order."""

    def apply(self, action: object, seat: int | None = ...) -> Self:
        """The game after ``seat`` makes this move."""

    def is_terminal(self) -> bool:
        """Whether the game is over."""

    def scores(self) -> tuple[int, ...]:
        """One score per seat, as things stand."""


class Chance(Protocol[A_co]):
    """An event that is due, such as a roll or a deal, described as data.

    It can be resolved whole (``pick``), read from notation (``parse``), or built up one die,
    card or piece at a time (``odds`` and ``outcome``). ``str()`` says what is due.
    """

    @property
    def cases(self) -> int:
        """How many equally likely ways the event can go. Several may give one outcome."""

    def pick(self, case: int, /) -> A_co:
        """The outcome of one of those ways, counting from 0."""

    def parse(self, text: str, /) -> A_co:
        """The outcome written as ``text``; raises ``IllegalAction`` if it is impossible."""

    def odds(self, parts: Sequence[str] = (), /) -> dict[str, Fraction]:
        """The exact odds of each part that can follow ``parts``; empty once they are complete."""

    def outcome(self, parts: Sequence[str], /) -> A_co:
        """The outcome made of these complete parts."""


@runtime_checkable
class Rules(Protocol[S, A, V]):
    """One game's rules: a frozen value holding the options, with pure functions over states.

    The type parameters are the state, a seat's action and the view. These members are optional:

    - ``from_position(data)`` gives a state, or raises ``InvalidSetup``. Its inverse is
      ``to_position(state)``, which gives ``None`` in the middle of a turn.
    - ``partnerships()`` gives each side's seats, in a game with teams.
    - ``rank_key(state, side)`` gives a number or a tuple by which the standings sort the sides,
      highest first. Without it they go by the sum of their scores. It must use no secret.
    - ``eliminated(state)`` gives the seats that are out. After a resignation in a record of
      format 2 or 3, they do not share the win with a side that has the same score and is still in.
    - ``why_endless()`` gives a reason why no game can end, for which a study refuses, or ``None``.
    - ``stuck_move(state, seat)`` gives the move of a seat that has no other, or ``None``. A seat
      gets it where a variant forbids all of its moves.
    - ``holds_unseen(state)`` says whether a card is in play that was drawn as ``?``.
    """

    @property
    def name(self) -> str:
        """The game's name in records."""

    @property
    def revision(self) -> int:
        """The revision of these rules, from 1."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def options(self) -> Mapping[str, object]:
        """Every option, resolved and JSON-ready, as records store them."""

    def start(self) -> S:
        """The state before anything is rolled or dealt."""

    def actors(self, state: S, /) -> tuple[int, ...]:
        """Who may act: seats ascending (several for a sealed choice), ``(CHANCE,)``, or ``()``."""

    def chance(self, state: S, /) -> Chance:
        """The event that is due. Asked only when ``CHANCE`` is to act."""

    def legal_actions(self, state: S, seat: int, /) -> tuple[A, ...]:
        """The actions of a seat that is to act, in a stable order; never empty."""

    def check(self, state: S, action: A, seat: int, /) -> Violation | None:
        """Why a seat that is to act may not make this parsed move, or ``None`` if it may."""

    def apply_unchecked(self, state: S, action: Any, seat: int, /) -> S:
        """The state after a legal action, or after a possible outcome of chance."""

    def parse(self, text: str, /) -> A:
        """A seat's action from its notation; raises a ``ValueError`` saying what would work."""

    def scores(self, state: S, /) -> tuple[int, ...]:
        """One score per seat, as things stand."""

    def result(self, state: S, /) -> Result | None:
        """How the game ended, or ``None`` while it goes on."""

    def view(self, state: S, seat: int | None, /) -> V:
        """What ``seat`` may know; ``None`` is a spectator."""

    def sample(self, view: V, rng: Random, /) -> S:
        """A random full state that gives this view."""

    def redact(self, state: S, action: Any, seat: int, viewer: int | None, /) -> str:
        """A move made in ``state`` as ``viewer``'s log shows it, with ``?`` for each secret."""


def holds_unseen(rules: Rules, state: object) -> bool:
    """Whether a card is in play that nobody has named, in rules that can tell."""
    return hasattr(rules, "holds_unseen") and rules.holds_unseen(state)


def lacking(value: object) -> list[str]:
    """The members of ``Rules`` that ``value`` lacks. Unlike ``isinstance``, it asks a wrapper."""
    return [name for name in _MEMBERS if not hasattr(value, name)]


_MEMBERS = tuple(name for name in vars(Rules) if not name.startswith("_"))
