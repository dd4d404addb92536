"""Real data fits the schemas, and wrong data does not."""

import json

import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import to_data
from boardrules.schemas import schema_for
from tests.keezen import test_refusals as keezen
from tests.promises.test_records import FOLDER
from tests.qwixx.support import CLASSIC
from tests.support import GAMES, playout

KINDS = ("view", "action", "violation", "record")


def validator(name, kind):
    schema = json.loads(json.dumps(schema_for(name, kind)))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def spoiled(data):
    """Copies of an object that each lack a field, have one too many, or have a wrong type."""
    yield {**data, "extra": 1}
    for key in data:
        yield {**data, key: 1.5}
        yield {other: value for other, value in data.items() if other != key}


@pytest.mark.parametrize("name", GAMES)
def test_views_actions_and_violations(name):
    view, action, violation = (validator(name, kind) for kind in KINDS[:3])
    options = {"players": 5} if name in ("qwixx.characters", "fwiip") else {}
    games = list(playout(boardrules.new(name, chance="manual", **options), purpose=0.8))
    for game in (*games[:: len(games) // 8], games[-1]):
        view.validate(to_data(game.view(None)))
        view.validate(to_data(game.view(0)))
    moves = {(type(m.action), m.seat < 0): m for m in games[-1].history}.values()
    for move in moves:
        if move.seat >= 0:
            action.validate(to_data(move.action))
            data, before = to_data(move.action), games[games[-1].history.index(move)]
            for given in (*spoiled(data), {"notation": data["notation"]}):
                assert action.is_valid(given) == (before.check(given, move.seat) is None), given
    tried = [(m.action, m.seat) for m in games[-1].history[:: len(games) // 12]] + [("", None)]
    refusals = {
        v.code: to_data(v) for game in games[-40:] for move in tried if (v := game.check(*move))
    }
    assert len(refusals) >= 4
    for data in refusals.values():
        violation.validate(data)
        wrong = [*spoiled(data), *({**data, "details": d} for d in spoiled(data["details"]))]
        assert not any(map(violation.is_valid, wrong))
    assert not any(map(view.is_valid, spoiled(to_data(games[-1].view(0)))))


def test_the_details_of_every_refusal_of_keezen():
    violation = validator("keezen", "violation")
    for own, other, move, _ in keezen.PLAYS:
        game = keezen.at([own, other, [], []], move.split()[0], king_moves=False)
        assert violation.is_valid(to_data(game.check(move))), move


@pytest.mark.parametrize("name", GAMES)
def test_records(name):
    record = validator(name, "record")
    for kind in ("finished", "unfinished"):
        data = json.loads((FOLDER / "format-1" / f"{name}-{kind}.json").read_bytes())
        record.validate(data)
    for wrong in (
        {"game": "chess"},
        {"moves": ["pass"]},
        {"options": {"players": 15}},
        {"options": {"colour": 1}},
        {"position": {"colour": 1}},
        {"chance": "dice"},
    ):
        assert not record.is_valid({**data, **wrong})


@pytest.mark.parametrize(
    "change",
    [
        {"format": 1.0, "revision": 1.0, "options": {"players": 2.0}, "position": {"active": 1.0}},
        {"options": {"players": 2.5}},
        {"game": " Qwixx", "moves": [" * :roll w1 w1 r1 y1 g1 b1 "], "position": None},
        {"game": "qwixxx"},
        {"revision": 2},
        {"format": 2, "tags": {"a": [1.5]}},
        {"format": 2, "tags": []},
        {"options": {"sheet": {"rows": [{"cells": c, "padlock": p} for c, p in CLASSIC]}}},
    ],
    ids=range(8),
)
def test_the_record_schema_allows_what_loads(change):
    data = {"format": 1, "game": "qwixx", "moves": [], **change}
    try:
        loads = bool(boardrules.from_json(json.dumps(data)))
    except boardrules.InvalidRecord:
        loads = False
    assert validator("qwixx", "record").is_valid(data) == loads
    assert loads == ((len(change) > 1 and change.get("tags") != []) or "sheet" in str(change))


def nodes(schema):
    yield schema
    for key in ("properties", "$defs"):
        for child in schema.get(key, {}).values():
            yield from nodes(child)
    for child in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from nodes(child)
    if "items" in schema:
        yield from nodes(schema["items"])


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_left_untyped(name):
    for kind in KINDS:
        for node in nodes(schema_for(name, kind)):
            assert node.keys() & {"type", "enum", "const", "$ref", "anyOf", "oneOf"}
            assert node.get("type") != "object" or "additionalProperties" in node
            assert node.get("type") != "array" or "items" in node
