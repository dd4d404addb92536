"""Actions that are equal whenever their notation means the same.

``check`` reads an action by its notation, so it takes ``"5"`` for 5 and cards in any order.
The built-in actions put their fields in that one form as they are built, and so ``check`` allows
exactly those that are ``in legal_actions()``. No converter raises: ``check`` refuses what is left.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from boardrules.core.values import BaseAction

_T = TypeVar("_T")


class CanonicalAction(BaseAction):
    """An action that is refused unless it equals what its notation parses to."""

    __slots__ = ()


def whole(value: int) -> int:
    """5 for ``5.0`` or ``"5"``."""
    if type(value) is int:
        return value
    given: Any = value
    try:
        number = int(given)
        return number if isinstance(given, str) or number == given else value
    except Exception:
        return value


def word(value: _T, spell: Callable[[str], str] = str) -> _T:
    """Text in lower case and without spaces round it, as ``spell`` gives it."""
    return cast(_T, spell(value.strip().lower())) if isinstance(value, str) else value


def several(
    values: Iterable[_T],
    each: Callable[[_T], _T] | None = None,
    key: Callable[[_T], Any] | None = None,
) -> tuple[_T, ...]:
    """A tuple of these values, each converted, and sorted if there is a ``key``."""
    try:
        items = tuple(values if each is None else map(each, values))
    except Exception:
        return cast(tuple[_T, ...], values)
    try:
        return items if key is None else tuple(sorted(items, key=key))
    except Exception:
        return items
