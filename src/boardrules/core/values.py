"""The small values that every game speaks in."""

from typing import Final, Generic, TypeVar

import attrs

_T_co = TypeVar("_T_co", covariant=True)

CHANCE: Final = -1
"""The seat of dice and cards."""


class BaseAction:
    """Base class of actions: frozen values whose ``str()`` is their notation.

    ``to_data`` gives an action's ``type``, its ``notation`` and its fields.
    """

    __slots__ = ()


class CanonicalAction(BaseAction):
    """An action that is refused unless it equals what its notation parses to."""

    __slots__ = ()


@attrs.frozen
class Move(Generic[_T_co]):
    """One entry of a history or a log. In a log, ``action`` is text with secrets blanked.

    >>> print(Move(CHANCE, "draw ? ?"))
    *: draw ? ?
    """

    seat: int
    action: _T_co

    def __str__(self) -> str:
        return f"{'*' if self.seat == CHANCE else self.seat}: {self.action}"


@attrs.frozen
class Result:
    """How a game ended: the winning seats (none in a draw) and a stable ``reason`` code."""

    winners: tuple[int, ...]
    reason: str


@attrs.frozen
class Estimate:
    """A ``mean``, and its 95% interval from ``low`` to ``high``."""

    mean: float
    low: float
    high: float


RESIGNATIONS: Final = ("resigned", "timeout")


class Interruption(BaseAction):
    """A move that the rules know nothing of, and that leaves the state as it is."""

    __slots__ = ()


@attrs.frozen
class Resignation(Interruption):
    """The last move of a game that a seat gives up, written ``(resigned)`` or ``(timeout)``.

    It is ``by_score`` if it was made before format 4, when the winners did not go by ``rank_key``.
    """

    reason: str
    by_score: bool = False

    def __str__(self) -> str:
        return f"({self.reason})"


@attrs.frozen
class Stop(Interruption):
    """The last move of a game that a seat or all the players stop, written ``(stopped)``."""

    def __str__(self) -> str:
        return "(stopped)"


@attrs.frozen
class Leave(Interruption):
    """A seat's player has gone, written ``(left)``."""

    def __str__(self) -> str:
        return "(left)"


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest score."""
    best = max(scores)
    return tuple([seat for seat, score in enumerate(scores) if score == best])
