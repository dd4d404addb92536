"""The small values that every game speaks in, and helpers for building frozen ones."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Generic, ParamSpec, TypeVar, cast

import attrs

_P = ParamSpec("_P")
_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)

CHANCE: Final = -1
"""The seat of dice and cards."""


class BaseAction:
    """Base class of actions: frozen values whose ``str()`` is their notation.

    ``to_data`` gives an action's ``type``, its ``notation`` and its fields.
    """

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


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def put(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    """``values`` with the one at ``index`` replaced."""
    changed = [*values]
    changed[index] = value
    return tuple(changed)


def without(values: Iterable[_T], taken: Iterable[_T]) -> tuple[_T, ...]:
    """``values`` less one copy of each of ``taken``, in the same order."""
    left = [*values]
    for value in taken:
        left.remove(value)
    return tuple(left)


def fast_constructor(frozen: Callable[_P, _T]) -> Callable[_P, _T]:
    """A constructor for a plain frozen attrs class that takes a quarter of the time.

    A frozen class sets each field through ``object.__setattr__``, which would be the largest
    single cost of a move. This fills an instance of a mutable subclass, then changes its class.
    Like attrs, it writes the function's source. Converters and defaults are not applied.
    """
    cls = cast(type[Any], frozen)
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope = {"_frozen": cls, "_mutable": type(cls.__name__, (cls,), {"__slots__": (), **plain})}
    names = [field.name for field in attrs.fields(cls)]
    body = ["_new = _mutable()", *(f"_new.{name} = {name}" for name in names)]
    body += ["_new.__class__ = _frozen", "return _new"]
    exec(f"def make({', '.join(names)}): {'; '.join(body)}", scope)
    return cast(Callable[_P, _T], scope["make"])
