"""Checking options and positions, collecting every problem before reporting any."""

import itertools
import math
import operator
import re
import reprlib
from collections.abc import Container, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, SupportsIndex, TypeVar

from boardrules.core.causes import Advice, Cause
from boardrules.core.errors import InvalidSetup, Violation, setup_problem
from boardrules.core.reasons import Reasons

_T = TypeVar("_T")

MAX_DEPTH = 16
_MAX_SHOWN = 60
_MOST_UNKNOWN = 20
_MOST_PROBLEMS = 50


def shown(value: object) -> str:
    """A short ``repr`` of anything, for a message."""
    short = reprlib.Repr()
    short.maxstring = short.maxother = _MAX_SHOWN
    try:
        return short.repr(value)
    except Exception:  # an int too long to print, or a container that breaks when read
        return f"<{type(value).__name__}>"


def is_null(value: object) -> bool:
    """Whether this is ``None``, or JavaScript's ``null`` as Pyodide hands it over."""
    return value is None or type(value).__name__ == "JsNull"


def native(value: Any) -> Any:
    """``None``, lists and dicts for JavaScript's null, arrays and objects; all else as it is."""
    if type(value).__module__ != "pyodide.ffi":
        return value
    if is_null(value):
        return None
    opened = value.to_py(depth=MAX_DEPTH) if hasattr(value, "to_py") else value
    if not isinstance(opened, list | dict):
        return value
    waiting, seen = [opened], {id(opened)}  # an array may be there twice, or hold itself
    while waiting:
        holder: Any = waiting.pop()
        for key, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
            if item is not None and is_null(item):
                holder[key] = None
            elif isinstance(item, list | dict) and id(item) not in seen:
                seen.add(id(item))
                waiting.append(item)
    return opened


def as_int(value: object) -> int | None:
    """``value`` as an int if it is a whole number; bools and floats are not."""
    if type(value) is int:
        return value
    try:
        # NumPy's bools are not Python's, and old versions let them pass as an index.
        if isinstance(value, SupportsIndex) and not type(value).__name__.startswith("bool"):
            return int(operator.index(value))
    except Exception:  # an array has __index__, and raises from it
        return None
    return None


def is_positive(value: Any) -> bool:
    """Whether this is a number above 0."""
    return isinstance(value, Real) and not isinstance(value, bool) and float(value) > 0


def suggestion(given: object, known: Iterable[str]) -> Violation:
    """The end of a message about an unknown name: the nearest valid one, or else them all."""
    import difflib  # only mistakes need it

    names = list(known)
    text = given[:_MAX_SHOWN].lower() if isinstance(given, str) else ""
    if nearest := difflib.get_close_matches(text, names, n=1):
        return Advice.NEAREST(nearest=nearest)
    return Advice.KNOWN(known=names)


def suggesting(cause: Violation, given: object, known: Iterable[str]) -> Violation:
    """The cause of a problem with an unknown name, followed by a ``suggestion``."""
    advice = suggestion(given, known)
    details = {**cause.details, "advice": advice.code, **advice.details}
    return Violation(cause.code, f"{cause}; {advice}", details)


def unknown_among(given: Iterable[_T], known: Container[object]) -> list[_T]:
    """The first few names that are not known. Finding a suggestion for each takes time."""
    return [*itertools.islice((name for name in given if name not in known), _MOST_UNKNOWN)]


def plain(value: object, name: str, depth: int = MAX_DEPTH) -> object:
    """A copy of ``value`` made of JSON's types alone, with its keys in order."""
    if depth == 0:
        raise InvalidSetup([Cause.TOO_DEEP(name=name)])
    if type(value) is int and value.bit_length() <= 64:
        return value
    value = native(value)
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, list | tuple):
        return [plain(item, name, depth - 1) for item in value]
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {key: plain(value[key], name, depth - 1) for key in sorted(value)}
    if isinstance(value, float) and math.isfinite(value):
        return value
    if (number := as_int(value)) is not None and number.bit_length() <= 64:
        return number
    raise InvalidSetup([Cause.NOT_DATA(name=name, given=shown(value))])


def is_longer_than(most: int, value: object) -> bool:
    """Whether ``value`` surely takes more characters as JSON. It stops looking once it knows."""
    waiting = [(value, 0)]
    while waiting and most >= 0:
        item, depth = waiting.pop()
        item = native(item)
        if isinstance(item, str | list | tuple | Mapping):
            most -= len(item) if isinstance(item, str) else 2 * len(item)  # with its comma
        if most >= 0 and depth < MAX_DEPTH and isinstance(item, list | tuple | Mapping):
            parts = (*item, *item.values()) if isinstance(item, Mapping) else item
            waiting += [(part, depth + 1) for part in parts]
    return most < 0


class Problems:
    """Collects what is wrong. Each reader returns a harmless stand-in for a bad value."""

    def __init__(self) -> None:
        self.found: list[Violation] = []

    def add(self, cause: Violation, field: str | None = None, code: str = "bad_setup") -> None:
        """Note a cause, as a member of a ``Reasons`` gives it, and the option at fault."""
        self.found.append(setup_problem(cause, field, code))
        if len(self.found) >= _MOST_PROBLEMS:  # the input may be huge, so the rest is not read
            self.report()

    def must_be(self, name: str, cause: Reasons, value: object, /, **details: object) -> None:
        """Note a bad value, with a cause that has the fields ``name`` and ``given``."""
        self.add(cause(name=name, given=shown(value), **details), name, "bad_value")

    def take(self, error: InvalidSetup, field: str) -> None:
        """Add the problems that were found inside one option or argument."""
        for violation in error.violations:
            self.add(violation, field, violation.code)

    def report(self) -> None:
        """Raise ``InvalidSetup`` if anything was found."""
        if self.found:
            raise InvalidSetup(self.found)

    def integer(self, value: object, name: str, low: int, high: int) -> int:
        number = as_int(value)
        if number is not None and low <= number <= high:
            return number
        if low == high:
            self.must_be(name, Cause.NOT_THE_NUMBER, value, number=low)
        else:
            self.must_be(name, Cause.OUT_OF_RANGE, value, low=low, high=high)
        return low

    def flag(self, value: object, name: str) -> bool:
        if not isinstance(value, bool):
            self.must_be(name, Cause.NOT_A_FLAG, value)
        return value is True

    def choice(self, value: object, name: str, choices: Sequence[_T]) -> _T:
        if isinstance(value, str) and value in choices:
            return choices[choices.index(value)]
        self.must_be(name, Cause.NOT_A_CHOICE, value, choices=[*choices])
        return choices[0]

    def items(
        self, value: object, name: str, length: int | None = None, most: int | None = None
    ) -> Sequence[object]:
        value = native(value)
        if not isinstance(value, list | tuple):
            self.must_be(name, Cause.NOT_A_LIST, value)
        elif length is not None and len(value) != length:
            self.must_be(name, Cause.WRONG_LENGTH, len(value), length=length)
        elif most is not None and len(value) > most:
            self.must_be(name, Cause.TOO_LONG, len(value), most=most)
        else:
            return value
        return ()

    def words(self, value: object, name: str, pattern: str, cause: Reasons) -> None:
        items = value if isinstance(value, tuple) else ()
        if not items or not all(isinstance(i, str) and re.fullmatch(pattern, i) for i in items):
            self.must_be(name, cause, value)

    def fields(
        self, value: object, name: str, required: Sequence[str] = (), optional: Sequence[str] = ()
    ) -> Mapping[str, object]:
        value = native(value)
        if not isinstance(value, Mapping):
            self.must_be(name, Cause.NOT_AN_OBJECT, value)
            return {}
        known = [*required, *optional]
        for key in unknown_among(value, known):
            self.add(suggesting(Cause.UNKNOWN_FIELD(name=name, given=shown(key)), key, known), name)
        for key in required:
            if key not in value:
                self.add(Cause.MISSING_FIELD(name=name, key=repr(key)), name)
        return value
