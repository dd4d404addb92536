"""Trying a set-up out, so that the lobby offers only what starts and what makes a difference."""

from collections.abc import Iterator
from typing import Any

import boardrules
from examples.web_table.seating import start


def form(name: str, language: str) -> dict[str, Any]:
    """The schema of a game's options. Its one example has them as a usual table reads them."""
    schema = boardrules.schema(name, "options", language=language)
    usual = _resolved(name, schema["properties"]["players"]["default"], {})
    return {**schema, "examples": [boardrules.to_data(usual or {})]}


def verdict(name: str, players: int, options: dict[str, Any], language: str) -> dict[str, Any]:
    """Why this set-up would not start, with how many players it would, and its idle options."""
    fields = boardrules.schema(name, "options")["properties"]
    sizes = range(fields["players"]["minimum"], fields["players"]["maximum"] + 1)
    told = []
    try:
        start(name, players, options)
    except boardrules.InvalidSetup as error:
        told = [boardrules.tell(each, name, language=language) for each in error.violations]

    def fitted(seats: int) -> dict[str, Any]:
        """The options, with each list that has an entry per seat made as long as that."""
        return {
            key: (value * seats)[:seats]
            if fields.get(key, {}).get("x-seats") == "each" and isinstance(value, list)
            else value
            for key, value in options.items()
        }

    return {
        "problem": "; ".join(dict.fromkeys(told)) or None,
        "players": [n for n in sizes if _resolved(name, n, fitted(n))],
        "idle": [key for key in fields if _is_idle(name, players, options, key, fields[key])],
    }


def _resolved(name: str, players: int, options: dict[str, Any]) -> dict[str, Any] | None:
    """The options as the game reads them, or ``None`` if it does not start."""
    try:
        return dict(start(name, players, options).rules.options)
    except boardrules.InvalidSetup:
        return None


def _is_idle(name: str, players: int, options: dict[str, Any], key: str, field: Any) -> bool:
    """Whether no other value of this option would change the game."""
    usual = _resolved(name, players, {k: v for k, v in options.items() if k != key})
    if key == "players" or usual is None:
        return False
    if "x-needs" in field and not usual.get(field["x-needs"]):
        return True
    values = [*range(players)] if field.get("x-seats") == "one" else [*_values(field, players)]
    tried = [_resolved(name, players, {**options, key: value}) for value in values]
    return bool(tried) and all(each in (None, usual) for each in tried)


def _values(field: Any, players: int) -> Iterator[Any]:
    """Values to try, for a choice or for a list of choices with one for each seat."""
    for way in field.get("anyOf", [field]):
        if way.get("type") == "boolean":
            yield from (False, True)
        elif field.get("x-seats") == "each" and "items" in way:
            yield from ([value] * players for value in _values(way["items"], players))
        elif way.get("type") == "array" and way.get("minItems") == way.get("maxItems", -1):
            yield [way["items"].get("minimum", 0) + n for n in range(way["minItems"])]
        else:
            yield from way.get("enum", ())
