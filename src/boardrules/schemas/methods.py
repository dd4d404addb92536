"""An engine's methods and their ``params``, which it checks and its schemas describe."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

MAX_SECONDS: Final = 10
_LONGEST_NAME: Final = 200
PARTS: Final = (
    *("view", "prompt", "actions", "targets", "events"),
    *("scores", "standings", "places", "rules", "house_rules", "picture"),
)


class Param(NamedTuple):
    """What a field must be: in words, as a JSON Schema, and as a test."""

    wanted: str
    schema: Mapping[str, object]
    fits: Callable[[Any], bool]


def _of(wanted: str, *kinds: str) -> Param:
    types = {"string": str, "integer": int, "object": dict, "boolean": bool, "null": type(None)}
    fitting = [types[kind] for kind in kinds]
    schema = {"type": [*kinds], **({"additionalProperties": True} if "object" in kinds else {})}
    return Param(wanted, schema, lambda value: type(value) in fitting)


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
    **dict.fromkeys(("save", "close", "undo"), (("table",), ())),
    "stop": (("table",), ("seat",)),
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
