"""A match gives its position, and a position gives that match."""

import json

import pytest
from jsonschema import Draft202012Validator

import boardrules
from examples.pig import Pig
from tests.display.test_telling import TABLES, played
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, at, cells, roll
from tests.support import after, legal, problems, table


@pytest.mark.parametrize("key", TABLES)
def test_a_game_goes_on_from_its_position_as_it_would_have(key):
    (name, options), games = TABLES[key], played(key)
    schema = Draft202012Validator(boardrules.schema(name, "position"))
    history, found = games[-1].history, 0
    turns = [number for number, game in enumerate(games[:60]) if game.position()][-6:]
    for number in sorted(
        {*range(14), *range(0, len(games), len(games) // 40 + 1), *turns, len(games) - 1}
    ):
        if number >= len(games) or (position := games[number].position()) is None:
            continue
        found += 1
        assert json.loads(json.dumps(position)) == position
        schema.validate(position)
        twin = table(name, position=position, **options)
        for game, move in zip(games[number : number + 25], (*history[number:], None), strict=False):
            assert (twin.scores(), twin.actors(), twin.result()) == (
                game.scores(),
                game.actors(),
                game.result(),
            )
            assert (twin.legal_actions(), twin.position()) == (
                game.legal_actions(),
                game.position(),
            )
            assert twin.pending_chance() == game.pending_chance()
            twin = twin if move is None else twin.apply(move.action, move.seat)
    assert found > 5
    assert games[-1].position() is not None
    assert boardrules.new(name, **options).position() is not None


def test_these_dice_and_this_sheet():
    position = {"sheets": [{"marks": FIVE_RED}, {}], "dice": ["w6", "w6", "r1", "y1", "g1", "b1"]}
    game = boardrules.new("qwixx", position=position)
    assert (legal(game, 0) - legal(game, 1), game.history) == ({"red 12"}, ())


def test_there_is_no_position_in_the_middle_of_a_turn():
    rolled = at([], [], moves=[roll(1, 4)])
    dutch = table("qwixx.characters", roll(1, 4), players=1, characters=["double-dutch"])
    assert None not in (rolled.position(), dutch.position())
    for game in (
        after(rolled, "1: pass"),
        after(rolled, "1: pass", "0: pass"),
        after(dutch, "0: keep"),
        after(dutch, "0: reroll w1"),
        table("qwixx.duel", roll(1, 4), "0: pass"),
        table("keezen", "*: draw A 2 3 4 5"),
        rolled.resign(0),
        boardrules.new(Pig()),
    ):
        assert game.position() is None


def test_a_seat_without_a_character_is_dealt_one():
    game = at({}, {"character": "miss-take"}, {}, name="qwixx.characters")
    game = after(game, "*: draw magic-mike", "*: draw tina-turner")
    assert [sheet.character for sheet in game.view(0).sheets] == [
        "magic-mike",
        "miss-take",
        "tina-turner",
    ]


def test_the_card_game_can_start_from_sheets_alone():
    game = boardrules.new(
        "qwixx.cards", position={"sheets": [{"marks": ["red 5"]}, {}], "active": 1}
    )
    assert (game.scores(), game.actors(), len(game.view(1).hand)) == ((1, 0), (1,), 4)
    assert at({"penalties": 4}, name="qwixx.cards").position()["sheets"][0]["penalties"] == 4


def test_a_padlock_that_had_no_token_left():
    marks = [*FIVE_RED, "red 12", *["blue 12"] * 16]
    assert at({"marks": marks, "padlocks": []}, [], name="qwixx.duel").scores() == (21 + 78, 0)


@pytest.mark.parametrize(
    ("name", "options", "position", "found"),
    [
        (
            "qwixx",
            {},
            {"sheets": [{"marks": GREEN_LOCKED}, {"character": "miss-take"}], "dice": ["w1"] * 6},
            [
                "sheets[1].character must be None, not 'miss-take'",
                "dice: the dice to roll are w, w, r, y and b, once each",
            ],
        ),
        (
            "qwixx",
            {"players": 1},
            {"sheets": [{"penalties": 4}], "dice": []},
            ["dice cannot be given, since the game is over"],
        ),
        (
            "qwixx",
            {},
            {"dice": "w1 w2"},
            ["dice must be a list like ['w1', 'w4', 'r2'], not 'w1 w2'"],
        ),
        (
            "qwixx.characters",
            {},
            {"dice": []},
            ["dice cannot be given, since a character is still to be dealt"],
        ),
        (
            "qwixx.characters",
            {"players": 1, "characters": ["tina-turner"]},
            {"sheets": [{"character": "miss-take"}]},
            ["sheets[0].character must be 'tina-turner', not 'miss-take'"],
        ),
        (
            "qwixx.cards",
            {},
            {"hands": [["r2"] * 2, []], "display": ["r3", "j4", None, "r2"], "played": ["r3"]},
            [
                "position has some cards, so it needs the field 'top'",
                "hands[0] holds one r2 too many for the deck",
                "display holds 'j4', which is not in the deck",
                "display holds one r2 too many for the deck",
                "played holds one r3 too many for the deck",
                "hands[1] has 0 cards, but between turns a hand has 1 to 4",
                "display has an empty slot, which this game would have filled at once",
            ],
        ),
        (
            "qwixx.cards",
            {"players": 1, "refill": "after"},
            {"hands": [["r2"]], "display": ["r3", "r4", None, "r5"], "top": "r6"},
            ["display has too few cards to fill the hand of seat 0"],
        ),
        (
            "qwixx.duel",
            {},
            {
                "sheets": [
                    {"marks": [*FIVE_RED, "red 12"], "penalties": 3, "padlocks": ["blue"]},
                    {"marks": [*cells("red", 2, 12), *["blue 5"] * 19], "penalties": 2},
                ]
            },
            [
                "each of sheets[0].padlocks must be a row that this seat has locked, not 'blue'",
                "sheets[0] lacks the padlock of a row that it locked, though it has tokens left",
                "sheets[1] has red 12 without five other crosses in its row",
                "sheets[1] uses 24 tokens, but a seat has 22",
                "both seats have a token on red 2",
                "both seats have a token on red 12",
                "the seats have 5 penalties, but share 4 miss cells",
            ],
        ),
        (
            "qwixx.duel",
            {},
            {
                "active": 2,
                "sheets": [{"penalties": 9, "padlocks": ["red"] * 5}, {"marks": ["red 2"] * 23}],
                "dice": 3,
            },
            [
                "active must be a whole number from 0 to 1, not 2",
                "sheets[0].penalties must be a whole number from 0 to 4, not 9",
                "sheets[0].padlocks can have at most 4 entries, not 5",
                "sheets[1].marks can have at most 22 entries, not 23",
                "dice must be a list like ['w1', 'w4', 'r2'], not 3",
            ],
        ),
        (
            "qwixx.duel",
            {},
            {"sheets": [{"penalties": 2}] * 2, "dice": []},
            ["dice cannot be given, since the game is over"],
        ),
        (
            "qwixx.pad",
            {},
            {"active": 1, "closed": ["red"] * 5, "ended": "yes"},
            [
                "active must be 0, not 1",
                "closed can have at most 4 entries, not 5",
                "ended must be true or false, not 'yes'",
            ],
        ),
        (
            "qwixx.cards",
            {"players": 1},
            {"active": 1, "hands": [["r2", "r3", "r4", "r5", "r6"]], "display": ["y2"], "top": "q"},
            [
                "active must be 0, not 1",
                "display must have 4 entries, not 1",
                "top holds 'q', which is not in the deck",
                "hands[0] has 5 cards, but between turns a hand has 1 to 4",
            ],
        ),
        (
            "qwixx.cards",
            {},
            {"played": []},
            [
                f"position has some cards, so it needs the field {name!r}"
                for name in ("hands", "display", "top")
            ],
        ),
        (
            "qenj",
            {},
            {"columns": [""] * 9, "south": None, "won": [3, 3], "passes": 3},
            [
                "passes must be a whole number from 0 to 2, not 3",
                "both seats have won three pieces",
                "no side is chosen yet, so turn, won, quiet_turns and passes must be 0",
            ],
        ),
        (
            "fwiip",
            {"players": 3, "rounds": 3},
            {
                "hands": [["2"], [], []],
                "out": [0, 0],
                "direction": 0,
                "dropped": [[], ["3"], []],
                "round": 2,
                "wins": [1, 1, 0],
            },
            [
                "direction must be 1 or -1, not 0",
                "out has seat 0 twice",
                "seat 0 is out, so it cannot hold cards",
                "dropped[1] has cards, but that seat is not out",
                "seat 0 is out, so it cannot have the turn",
                "wins has more rounds than have been played",
            ],
        ),
        (
            "fwiip",
            {"rounds": 2},
            {"hands": [["2"], []], "out": [1]},
            ["out leaves one side, so this round is over; give a position in the next"],
        ),
    ],
)
def test_an_inconsistent_position_lists_every_problem(name, options, position, found):
    assert problems(name, position=position, **options) == found


@pytest.mark.parametrize("name", [game.name for game in boardrules.games(aids=True)])
def test_a_position_is_an_object(name):
    assert problems(name, position=[3])[0].startswith("position must be ")


def test_a_display_may_hold_just_enough_cards_and_each_seat_needs_a_hand():
    cards = {"hands": [["r2", "y2"]], "display": ["r3", "r4", None, "r5"], "top": "r6"}
    game = boardrules.new("qwixx.cards", players=1, refill="after", position=cards)
    assert game.prompt(0).details == {"count": 3}
    found = problems("qwixx.cards", refill="after", position=cards)
    assert found[0] == "hands must have 2 entries, not 1"
