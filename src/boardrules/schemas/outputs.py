"""The schemas of what a match gives out. Open ones allow a later release's fields and codes."""

from collections.abc import Mapping
from typing import Any, cast

from boardrules.core.reasons import details_in
from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE
from boardrules.display.speaker import CLICKED, templates
from boardrules.display.values import Target
from boardrules.schemas.hints import Builder, Schema, any_of


def view(builder: Builder, spec: GameSpec) -> Schema:
    """Of ``Match.view``."""
    return builder.whole(spec.view_type or Any)


def log(builder: Builder, spec: GameSpec) -> Schema:
    """Of ``Match.log``."""
    seat = {"type": "integer", "minimum": CHANCE}
    return {"type": "array", "items": builder.fields({"seat": seat, "action": builder.of(str)})}


def violation(builder: Builder, spec: GameSpec) -> Schema:
    """Of a refusal by ``Match.check`` or ``Match.pick``."""
    # A game that has not listed its codes may use a shared one in a way of its own.
    clicks = templates(spec, "click")
    messages = {**clicks, **templates(spec, "reason")} if spec.reasons else {}
    return _coded(builder, messages, {}, {code: {CLICKED: {"const": True}} for code in clicks})


def event(builder: Builder, spec: GameSpec) -> Schema:
    """Of one of ``Match.events`` or ``Match.preview``."""
    return _coded(builder, templates(spec, "event"), {"move": {"type": "integer", "minimum": 0}})


def prompt(builder: Builder, spec: GameSpec) -> Schema:
    """Of ``Match.prompt``."""
    notes = templates(spec, "note").values()
    noted = {name: builder.of(hint) for note in notes for name, hint in details_in(note).items()}
    messages = templates(spec, "prompt")
    optional = {code: noted for code in messages if "notes" in _details(messages, code)}
    return _coded(builder, messages, {"id": builder.of(str)}, optional)


def pick(builder: Builder, spec: GameSpec) -> Schema:
    """Of ``Match.pick``."""
    builder.definitions["Violation"] = violation(builder, spec)
    builder.definitions["Prompt"] = prompt(builder, spec)
    return builder.fields(
        {
            "targets": builder.of(list[Target]),
            "action": builder.of(cast(Any, spec.action_type or Any) | None),
            "violation": any_of([{"$ref": "#/$defs/Violation"}, builder.of(type(None))]),
            "prompt": any_of([{"$ref": "#/$defs/Prompt"}, builder.of(type(None))]),
        }
    )


def _coded(
    builder: Builder,
    messages: Mapping[str, str],
    others: Schema,
    optional: Mapping[str, Schema] | None = None,
) -> Schema:
    """Each known code with its details, or any other code with any details.

    ``optional`` has the further details that some codes may have.
    """

    def way(code: Schema, details: Schema) -> Schema:
        text = builder.of(str)
        return builder.fields({"code": code, "message": text, "details": details, **others})

    codes = [*dict.fromkeys(key.partition("/")[0] for key in messages)]
    ways = []
    for code in codes:
        details = {name: builder.of(hint) for name, hint in _details(messages, code).items()}
        more = (optional or {}).get(code, {})
        ways.append(way({"const": code}, builder.fields(more | details, details)))
    if builder.closed and ways:
        return {"oneOf": ways}
    unknown = builder.of(str) | ({"not": {"enum": codes}} if codes else {})
    later = way(unknown, builder.fields({}) | {"additionalProperties": True})
    return {"oneOf": [*ways, later]} if ways else later


def _details(messages: Mapping[str, str], code: str) -> dict[str, Any]:
    """Those of every form of a code. A form ``code/name`` is for when ``name`` is null or empty."""
    worded: dict[str, Any] = {}
    declared: dict[str, Any] = {}
    lacking = []
    for key, template in messages.items():
        own, _, name = key.partition("/")
        if own == code:
            worded |= details_in(template)
            declared |= getattr(template, "extra", {})
            lacking += [name] if name else []
    return worded | {name: worded.get(name, Any) | None for name in lacking} | declared
