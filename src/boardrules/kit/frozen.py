"""Helpers for building frozen values, and tables of them."""

from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

_K = TypeVar("_K")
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
    """A constructor for a frozen attrs class that takes all its fields, in a quarter of the time.

    A frozen class sets each field through ``object.__setattr__``. This fills an instance of a
    mutable subclass and then changes its class. It is a trick: use it only for what a game builds
    on every move or deal. Converters, defaults and checks are not applied.
    """
    cls: Any = frozen
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope = {"_frozen": cls, "_mutable": type(cls.__name__, (cls,), {"__slots__": (), **plain})}
    names = [field.name for field in attrs.fields(cls)]
    body = ["_new = _mutable()", *(f"_new.{name} = {name}" for name in names)]
    body += ["_new.__class__ = _frozen", "return _new"]
    exec(f"def make({', '.join(names)}): {'; '.join(body)}", scope)  # as attrs writes `__init__`
    return cast(Callable[_P, _T], scope["make"])


class Lookup(dict[_K, _T]):
    """A table that fills itself from a pure function, and starts again when it is full.

    Reading it takes half as long as calling an ``lru_cache``, so it serves what every move asks.
    """

    def __init__(self, find: Callable[[_K], _T], most: int = 1 << 14) -> None:
        self._find, self._most = find, most

    def __missing__(self, key: _K) -> _T:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._find(key)
        return value
