"""Real data fits the schemas, and wrong data does not."""

import json

import attrs
import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import to_data
from boardrules.schemas import KINDS
from examples import pig
from tests.keezen import test_refusals as keezen
from tests.promises.test_records import FOLDER
from tests.qwixx.support import CLASSIC
from tests.support import EVERY_GAME, GAMES, finished, playout, problems

PLAYERS = {"qwixx.characters": 5, "fwiip": 5, "keezen": 4}


def validator(name, kind):
    schema = json.loads(json.dumps(boardrules.schema(name, kind)))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def spoiled(data):
    """Copies of an object that each lack a field, or have one of a wrong type."""
    for key in data:
        yield {**data, key: 1.5}
        yield {other: value for other, value in data.items() if other != key}


def later(data):
    """What a later release may make of a violation, an event or a prompt."""
    yield {**data, "extra": 1}
    yield {**data, "details": {**data["details"], "extra": 1}}
    yield {**data, "code": "not_invented_yet", "details": {"extra": 1}}


def shapes(values):
    """One value's data for each code and each combination of its details' types."""
    return {
        (value.code, *((k, type(v), bool(v)) for k, v in value.details.items())): to_data(value)
        for value in values
    }.values()


@pytest.mark.parametrize("name", EVERY_GAME)
@pytest.mark.slow
def test_events_prompts_picks_and_logs(name):
    options = {"players": PLAYERS[name]} if name in PLAYERS else {}
    games = list(playout(boardrules.new(name, chance="manual", **options), purpose=0.8))
    some, end = [*games[:: len(games) // 40 + 1], games[-1]], games[-1]
    asked = [(game, game.actors()[0]) for game in games if game.legal_actions()]
    asked = asked[:: len(asked) // 40 + 1]
    previews = [e for game, _ in asked for e in game.preview(game.legal_actions()[-1])]
    told = {
        "event": [*end.events(None), *end.events(0), *previews],
        "prompt": [game.prompt(seat) for game in some for seat in (None, *game.actors()[:1])],
    }
    told["prompt"][:0] = [game.prompt(seat) for game, seat in asked]
    told["event"][:0] = asked[-1][0].resign(0).events(0, len(asked[-1][0].history))
    for kind, values in told.items():
        check = validator(name, kind)
        known = {
            way["properties"]["code"]["const"]: way["properties"]["details"]["properties"]
            for way in check.schema["oneOf"][:-1]
        }
        for data in shapes(values):
            check.validate(data)
            assert data["details"].keys() <= known[data["code"]].keys(), data
        data = to_data(values[-1])
        assert all(map(check.is_valid, later(data)))
        wrong = [*spoiled(data), *({**data, "details": d} for d in spoiled(data["details"]))]
        assert not any(map(check.is_valid, wrong))
    pick, log = validator(name, "pick"), validator(name, "log")
    for game, seat in asked[::10]:
        clicks = []
        while (step := game.pick(seat, clicks)).targets:
            clicks.append(step.targets[0].id)
        for each in (game.pick(seat), step, game.pick(seat, ["nonsense"])):
            pick.validate(to_data(each))
    assert not any(map(pick.is_valid, spoiled(to_data(step))))
    first, *rest = to_data(end.log(0)[:20])
    log.validate([{**first, "extra": 1}, *rest])
    assert not any(log.is_valid([each]) for each in spoiled(first))


@pytest.mark.parametrize("info", boardrules.games(), ids=GAMES)
def test_the_options_are_enough_for_a_form(info):
    check = validator(info.name, "options")
    fields = check.schema["properties"]
    assert (check.schema["title"], bool(check.schema["description"])) == (info.title, True)
    assert all(field["title"] and field["description"] for field in fields.values())
    defaults = {name: field["default"] for name, field in fields.items()}
    assert defaults == to_data(info)["options"]
    check.validate(defaults)
    assert boardrules.new(info.name, **defaults).rules == boardrules.new(info.name).rules
    sizes = [*range(fields["players"]["minimum"], fields["players"]["maximum"] + 1)]
    assert sizes == to_data(info)["players"]
    dealt = [1, 2, 3, 4, 5] if info.name == "qwixx.characters" else sizes  # five characters
    assert fields["players"]["x-default-players"] == dealt
    assert not any(map(check.is_valid, ({"players": sizes[-1] + 1}, {"colour": 1})))
    for node in nodes(check.schema):
        assert "enum" not in node or [*node["x-labels"]] == node["enum"]


def test_the_options_are_translated():
    english, dutch = (boardrules.schema("qenj", "options", language=x) for x in ("xx", "nl-BE"))
    assert english["properties"]["players"]["title"] == "Players"
    assert dutch["properties"]["players"]["title"] == "Spelers"
    assert dutch["description"] != english["description"]
    for key in ("title", "description", "x-labels"):
        assert dutch["properties"]["arrows"][key] != english["properties"]["arrows"][key]


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("qwixx", {"active": 1}),
        ("keezen", {"pawns": [[5, "h1"], [], [20], []], "hands": [["A", 7], [], [], []]}),
    ],
)
def test_a_position_fits_where_it_starts_a_game(name, position):
    check = validator(name, "position")
    boardrules.new(name, position=position)
    check.validate(position)
    wrong = {**position, "colour": 1}
    assert problems(name, position=wrong)
    assert not check.is_valid(wrong)


@pytest.mark.parametrize("name", GAMES)
def test_the_positions_of_a_played_game(name):
    check = validator(name, "position")
    games = playout(boardrules.new(name, seed=1), purpose=0.8)
    positions = [position for game in games if (position := game.position()) is not None]
    for position in (*positions[:: len(positions) // 6 + 1], positions[-1]):
        check.validate(position)
    assert not check.is_valid({**positions[-1], "colour": 1})


BRACES = attrs.evolve(
    pig.SPEC,
    title="Pig {0}",
    summary="Reach {goal}, or {",
    options=[boardrules.Option("goal", int, 100, "{goal:d}", "100%s {}")],
)


def test_a_plug_in_has_every_kind_and_its_texts_stay_text(offer):
    offer(pig=f"{__name__}:BRACES")
    game = finished(boardrules.new("pig", seed=1, goal=10))
    data = {"options": {"goal": 10}, "log": game.log(0), "pick": boardrules.new("pig").pick(0)}
    data |= {"event": game.events(0)[0], "prompt": game.prompt(0)}
    for kind, value in data.items():
        validator("pig", kind).validate(to_data(value))
        assert not validator("pig", kind).is_valid(1)
    form = boardrules.schema("pig", "options", language="nl")
    goal = form["properties"]["goal"]
    assert (form["title"], form["description"]) == ("Pig {0}", "Reach {goal}, or {")
    assert (goal["title"], goal["description"]) == ("{goal:d}", "100%s {}")


@pytest.mark.parametrize("kind", ["events", None, ["view"]])
def test_an_unknown_kind(kind):
    with pytest.raises(boardrules.BoardRulesError, match=r"no schema of .*event"):
        boardrules.schema("qwixx", kind)


@pytest.mark.parametrize("name", EVERY_GAME)
@pytest.mark.slow
def test_views_actions_and_violations(name):
    view, action, violation = (validator(name, kind) for kind in ("view", "action", "violation"))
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
            for given in (*spoiled(data), {**data, "extra": 1}, {"notation": data["notation"]}):
                assert action.is_valid(given) == (before.check(given, move.seat) is None), given
    tried = [(m.action, m.seat) for m in games[-1].history[:: len(games) // 12]]
    tried += [("", None), ("", 0), ("", 1)]
    refusals = {
        v.code: to_data(v) for game in games[-40:] for move in tried if (v := game.check(*move))
    }
    assert len(refusals) >= 4
    for data in refusals.values():
        violation.validate(data)
        assert all(map(violation.is_valid, later(data)))
        wrong = [*spoiled(data), *({**data, "details": d} for d in spoiled(data["details"]))]
        assert not any(map(violation.is_valid, wrong))
    view.validate({**to_data(games[-1].view(0)), "extra": 1})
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
        for node in nodes(boardrules.schema(name, kind)):
            assert node.keys() & {"type", "enum", "const", "$ref", "anyOf", "oneOf"}
            assert node.get("type") != "object" or "additionalProperties" in node
            assert node.get("type") != "array" or "items" in node
