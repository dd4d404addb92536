"""A record holds what shaped its game, and each of its parts has a limit."""

import json

import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import IllegalAction, InvalidRecord, InvalidSetup, from_json, variant
from tests.support import GAMES

CARDS = {"A": ["enter", "forward 1", "forward 11"], "10": ["push 10"]}
EDITS = [
    ("qwixx", "penalty", 5, 10),
    ("qwixx.cards", "locks_to_end", 2, 1),
    ("qwixx.duel", "first", 0, 1),
    ("keezen", "land_on", "anyone", "not_own"),
    ("keezen", "lead", "every_deck", "every_deal"),
    ("keezen", "cards", None, CARDS),
    ("fwiip", "first", 0, 1),
]


@pytest.mark.parametrize("name", GAMES)
def test_a_record_holds_every_option(name):
    (info,) = (game for game in boardrules.games() if game.name == name)
    game = boardrules.new(name, seed=1)
    assert json.loads(game.to_json())["options"].keys() == info.options.keys()
    assert from_json(game.to_json()) == game


@pytest.mark.parametrize(("base", "option", "usual", "other"), EDITS)
def test_an_edited_variant_refuses_the_record(base, option, usual, other):
    plain, edited = (variant(base, "house", **{option: value}) for value in (usual, other))
    record = json.loads(boardrules.new(plain, seed=1).to_json())
    del record["options"][option]  # as 0.3 left it out
    texts = [boardrules.new(plain, seed=1).to_json(), json.dumps({**record, "format": 1})]
    for text in texts:
        assert from_json(text, game=plain) == boardrules.new(plain, seed=1)
        with pytest.raises(InvalidRecord, match=option):
            from_json(text, game=edited)
        with pytest.raises(InvalidRecord, match=option):
            from_json(text, rules=boardrules.new(edited).rules)
    with pytest.raises(InvalidRecord, match=option):
        from_json(boardrules.new(edited).to_json(), game=plain)


def test_a_record_without_options_takes_the_variants():
    harsh = variant("qwixx", "harsh", penalty=10)
    game = from_json('{"format": 1, "game": "harsh", "moves": []}', game=harsh)
    assert game.rules.options["penalty"] == 10


@pytest.mark.parametrize("name", ["keezen.club", "club #1 & (co) ß/-"])
def test_a_variants_record_fits_its_schema(name):
    club = variant("keezen", name, cards=CARDS, jokers=0)
    schema = boardrules.schema(club, "record")
    Draft202012Validator(schema).validate(json.loads(boardrules.new(club).to_json()))
    pattern = schema["properties"]["game"]["pattern"]
    # With the flag u, JavaScript refuses a backslash before anything but a class or a special sign.
    assert {part[0] for part in pattern.split("\\")[1:]} <= set("s^$.*+?()[]{}|")


@pytest.mark.parametrize("part", ["position", "options", "tags", "game", "format"])
@pytest.mark.parametrize("entries", [200_000, 5_000_000])
def test_a_huge_part_is_refused(part, entries):
    text = json.dumps({"format": 1, "game": "fwiip", "moves": [], part: "?"})
    with pytest.raises(InvalidRecord, match="at most 256 kB"):
        from_json(text.replace('"?"', f"[{'[],' * entries}[]]"))


def test_a_huge_position_starts_no_game():
    with pytest.raises(InvalidSetup, match="position can have at most 256 kB"):
        boardrules.new("fwiip", position={"hands": [[]] * 5_000_000})


@pytest.mark.parametrize("reason", ["resigned", "timeout"])
def test_a_seat_that_has_left_cannot_resign_but_a_stored_resignation_opens(reason):
    game = boardrules.new("fwiip", players=3, seed=1).leave(1)
    with pytest.raises(IllegalAction) as error:
        game.resign(1, reason)
    assert error.value.violation.code == "already_left"
    record = json.loads(game.to_json())
    record["moves"].append(f"1: ({reason})")
    stored = from_json(json.dumps(record))
    assert stored.result() == boardrules.Result((0, 2), reason)
    assert from_json(stored.to_json()) == stored
