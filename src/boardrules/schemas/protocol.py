"""The schemas of an engine's requests and replies, for the tables of one game.

Each method has named definitions, such as ``ScreenParams`` and ``ScreenResult``.
"""

from typing import Any, get_args

from boardrules.core.setup import CHANCE_MODES
from boardrules.core.spec import GameSpec
from boardrules.core.values import RESIGNATIONS, BaseAction, Result
from boardrules.display.speaker import Speaker
from boardrules.display.values import Target
from boardrules.schemas import inputs, outputs
from boardrules.schemas.hints import Builder, Schema, any_of
from boardrules.schemas.methods import METHODS, PARAMS


def request(builder: Builder, spec: GameSpec) -> Schema:
    """Of a request, a notification or a batch."""
    options = inputs.options(builder, Speaker(spec, "en"))["properties"]
    action = builder.fields({"notation": builder.of(str)}) | {"additionalProperties": True}
    fields = {name: dict(param.schema) for name, param in PARAMS.items()} | {
        "options": _named(builder, "NewOptions", builder.fields(options, ())),
        "position": inputs.position(builder, spec),
        "action": any_of([builder.of(str), action]),
        "chance": {"enum": [*CHANCE_MODES]},
        "reason": {"enum": [*RESIGNATIONS]},
    }
    ways = []
    for method, (required, optional) in METHODS.items():
        params = {name: fields[name] for name in required}
        params |= {name: _or_null(fields[name]) for name in optional}
        named = _named(builder, f"{method.title()}Params", builder.fields(params, required))
        whole = builder.fields(
            {**_envelope(), "method": {"const": method}, "params": named},
            ["jsonrpc", "method", *(["params"] if required else [])],
        )
        ways.append(_named(builder, f"{method.title()}Request", whole))
    return _alone_or_batch(_named(builder, "Request", any_of(ways)))


def reply(builder: Builder, spec: GameSpec) -> Schema:
    """Of the reply to a request or to a batch."""
    for hint in (spec.view_type, spec.action_type):  # a game's classes get their names first
        builder.of(hint)
    violation = _named(builder, "Violation", outputs.violation(builder, spec))
    results = _results(builder, spec, violation)
    named = [_named(builder, f"{method.title()}Result", results[method]) for method in METHODS]
    text = builder.of(str)
    problem = builder.fields({"code": text, "message": text, "details": _any_object()})
    data = {
        "error": text,
        "field": _or_null(text),
        "violation": violation,
        "violations": _list_of(problem),
    }
    error = {"code": builder.of(int), "message": text, "data": builder.fields(data, ())}
    outcomes = {
        "Success": {"result": any_of(named)},
        "Failure": {"error": _named(builder, "ReplyError", builder.fields(error))},
    }
    ways = [
        _named(builder, name, builder.fields(_envelope() | outcome))
        for name, outcome in outcomes.items()
    ]
    return _alone_or_batch(_named(builder, "Reply", {"oneOf": ways}))


def _results(builder: Builder, spec: GameSpec, violation: Schema) -> dict[str, Schema]:
    text, whole, wholes = builder.of(str), builder.of(int), builder.of(list[int])
    prompt = _named(builder, "Prompt", outputs.prompt(builder, spec))
    action, targets = _action(builder, spec, {}), builder.of(list[Target])
    status = {
        "moves": whole,
        "prompt_number": whole,
        "actors": wholes,
        "result": _or_null(builder.of(Result)),
    }
    score = any_of([whole, text])  # text, where JavaScript would round it
    place = {
        "place": whole,
        "seat": whole,
        "name": text,
        "score": score,
        "won": builder.of(bool),
        "gone": _or_null({"enum": ["left", *RESIGNATIONS, "stopped"]}),
        "note": _or_null(text),
    }
    parts = {
        "view": builder.of(spec.view_type or Any),
        "prompt": prompt,
        "actions": _list_of(_action(builder, spec, {"label": text})),
        "targets": targets,
        "events": _list_of(_named(builder, "Event", outputs.event(builder, spec))),
        "scores": _list_of(score),
        "standings": _list_of(wholes),
        "places": _list_of(_named(builder, "SeatPlace", builder.fields(place))),
        "rules": text,
        "house_rules": _list_of(text),
        "picture": text,
    }
    game = {
        **dict.fromkeys(("name", "title", "summary"), text),
        "players": wholes,
        **dict.fromkeys(("options", "form"), _any_object()),
    }
    pick = {"action": action, "violation": violation, "prompt": prompt}
    bound = builder.of(float | None)
    estimate = builder.fields({"mean": builder.of(float), "low": bound, "high": bound})
    advice = {"action": action, "win_rate": estimate, "score": estimate}
    return {
        **dict.fromkeys(METHODS, _named(builder, "TableStatus", builder.fields(status))),
        "games": _list_of(builder.fields(game)),
        "save": builder.fields({"record": dict(PARAMS["record"].schema)}),
        "close": builder.of(type(None)),
        "screen": builder.fields(status | parts, status),
        "pick": builder.fields({"targets": targets} | {k: _or_null(v) for k, v in pick.items()}),
        "check": _or_null(violation),
        "choose": builder.fields({"action": text}),
        "analyse": _list_of(builder.fields(advice)),
    }


def _action(builder: Builder, spec: GameSpec, more: Schema) -> Schema:
    """Of an action with its notation, and with ``more`` fields."""
    kinds = get_args(spec.action_type) or (spec.action_type,)
    if not all(isinstance(kind, type) and issubclass(kind, BaseAction) for kind in kinds):
        return builder.fields({"notation": builder.of(str), **more}) | _any_object()
    ways = []
    for kind in kinds:
        plain, own = builder.of(kind), builder.definitions[kind.__name__]
        longer = builder.fields(own["properties"] | more, [*own["required"], *more])
        ways.append(longer if more else plain)
    return any_of(ways)


def _named(builder: Builder, name: str, schema: Schema) -> Schema:
    """A reference to the schema. A game's class that has this name keeps it."""
    while name in builder.definitions:
        name += "_"
    builder.definitions[name] = schema
    return {"$ref": f"#/$defs/{name}"}


def _envelope() -> Schema:
    return {"jsonrpc": {"const": "2.0"}, "id": {"type": ["string", "number", "null"]}}


def _alone_or_batch(one: Schema) -> Schema:
    return any_of([one, _list_of(one) | {"minItems": 1}])


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _or_null(schema: Schema) -> Schema:
    return any_of([schema, {"type": "null"}])


def _any_object() -> Schema:
    return {"type": "object", "additionalProperties": True}
