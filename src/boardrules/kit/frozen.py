"""Helpers for building frozen values."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

_P = ParamSpec("_P")
_T = TypeVar("_T")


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
    It is kept for the classes on which it saves at least 1.5% of a game's time in random play,
    or that fill a large table.
    """
    return cast(Callable[_P, _T], fast_step(cast(type[_T], frozen)))


def fast_step(frozen: type[_T], **fixed: object) -> Callable[..., _T]:
    """A ``fast_constructor`` that takes only the fields that are not ``fixed``, in their order."""
    cls: type[Any] = frozen
    scope = {"_frozen": cls, "_mutable": _mutable(cast(Any, cls)), **fixed}
    names = [field.name for field in attrs.fields(cls)]
    body = ["_new = _mutable()", *(f"_new.{name} = {name}" for name in names)]
    body += ["_new.__class__ = _frozen", "return _new"]
    exec(f"def make({', '.join(n for n in names if n not in fixed)}): {'; '.join(body)}", scope)
    return cast(Callable[..., _T], scope["make"])


@functools.cache  # a few classes per game
def _mutable(frozen: type) -> type:
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(frozen.__name__, (frozen,), {"__slots__": (), **plain})
