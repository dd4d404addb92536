"""The methods with their ``params``, and the limits on a request."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from boardrules.core.records import MAX_BYTES
from boardrules.core.validation import shown, suggestion
from boardrules.engine.screens import PARTS

MAX_LINE: Final = MAX_BYTES + (1 << 20)  # bytes; any record fits
MAX_BATCH: Final = 1000
MAX_THINKING: Final = 20  # requests of a batch that are `choose` or `analyse`
MAX_TABLES: Final = 20_000
MAX_SECONDS: Final = 10
MAX_ITERATIONS: Final = 2000
MAX_EXACT: Final = 2**53 - 1  # the largest whole number that JavaScript holds exactly
_LONGEST_NAME: Final = 200

PARSE_ERROR: Final = -32700
INVALID_REQUEST: Final = -32600
NO_SUCH_METHOD: Final = -32601
INVALID_PARAMS: Final = -32602
INTERNAL_ERROR: Final = -32603
REFUSED: Final = 1


class Fault(Exception):
    """A request that cannot be carried out, with JSON-RPC's code and the field at fault."""

    def __init__(self, code: int, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code, self.message, self.field = code, message, field


class Param(NamedTuple):
    """What a field must be: in words, as a JSON Schema, and as a test."""

    wanted: str
    schema: Mapping[str, object]
    fits: Callable[[Any], bool]


def _of(wanted: str, *kinds: str) -> Param:
    types = {"string": str, "integer": int, "object": dict, "boolean": bool, "null": type(None)}
    fitting = [types[kind] for kind in kinds]
    return Param(wanted, {"type": [*kinds]}, lambda value: type(value) in fitting)


def _texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


PARAMS: Final = {
    "table": Param(
        f"a name of 1 to {_LONGEST_NAME} characters",
        {"type": "string", "minLength": 1, "maxLength": _LONGEST_NAME},
        lambda value: isinstance(value, str) and 0 < len(value) <= _LONGEST_NAME,
    ),
    **dict.fromkeys(("game", "language", "chance", "bot", "reason"), _of("text", "string")),
    **dict.fromkeys(("options", "position", "tags"), _of("an object", "object")),
    **dict.fromkeys(("action", "record"), _of("an object or its text", "object", "string")),
    "seed": _of("a whole number", "integer"),
    "seat": _of("a whole number or null", "integer", "null"),
    "at": _of("a prompt's number or its id", "integer", "string"),
    "narrow": _of("true or false", "boolean"),
    "since": Param(
        "a number of moves, from 0",
        {"type": "integer", "minimum": 0},
        lambda value: type(value) is int and value >= 0,
    ),
    "clicks": Param("a list of ids", {"type": "array", "items": {"type": "string"}}, _texts),
    "parts": Param(
        f"a list of some of {', '.join(PARTS)}",
        {"type": "array", "items": {"enum": [*PARTS]}},
        lambda value: _texts(value) and {*value} <= {*PARTS},
    ),
    "seconds": Param(
        f"a number above 0, and at most {MAX_SECONDS}",
        {"type": "number", "exclusiveMinimum": 0, "maximum": MAX_SECONDS},
        lambda value: type(value) in (int, float) and 0 < value <= MAX_SECONDS,
    ),
}

METHODS: Final[Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]]] = {
    "games": ((), ("language",)),
    "new": (("table", "game"), ("options", "seed", "chance", "position", "tags")),
    "load": (("table", "record"), ("seed",)),
    **dict.fromkeys(("save", "close", "undo", "stop"), (("table",), ())),
    "screen": (("table",), ("seat", "language", "narrow", "since", "parts")),
    "pick": (("table", "seat"), ("clicks", "language")),
    "check": (("table", "action"), ("seat", "language")),
    "apply": (("table", "action"), ("seat", "at", "language")),
    "choose": (("table", "seat"), ("bot", "seed")),
    "analyse": (("table", "seat"), ("seconds", "seed")),
    **dict.fromkeys(("retract", "leave"), (("table", "seat"), ())),
    "resign": (("table", "seat"), ("reason",)),
}
"""Each method's required ``params``, and its optional ones."""


def read_params(method: str, given: object) -> dict[str, Any]:
    """The ``params`` of a method. But for a seat, ``null`` is the same as leaving one out."""
    if method not in METHODS:
        message = f"there is no method {shown(method)}; {suggestion(method, METHODS)}"
        raise Fault(NO_SUCH_METHOD, message, "method")
    if not isinstance(given, dict):
        raise Fault(INVALID_PARAMS, "params must be an object with named fields", "params")
    (required, optional), params = METHODS[method], {}
    for name, value in given.items():
        if name not in required and name not in optional:
            advice = suggestion(name, required + optional)
            raise Fault(
                INVALID_PARAMS, f"{method} has no field {shown(name)}; {advice}", name[:100]
            )
        if type(value) is float and value.is_integer():  # some languages write 2 as 2.0
            value = int(value)
        if PARAMS[name].fits(value):
            params[name] = value
        elif value is not None:
            message = f"{name} must be {PARAMS[name].wanted}, not {shown(value)}"
            raise Fault(INVALID_PARAMS, message, name)
    for name in required:
        if name not in params:
            raise Fault(INVALID_PARAMS, f"{method} needs the field {name!r}", name)
    return params
