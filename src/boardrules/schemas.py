"""JSON Schemas of a game's data, derived from its spec."""

import collections.abc
import dataclasses
import functools
import operator
import types
from typing import (
    Any,
    Final,
    Literal,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs

from boardrules import catalog
from boardrules.core.data import field_names, type_tag
from boardrules.core.reasons import SharedReason, details_in, messages_of
from boardrules.core.records import FORMAT, MAX_MOVES
from boardrules.core.setup import CHANCE_MODES
from boardrules.core.spec import GameSpec
from boardrules.core.values import BaseAction
from boardrules.kit.options import Option

_Schema = dict[str, Any]
_SCALARS: Final = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def schema_for(name: str, kind: str) -> _Schema:
    """The schema of a game's ``view``, ``action``, ``violation`` or ``record``."""
    spec, builder = catalog.spec_named(name), _Builder(for_input=kind in ("action", "record"))
    if kind == "violation":
        schema = builder.violations(spec)
    elif kind == "record":
        schema = builder.record(spec)
    else:
        hint = spec.view_type if kind == "view" else spec.action_type
        schema = builder.of(Any if hint is None else hint)
        if "$ref" in schema:
            schema = builder.definitions.pop(hint.__name__)
    title = "".join(word.title() for word in (*spec.name.replace("_", ".").split("."), kind))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        **schema,
        **({"$defs": builder.definitions} if builder.definitions else {}),
    }


def reasons_of(spec: GameSpec) -> dict[str, str]:
    """The template of every reason of a game, the shared ones first."""
    return {**messages_of(SharedReason), **spec.reasons}


def _object(properties: _Schema, required: collections.abc.Iterable[str]) -> _Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


class _Builder:
    """What we are sent may lack whatever the code does without."""

    def __init__(self, for_input: bool) -> None:
        self.for_input = for_input
        self.definitions: dict[str, _Schema] = {}

    def of(self, hint: Any, option: Option | None = None) -> _Schema:
        """The schema of what ``to_data`` makes of such a value, within an option's limits."""
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is int and option and option.range:
            return {"type": "integer", "minimum": option.range[0], "maximum": option.range[-1]}
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, types.UnionType):
            found = [self.of(each, option) for each in arguments]
            ways = [way for n, way in enumerate(found) if way not in found[:n]]
            return {"anyOf": ways} if len(ways) > 1 else ways[0]
        if origin in (tuple, list, collections.abc.Sequence):
            size = option and option.length
            low, high = (size[0], size[-1]) if isinstance(size, range) else (size, size)
            sizes = {"minItems": low, "maxItems": high} if size else {}
            kinds = functools.reduce(operator.or_, [each for each in arguments if each is not ...])
            return {"type": "array", "items": self.of(kinds, option), **sizes}
        if origin in (dict, collections.abc.Mapping):
            values = self.of(arguments[1], option)
            if option and option.keys:
                return _object(dict.fromkeys(option.keys, values), ())
            return {"type": "object", "additionalProperties": values} if values else {}
        if is_typeddict(hint) or attrs.has(hint) or dataclasses.is_dataclass(hint):
            return self.definition(hint)
        if origin is collections.abc.Callable:
            return self.of(str)  # a record holds a function's name
        return {}

    def definition(self, cls: Any) -> _Schema:
        if cls.__name__ not in self.definitions:
            self.definitions[cls.__name__] = {}  # a class may refer to itself
            hints = get_type_hints(cls)
            names = hints if is_typeddict(cls) else field_names(cls)
            properties = {name: self.of(hints.get(name)) for name in names}
            if issubclass(cls, BaseAction):
                properties = {
                    "type": {"const": type_tag(cls)},
                    "notation": self.of(str),
                    **properties,
                }
            required = self.required(cls, properties)
            self.definitions[cls.__name__] = _object(
                properties, [n for n in properties if n in required]
            )
            if self.for_input and issubclass(cls, BaseAction):  # other fields are ignored
                self.definitions[cls.__name__]["additionalProperties"] = True
        return {"$ref": f"#/$defs/{cls.__name__}"}

    def required(self, cls: Any, properties: _Schema) -> collections.abc.Container[str]:
        if self.for_input and issubclass(cls, BaseAction):
            return ["notation"]
        if self.for_input and attrs.has(cls):
            return [field.name for field in attrs.fields(cls) if field.default is attrs.NOTHING]
        return cast(_Schema, getattr(cls, "__required_keys__", properties))

    def violations(self, spec: GameSpec) -> _Schema:
        if not spec.reasons:  # the game has not listed its codes
            return self.violation(self.of(str), {"type": "object"})
        ways = []
        for code, template in reasons_of(spec).items():
            details = {name: self.of(hint) for name, hint in details_in(template).items()}
            ways.append(self.violation({"const": code}, _object(details, details)))
        return {"oneOf": ways}

    def violation(self, code: _Schema, details: _Schema) -> _Schema:
        properties = {"code": code, "message": self.of(str), "details": details}
        return _object(properties, properties)

    def record(self, spec: GameSpec) -> _Schema:
        rules = catalog.new(spec.name, chance="manual").rules
        options = {option.name: self.of(option.type, option) for option in spec.options}
        move = {"type": "string", "pattern": r"^\s*(\*|[0-9]{1,9})\s*:\s*\S"}
        properties = {
            "format": {"enum": [*range(1, FORMAT + 1)]},
            "game": {"type": "string", "pattern": catalog.name_pattern(spec.name)},
            "revision": {"type": "integer", "minimum": 1, "maximum": rules.revision},
            "options": _object(options, ()),
            "chance": {"enum": list(CHANCE_MODES)},
            "tags": {"type": "object", "additionalProperties": True},
            "moves": {"type": "array", "items": move, "maxItems": MAX_MOVES},
        }
        properties["position"] = self.of(type(None))
        if hasattr(rules, "from_position"):
            properties["position"] = self.of((spec.position_type or Any) | None)
        return _object(properties, ("format", "game", "moves"))
