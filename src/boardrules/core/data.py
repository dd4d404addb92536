"""Turning values into plain JSON-ready data."""

import enum
import re
from collections.abc import Mapping
from typing import Any

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import shown
from boardrules.core.values import BaseAction


def optional_field(default: Any) -> Any:
    """A keyword field that ``to_data`` leaves out while it has its default."""
    return attrs.field(default=default, kw_only=True, metadata={"optional": True})


def optional_fields(cls: type[Any]) -> Mapping[str, object]:
    """The default of each field that was made by ``optional_field``."""
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    return {field.name: field.default for field in fields if field.metadata.get("optional")}


def type_tag(cls: type) -> str:
    """The ``type`` in an action's data: its class's name in snake case."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", cls.__name__).lower()


def to_data(value: object) -> Any:
    """Plain JSON-ready data for a value of the library, such as a view, action, event or log.

    >>> from boardrules import Draw
    >>> to_data(Draw(("7", "K")))
    {'type': 'draw', 'notation': 'draw 7 K', 'cards': ['7', 'K']}
    """
    if isinstance(value, enum.Enum):
        return to_data(value.value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list | range):
        return [to_data(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): to_data(item) for key, item in value.items()}
    cls = type(value)
    if not attrs.has(cls) and not hasattr(cls, "__dataclass_fields__"):
        raise BoardRulesError(
            f"to_data takes a view, action, violation, result or log, not {shown(value)}"
        )
    data = {name: to_data(getattr(value, name)) for name in field_names(cls)}
    for name, default in optional_fields(cls).items():
        if data[name] == default:
            del data[name]
    if isinstance(value, BaseAction):
        return {"type": type_tag(type(value)), "notation": str(value), **data}
    return data


def field_names(cls: type[Any]) -> list[str]:
    """The public fields of an attrs class or a dataclass."""
    if attrs.has(cls):
        return [field.name for field in attrs.fields(cls) if field.name[0] != "_"]
    import dataclasses  # only a user's game needs it

    return [field.name for field in dataclasses.fields(cls)]
