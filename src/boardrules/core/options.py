"""An option, described once. Its validation is here; ``schemas`` derives its schema."""

import builtins
from collections.abc import Callable, Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Final, Literal, Union, get_args, get_origin

import attrs

from boardrules.core.causes import Cause
from boardrules.core.validation import Problems, as_int, native

_UNIONS: Final = (Union, UnionType)


@attrs.frozen
class Option:
    """One option of a game: enough to check a value, to write a schema and to build a form.

    ``type`` is ``int``, ``bool``, ``str``, a ``Literal`` of strings, a ``Sequence`` of one of
    those or a ``Mapping`` from ``str`` to one, and any of them may be joined with ``| None``.
    A ``tuple`` of a fixed size, such as ``tuple[int, int]``, is checked entry by entry.
    ``range`` bounds each number in the value, ``length`` is the size or sizes of a sequence, and
    ``keys`` lists those that a mapping may have.

    A value of another type reaches the rules as it was given, or as ``read`` returns it. That
    function raises ``InvalidSetup`` for a bad one.

    ``seats`` tells a form that the value is ``"one"`` seat, or has an entry for ``"each"`` seat.
    ``needs`` names a yes-or-no option without which this one changes nothing.

    >>> Option("goal", int, 100, "Goal", "The score that wins", range=range(1, 1001)).default
    100
    """

    name: str
    type: Any
    default: Any = attrs.field(hash=False)
    title: str
    description: str = ""
    range: builtins.range | None = attrs.field(default=None, kw_only=True)
    length: int | builtins.range | None = attrs.field(default=None, kw_only=True)
    keys: Sequence[str] | None = attrs.field(default=None, kw_only=True, hash=False)
    read: Callable[[Any], object] | None = attrs.field(default=None, kw_only=True)
    seats: Literal["one", "each"] | None = attrs.field(default=None, kw_only=True)
    needs: str | None = attrs.field(default=None, kw_only=True)


def first_option(most_players: int) -> Option:
    """The option that says which seat begins."""
    about = "The player who begins"
    return Option("first", int, 0, "First player", about, range=range(most_players), seats="one")


def check_first(first: int, players: int) -> None:
    """Raise ``InvalidSetup`` unless the seat that begins is at the table."""
    problems = Problems()
    problems.integer(first, "first", 0, players - 1)
    problems.report()


def plain_option(name: str, default: object) -> Option:
    """The stand-in for an option that nobody has described: it is of its default's kind."""
    kind = type(default) if type(default) in (int, bool, str) else Any
    return Option(name, kind, default, name.replace("_", " ").capitalize())


def read_option(option: Option, value: object) -> object:
    """The value as the rules get it; raises ``InvalidSetup``."""
    value = native(value)
    if value is option.default:
        return value
    if option.read is not None:
        return option.read(value)
    problems = Problems()
    checked = _read(option, option.type, value, option.name, problems)
    problems.report()
    return checked


def _read(option: Option, hint: Any, value: object, name: str, problems: Problems) -> object:
    if hint is int:
        return _read_number(option.range, value, name, problems)
    if hint is bool:
        return problems.flag(value, name)
    if hint is str and not isinstance(value, str):
        problems.must_be(name, Cause.NOT_TEXT, value)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in _UNIONS and len(arguments) == 2 and arguments[1] is NoneType:
        if value is not None and get_origin(arguments[0]) is Literal:
            return problems.choice(value, name, (*get_args(arguments[0]), None))
        return None if value is None else _read(option, arguments[0], value, name, problems)
    if origin is Literal:
        return problems.choice(value, name, arguments)
    if origin is Sequence:
        if isinstance(option.length, range):
            items = problems.items(value, name, most=option.length[-1])
            if not problems.found and len(items) < option.length[0]:
                problems.must_be(name, Cause.TOO_SHORT, value, least=option.length[0])
        else:
            items = problems.items(value, name, option.length)
        return tuple(
            _read(option, arguments[0], item, f"{name}[{index}]", problems)
            for index, item in enumerate(items)
        )
    if origin is tuple and ... not in arguments:
        parts = enumerate(problems.items(value, name, len(arguments)))
        return tuple(_read(option, arguments[n], v, f"{name}[{n}]", problems) for n, v in parts)
    if origin is Mapping:
        keys = option.keys or [*map(str, value if isinstance(value, Mapping) else ())]
        fields = problems.fields(value, name, optional=keys)
        return {
            key: _read(option, arguments[1], fields[key], f"{name}[{key!r}]", problems)
            for key in keys
            if key in fields
        }
    return value


def _read_number(within: range | None, value: object, name: str, problems: Problems) -> object:
    if within is None:
        number = as_int(value)
        if number is None:
            problems.must_be(name, Cause.NOT_A_NUMBER, value)
        return number
    return problems.integer(value, name, within[0], within[-1])
