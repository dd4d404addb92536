import importlib
import itertools
import json
import pickle
import re

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardrules
from boardrules import CHANCE, InvalidRecord, InvalidSetup, from_json
from boardrules.core import records
from boardrules.core.records import FORMAT
from examples.pig import Pig
from tests.core.test_setup import with_junk
from tests.support import GAMES, finished, playout, table

RECORD = {
    "format": 1,
    "game": "qwixx",
    "revision": 1,
    "options": {"players": 2},
    "chance": "manual",
    "moves": ["*: roll w1 w4 r2 y5 g3 b6", "1: pass", "0: red 5", "0: pass"],
}
TEXT = json.dumps(RECORD, indent=2)


def changed(**fields):
    return json.dumps({k: v for k, v in {**RECORD, **fields}.items() if v is not ...})


def complaint(text, **arguments):
    with pytest.raises(InvalidRecord) as error:
        from_json(text, **arguments)
    return str(error.value)


def test_the_form_of_a_record():
    house_rules = {"penalty": 5, "locks_to_end": 2, "penalties_to_end": 4}
    usual = {"sheet": None, "rule": None, **house_rules, "first": 0}
    record = {**RECORD, "format": FORMAT, "options": {"players": 2, **usual}}
    assert table("qwixx", *RECORD["moves"]).to_json() == json.dumps(record)
    game = table("qwixx", position={"active": 1})
    assert json.loads(game.to_json()) == {**record, "position": {"active": 1}, "moves": []}
    assert from_json(game.to_json()).view(0).active == 1


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        bytearray(TEXT.encode()),
        *(TEXT.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        changed(revision=..., options=...),
        changed(
            game="Qwixx", moves=["* :ROLL b6 w4 w1 r2 y5 g3", " 1:pass ", "0: Red  5", "0: pass"]
        ),
    ],
    ids=range(10),
)
def test_a_record_written_by_hand(text):
    assert from_json(text) == table("qwixx", *RECORD["moves"])


def test_chance_is_automatic_unless_the_record_says_otherwise():
    assert from_json(TEXT).actors() == (CHANCE,)
    game = from_json(changed(chance=...))
    assert (game.actors(), json.loads(game.to_json())["chance"]) == ((0, 1), "auto")


def test_an_illegal_move_is_named():
    with pytest.raises(InvalidRecord) as error:
        from_json(changed(moves=[*RECORD["moves"][:2], "0: red 6"]))
    assert str(error.value) == (
        "move 3, '0: red 6', is refused: red 6 does not match the white dice; cross any 5, or pass "
        "[not_white_sum]"
    )
    assert (error.value.move, error.value.violation.code) == (3, "not_white_sum")


@pytest.mark.parametrize("move", ["pass", "one: pass", ": pass", "0", 7, "-1: pass"])
def test_a_move_needs_its_seat(move):
    with pytest.raises(InvalidRecord) as error:
        from_json(changed(moves=["0: pass", move]))
    assert str(error.value) == f"move 2 must read 'SEAT: NOTATION', with * for chance, not {move!r}"
    assert (error.value.move, error.value.violation) == (2, None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (None, "a record is JSON as str or bytes, not None"),
        (7, "a record is JSON as str or bytes, not 7"),
        ("[]", "the record must be an object with named fields, not []"),
        (
            "{}",
            "the record needs the field 'format'; the record needs the field 'game'; "
            "the record needs the field 'moves'",
        ),
        (changed(format=5, extra=1), "format 5 needs a newer version of boardrules"),
        (changed(format="1"), "format must be a whole number from 1 to 4, not '1'"),
        (changed(format=0), "format must be a whole number from 1 to 4, not 0"),
        (changed(revision=0), "revision must be a whole number from 1 to 9999, not 0"),
        (
            changed(revision=2),
            "revision 2 of qwixx is newer than these rules, which are revision 1",
        ),
        (changed(option={}), "the record has no field 'option'; did you mean 'options'?"),
        (changed(game=7), "game must be text, not 7"),
        (changed(options=[]), "options must be an object with named fields, not []"),
        (changed(chance="dice"), "chance must be 'auto' or 'manual', not 'dice'"),
        (changed(moves="0: pass"), "moves must be a list, not '0: pass'"),
        (
            changed(game="quixx"),
            "the record cannot be set up: there is no game 'quixx'; did you mean 'qwixx'?",
        ),
        (
            changed(options={"seed": 1}),
            "the record cannot be set up: qwixx has no option 'seed'; did you mean 'sheet'?",
        ),
        (
            changed(position={"active": 5}),
            "the record cannot be set up: active must be a whole number from 0 to 1, not 5",
        ),
        (
            changed(moves=["0: a: b"]),
            "move 1, '0: a: b', is refused: it is not the turn of seat 0; "
            "the game is waiting for chance [not_your_turn]",
        ),
        ('{"game": 1, "game": 2}', "the record is not valid JSON: the field 'game' is given twice"),
        ("", "the record is not valid JSON: Expecting value: line 1 column 1 (char 0)"),
        (
            b'{"\xe9": 1}',
            "the record is not UTF-8 or UTF-16 text: "
            "'utf-8' codec can't decode byte 0xe9 in position 2: invalid continuation byte",
        ),
        ("[" * 100_000, "the JSON is nested deeper than a record can be"),
        ('[{"a":' * 9 + "1" + "}]" * 9, "the JSON is nested deeper than a record can be"),
        ("[" * 18 + "]" * 18, "the JSON is nested deeper than a record can be"),
    ],
    ids=range(24),
)
def test_a_bad_record_is_told_why(text, expected):
    assert complaint(text) == expected


def test_the_limits_of_a_record():
    assert "must be an object" in complaint("[" * 17 + "]" * 17)
    assert from_json(TEXT.ljust(16 * 1024 * 1024)).scores() == (1, 0)
    assert complaint(TEXT.ljust(16 * 1024 * 1024 + 1)) == "a record can have at most 16 MB"
    assert complaint(changed(moves=[0] * 200_000)).startswith("move 1 must read")
    assert complaint(changed(moves=[0] * 200_001)) == (
        "a record can have at most 200,000 moves, not 200,001"
    )


@pytest.mark.parametrize(("limit", "value"), [("MAX_MOVES", 3), ("MAX_BYTES", 100)])
def test_no_record_is_written_that_could_not_be_read(monkeypatch, limit, value):
    game = from_json(TEXT)
    monkeypatch.setattr(records, limit, value)
    with pytest.raises(InvalidRecord, match="a record can have at most"):
        game.to_json()


def test_a_users_game_loads_with_its_rules():
    game = finished(boardrules.new(Pig(goal=20), seed=1))
    assert from_json(game.to_json(), rules=Pig(goal=20)) == game
    assert "there is no game 'pig'" in complaint(game.to_json())
    assert complaint(game.to_json(), rules=Pig(goal=30)) == (
        "the record cannot be set up: its option 'goal' is 20, but the rules have 30"
    )
    assert complaint(changed(options={"sheet": 1}), rules=Pig()) == (
        "the record cannot be set up: its game is 'qwixx', but the rules given are 'pig'; "
        "its option 'sheet' is 1, but the rules have no such option"
    )


def test_rules_that_are_given_take_the_position_too():
    game = table("qwixx", position={"active": 1})
    assert from_json(game.to_json().replace("qwixx", "QWIXX"), rules=game.rules) == game


def test_a_later_revision_opens_an_earlier_record():
    later = attrs.frozen(type("Later", (Pig,), {"revision": 2}))
    game = boardrules.new(Pig(), seed=1).apply("roll")
    assert from_json(game.to_json(), rules=later()).state == game.state


def test_bad_arguments_are_not_blamed_on_the_record():
    with pytest.raises(InvalidSetup) as error:
        from_json(TEXT, seed="x", rules="qwixx")
    assert error.value.problems == (
        "seed must be a whole number, not 'x'",
        "rules must be a Rules, such as a match's .rules, not 'qwixx'",
    )


@given(data=st.data())
def test_a_damaged_record_loads_or_is_an_invalid_record(data):
    cut = data.draw(st.integers(0, len(TEXT)))
    texts = [
        json.dumps(with_junk(RECORD, data)),
        TEXT[:cut] + data.draw(st.text(max_size=3)) + TEXT[cut + 1 :],
        data.draw(st.binary()),
    ]
    for text in texts:
        try:
            outcome = from_json(text).to_json()
        except InvalidRecord as error:
            outcome = str(error)
        assert outcome


@pytest.mark.parametrize("name", GAMES)
def test_undo_gives_no_new_luck_after_a_load(name):
    game = finished(boardrules.new(name, **({"rounds": 2} if "fwiip" in name else {})))
    moves = [move for move in game.history if move.seat != CHANCE]
    loaded = from_json(game.to_json())
    for _ in moves:
        loaded = loaded.undo()
    loaded = pickle.loads(pickle.dumps(loaded))
    for move in moves:
        loaded = loaded.apply(move.action, move.seat)
    assert loaded == game


def test_the_same_dice_fall_the_same_after_another_move_but_other_dice_do_not():
    five = {"marks": ["red 2", "red 3", "red 4", "red 5", "red 6"]}
    moves = ["*: roll w6 w6 r1 y1 g1 b1", "0: pass", "0: pass", "*: roll w1 w2 r3 y4 g5 b6"]
    fields = {"options": {"players": 1}, "position": {"sheets": [five]}}
    earlier = from_json(changed(**fields, chance="auto", moves=moves)).undo().undo()
    assert str(earlier.apply("blue 12").apply("pass").history[-1]) == moves[-1]
    assert earlier.apply("red 12").apply("pass").history[-1].action.names == tuple("wwygb")


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [('"0: pass"\n', '"0: pass",\n', 13), ('"players": 2\n', '"players": 2 ,\n', 6)],
)
def test_a_trailing_comma_is_refused_with_its_place(old, new, line):
    assert TEXT.splitlines()[line - 1].strip() == old.strip()
    said = complaint(TEXT.replace(old, new))  # Python names the comma, or the bracket after it
    assert re.match(rf"the record is not valid JSON: .* line ({line}|{line + 1}) column", said)


@pytest.mark.parametrize("name", [game.name for game in boardrules.games()])
def test_a_package_as_game_loads_its_own_records_only(name):
    package = importlib.import_module(f"boardrules.{name}")
    game = boardrules.new(name, seed=1)
    assert boardrules.from_json(game.to_json(), game=package) == game
    other = "qwixx.deluxe" if name == "qwixx" else "qwixx"
    with pytest.raises(boardrules.InvalidRecord, match=f"a game of '{other}', not of '{name}'"):
        boardrules.from_json(boardrules.new(other).to_json(), game=package)


def test_a_package_as_game_takes_every_spelling_of_its_name():
    package = importlib.import_module("boardrules.qwixx.mixx_b")
    text = '{"format": 1, "game": "Qwixx.Bingo", "moves": []}'
    assert boardrules.from_json(text, game=package).rules.name == "qwixx.mixx_b"


@pytest.mark.parametrize("game", ["keezen", boardrules, 1])
def test_game_must_be_a_package(game):
    with pytest.raises(boardrules.InvalidSetup, match="game must be a game's package"):
        boardrules.from_json(boardrules.new("keezen").to_json(), game=game)


@pytest.mark.parametrize("name", [game.name for game in boardrules.games()])
def test_loading_stands_where_playing_stood_and_refuses_what_it_refused(name):
    games = list(itertools.islice(playout(boardrules.new(name, chance="manual")), 60))
    for game in games[::7]:
        record = json.loads(game.to_json())
        loaded = boardrules.from_json(json.dumps(record))
        assert (loaded.state, loaded.prompt(None)) == (game.state, game.prompt(None))
        assert loaded.events(None, 3) == game.events(None, 3)
        for move in games[-1].history[::9]:
            if violation := game.check(str(move.action), move.seat):
                moves = [*record["moves"], str(move), str(move)]
                with pytest.raises(boardrules.InvalidRecord) as error:
                    boardrules.from_json(json.dumps({**record, "moves": moves}))
                assert error.value.violation == violation
                assert str(error.value).startswith(f"move {len(moves) - 1}, ")
