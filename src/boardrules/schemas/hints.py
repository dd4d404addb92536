"""From a Python type to the schema of what ``to_data`` makes of it."""

import dataclasses
import functools
import operator
import types
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import (
    Any,
    Final,
    Literal,
    TypeAlias,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs

from boardrules.core.data import field_names, optional_fields, type_tag
from boardrules.core.options import Option
from boardrules.core.values import BaseAction

Schema: TypeAlias = dict[str, Any]

_SCALARS: Final = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


class Builder:
    """What we are sent may lack whatever the code does without; what we send may gain fields.

    A ``closed`` schema leaves no such room.
    With ``label``, each choice of text and each field of a class has its words under ``x-labels``.
    """

    def __init__(
        self, for_input: bool, label: Callable[[str], str] | None = None, closed: bool = False
    ) -> None:
        self.for_input, self.label, self.closed = for_input, label, closed
        self.definitions: dict[str, Schema] = {}

    def fields(self, properties: Schema, required: Iterable[str] | None = None) -> Schema:
        """An object. All its properties are required, unless told otherwise."""
        return {
            "type": "object",
            "properties": properties,
            "required": list(properties if required is None else required),
            "additionalProperties": not (self.for_input or self.closed),
        }

    def whole(self, hint: Any) -> Schema:
        """As ``of``, with a class's own fields in place of a reference to them."""
        schema = self.of(hint)
        if "$ref" not in schema:
            return schema
        if repr(schema["$ref"]) in repr(self.definitions):  # it refers to itself
            return self.definitions[hint.__name__]
        return self.definitions.pop(hint.__name__)

    def of(self, hint: Any, option: Option | None = None) -> Schema:
        """The schema of such a value, within an option's limits."""
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is int and option and option.range:
            return {"type": "integer", "minimum": option.range[0], "maximum": option.range[-1]}
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if origin is Literal:
            return {"enum": list(arguments), **self._labels(arguments)}
        if origin in (Union, types.UnionType):
            return any_of([self.of(each, option) for each in arguments])
        if origin in (tuple, list, Sequence):
            size = (
                len(arguments)
                if origin is tuple and ... not in arguments
                else option and option.length
            )
            low, high = (size[0], size[-1]) if isinstance(size, range) else (size, size)
            sizes = {"minItems": low, "maxItems": high} if size else {}
            kinds = functools.reduce(operator.or_, [each for each in arguments if each is not ...])
            return {"type": "array", "items": self.of(kinds, option), **sizes}
        if origin in (dict, Mapping):
            values = self.of(arguments[1], option)
            if option and option.keys:
                keyed = self.fields(dict.fromkeys(option.keys, values), ())
                return keyed | self._labels(option.keys)
            return {"type": "object", "additionalProperties": values} if values else {}
        if is_typeddict(hint) or attrs.has(hint) or dataclasses.is_dataclass(hint):
            return self._definition(hint)
        if is_rule(hint):
            # A record holds the name of a user's function or rule, but a name cannot start a game.
            return {**self.of(str), "readOnly": True}
        return {}

    def _labels(self, choices: Iterable[object]) -> Schema:
        if self.label is None:
            return {}
        return {"x-labels": {each: self.label(each) for each in choices if isinstance(each, str)}}

    def _definition(self, cls: Any) -> Schema:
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
            required = self._required(cls, properties)
            schema = self.fields(properties, [name for name in properties if name in required])
            if issubclass(cls, BaseAction) and not self.closed:  # other fields are ignored
                schema["additionalProperties"] = True
            self.definitions[cls.__name__] = schema | self._labels(names)
        return {"$ref": f"#/$defs/{cls.__name__}"}

    def _required(self, cls: Any, properties: Schema) -> Container[str]:
        if self.for_input and issubclass(cls, BaseAction):
            return ["notation"]
        if self.for_input and attrs.has(cls):
            return [field.name for field in attrs.fields(cls) if field.default is attrs.NOTHING]
        always = properties.keys() - optional_fields(cls).keys()
        return cast(set[str], getattr(cls, "__required_keys__", always))


def is_rule(hint: Any) -> bool:
    """Whether a value of this type is a user's code: a function, or an object with a name."""
    is_data = is_typeddict(hint) or attrs.has(hint) or dataclasses.is_dataclass(hint)
    has_name = "name" in getattr(hint, "__annotations__", ())
    return (get_origin(hint) or hint) is Callable or (has_name and not is_data)


def any_of(found: Sequence[Schema]) -> Schema:
    """What fits one of these schemas."""
    ways = [way for n, way in enumerate(found) if way not in found[:n]]
    return {"anyOf": ways} if len(ways) > 1 else ways[0]
