"""Hands of another size, and positions whose hands chance deals."""

import pytest
from jsonschema import validate

import boardrules
from boardrules import fwiip
from boardrules.adapters import Encoding
from boardrules.testing import check_rules
from tests.support import finished, problems, table

LATER = {
    "value": 5,
    "setter": 0,
    "turn": 2,
    "direction": -1,
    "played": ["5", "X"],
    "round": 2,
    "wins": [0, 1, 0],
}
SIZES = [("fwiip", 7, 1), ("fwiip", 6, 7), ("fwiip", 2, 21), ("fwiip.mega", 8, 10)]


@pytest.mark.parametrize(("name", "players", "size"), SIZES)
def test_every_round_deals_the_hand_size(name, players, size):
    game = boardrules.new(name, players=players, hand_size=size, rounds=2, seed=1)
    assert game.view(0).hand_sizes == (size,) * players
    assert str(game.log(1)[0]) == "*: draw" + " ?" * size
    game = finished(game, purpose=0.5)
    draws = [move.action for move in game.history if move.seat == boardrules.CHANCE]
    assert [len(draw.cards) for draw in draws] == [size] * 2 * players
    assert boardrules.from_json(game.to_json()) == game
    check_rules(name, games=1, players=players, hand_size=size)


def test_the_deck_must_hold_every_hand():
    assert problems("fwiip", players=7, hand_size=7) == [
        "7 players need 49 cards, but the deck has 42"
    ]
    assert problems("fwiip", hand_size=0) == [
        "hand_size must be a whole number from 1 to 21, not 0"
    ]
    assert fwiip.new(deck={"2": 2}, hand_size=1).view(0).hand == ("2",)


def test_the_instructions_name_an_unusual_hand_size():
    def told(size):
        return str(boardrules.how_to_play(fwiip.new(hand_size=size).rules))

    assert told(7).endswith("Hand size: 7")
    assert "Hand size" not in told(6)


@pytest.mark.parametrize("size", [1, 6, 21])
def test_two_full_hands_are_each_half_of_the_dealt_cards(size):
    game = fwiip.new(hand_size=size, seed=1)
    blocks = game.rules.spec.encoding.observe(game.rules, game.view(0))
    assert [*blocks["share of the dealt cards, per seat"]] == [0.5, 0.5]
    assert len(Encoding(game.rules).observe(game.view(0))) == len(
        Encoding(fwiip.new().rules).observe(fwiip.new().view(0))
    )


def test_a_position_without_hands_is_dealt_and_keeps_the_rest():
    validate(LATER, boardrules.schema("fwiip", "position"))
    draws = ["*: draw 2 3", "*: draw 4 5", "*: draw 6 7"]
    game = table("fwiip", *draws, players=3, rounds=3, hand_size=2, position=LATER)
    hands = [["2", "3"], ["4", "5"], ["6", "7"]]
    assert game.position() == {**LATER, "hands": hands, "out": [], "dropped": [[], [], []]}
    assert (game.actors(), game.view(0).pile) == ((2,), 42 - 2 - 6)
    assert boardrules.from_json(game.to_json()) == game
    check_rules("fwiip", games=2, players=3, rounds=3, position=LATER)


def test_an_empty_position_is_the_usual_start():
    assert fwiip.new(seed=3, first=1, position={}).state == fwiip.new(seed=3, first=1).state
