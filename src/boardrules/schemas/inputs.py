"""The schemas of what a caller sends. They refuse the fields that the code refuses."""

from contextlib import suppress
from typing import Any

from boardrules import catalog
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, InvalidSetup
from boardrules.core.reasons import FIELD
from boardrules.core.records import FORMAT, MAX_MOVES
from boardrules.core.setup import CHANCE_MODES
from boardrules.core.spec import GameSpec
from boardrules.display.speaker import Speaker
from boardrules.schemas.hints import Builder, Schema


def action(builder: Builder, spec: GameSpec) -> Schema:
    """Of a seat's action."""
    return builder.whole(spec.action_type or Any)


def position(builder: Builder, spec: GameSpec) -> Schema:
    """Of ``position=``, which is null for a game that has none."""
    return builder.whole(_position_type(spec))


def record(builder: Builder, spec: GameSpec) -> Schema:
    """Of what ``from_json`` loads."""
    rules = catalog.new(spec, chance="manual").rules
    values = {each.name: builder.of(each.type, each) for each in (*spec.options, *spec.fixed)}
    move = {"type": "string", "pattern": r"^\s*(\*|[0-9]{1,9})\s*:\s*\S"}
    properties = {
        "format": {"enum": [*range(1, FORMAT + 1)]},
        "game": {"type": "string", "pattern": catalog.name_pattern(spec.name)},
        "revision": {"type": "integer", "minimum": 1, "maximum": rules.revision},
        "options": builder.fields(values, ()),
        "chance": {"enum": list(CHANCE_MODES)},
        "tags": {"type": "object", "additionalProperties": True},
        "variant": builder.fields(
            {
                "base": builder.of(str),
                "functions": builder.of(list[str]),
                "start": builder.of(_position_type(spec) | None),
            }
        ),
        "won_by_score": builder.of(bool),
        "moves": {"type": "array", "items": move, "maxItems": MAX_MOVES},
        "position": builder.of(_position_type(spec) | None),
    }
    return builder.fields(properties, ("format", "game", "moves"))


def options(builder: Builder, speaker: Speaker) -> Schema:
    """Of the options of ``new``, with all that a form shows."""

    def said(text: str) -> str:
        return text if FIELD.search(text) else speaker.say(text, {})  # it is no template

    spec, properties = speaker.spec, {}
    for option in spec.options:
        about: Schema = {"title": said(option.title), "description": said(option.description)}
        with suppress(BoardRulesError):  # a default such as a function cannot be shown
            about["default"] = to_data(option.default)
        about |= {"x-seats": option.seats} if option.seats else {}
        about |= {"x-needs": option.needs} if option.needs else {}
        properties[option.name] = about | builder.of(option.type, option)
    properties["players"]["x-default-players"] = [n for n in spec.players if _starts(spec, n)]
    heading = {"title": said(spec.title), "description": said(spec.summary)}
    return heading | builder.fields(properties, ())


def _position_type(spec: GameSpec) -> Any:
    rules = catalog.new(spec, chance="manual").rules
    return (spec.position_type or Any) if hasattr(rules, "from_position") else type(None)


def _starts(spec: GameSpec, players: int) -> bool:
    try:
        catalog.new(spec, players=players, chance="manual")
    except InvalidSetup:
        return False
    return True
