"""JSON Schemas of a game's data, derived from its types."""

import collections.abc
import importlib
import types
from typing import Any, Final, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import attrs

from boardrules import catalog
from boardrules.core.companions import companion
from boardrules.core.data import type_tag
from boardrules.core.reasons import Reasons, SharedReason
from boardrules.core.records import FORMAT, MAX_MOVES
from boardrules.core.setup import CHANCE_MODES
from boardrules.core.values import BaseAction

_Schema = dict[str, Any]
_SCALARS: Final = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


def schema_for(name: str, kind: str) -> _Schema:
    """The schema of a game's ``view``, ``action``, ``violation`` or ``record``."""
    name = catalog.canonical_name(name)
    builder = _Builder()
    if kind == "violation":
        schema = {"oneOf": [builder.violation(reason) for reason in reasons_of(name)]}
    elif kind == "record":
        schema = builder.record(name)
    else:
        schema = builder.of(getattr(catalog.package(name), kind.title()))
        if "$ref" in schema:
            schema = builder.definitions.pop(kind.title())
    title = "".join(word.title() for word in (*name.replace("_", ".").split("."), kind))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        **schema,
        **({"$defs": builder.definitions} if builder.definitions else {}),
    }


def reasons_of(name: str) -> list[Reasons]:
    """Every reason of a game: the shared ones, its family's, and its own."""
    reasons: list[Reasons] = list(SharedReason)
    home = type(catalog.new(name, chance="manual").rules).__module__.rpartition(".")[0]
    for package in dict.fromkeys((f"boardrules.{name.partition('.')[0]}", home)):
        module = importlib.import_module(f"{package}.reasons")
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, Reasons):
                reasons += value
    return reasons


def _object(properties: _Schema, required: collections.abc.Iterable[str]) -> _Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, _Schema] = {}

    def of(self, hint: Any) -> _Schema:
        """The schema of what ``to_data`` makes of a value of this type."""
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, types.UnionType):
            options = [option for option in map(self.of, arguments) if option]
            return {"anyOf": options} if len(options) > 1 else options[0]
        if origin in (tuple, list, collections.abc.Sequence):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is collections.abc.Mapping:
            values = self.of(arguments[1])
            return {"type": "object", "additionalProperties": values} if values else {}
        if origin is collections.abc.Callable:
            return {}  # a function has no data; a record holds its name
        hints = get_type_hints(hint)
        names = hints if is_typeddict(hint) else attrs.fields_dict(hint)
        properties = {name: self.of(hints[name]) for name in names}
        if issubclass(hint, BaseAction):
            properties = {"type": {"const": type_tag(hint)}, "notation": self.of(str), **properties}
        required = getattr(hint, "__required_keys__", properties)
        self.definitions[hint.__name__] = _object(
            properties, [n for n in properties if n in required]
        )
        return {"$ref": f"#/$defs/{hint.__name__}"}

    def violation(self, reason: Reasons) -> _Schema:
        details = {name: self.of(hint) for name, hint in reason.details.items()}
        properties = {
            "code": {"const": reason.code},
            "message": self.of(str),
            "details": _object(details, details),
        }
        return _object(properties, properties)

    def record(self, name: str) -> _Schema:
        package = catalog.package(name)
        hints, known = get_type_hints(package.new), catalog.defaults(name)
        options = {option: self.of(hints[option]) for option in known}
        options["players"] |= {"minimum": package.PLAYERS[0], "maximum": package.PLAYERS[-1]}
        move = {"type": "string", "pattern": r"^(\*|[0-9]+): \S"}
        properties = {
            "format": {"const": FORMAT},
            "game": {"const": name},
            "revision": {"type": "integer", "minimum": 1},
            "options": _object(options, ()),
            "chance": {"enum": list(CHANCE_MODES)},
            "moves": {"type": "array", "items": move, "maxItems": MAX_MOVES},
        }
        rules = catalog.new(name, chance="manual").rules
        if hasattr(rules, "from_position") and (form := companion(rules, "position")):
            properties["position"] = self.of(form.Position)
        return _object(properties, ("format", "game", "moves"))
