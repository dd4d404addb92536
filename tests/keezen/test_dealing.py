"""Positions whose hands chance deals."""

from jsonschema import validate

import boardrules
from boardrules import keezen
from boardrules.testing import check_rules
from tests.support import problems, table

LATER = {"pawns": [[0, "h4"], [20]], "deal": 2, "leader": 1, "played": ["K"], "folded": [["2"], []]}


def test_a_position_without_hands_is_dealt_and_keeps_the_rest():
    validate(LATER, boardrules.schema("keezen", "position"))
    game = table("keezen", "*: draw A 3 4 5", "*: draw 6 7 8 9", players=2, position=LATER)
    hands = [["A", "3", "4", "5"], ["6", "7", "8", "9"]]
    assert game.position() == {**LATER, "hands": hands, "turn": 1, "exchange": False}
    assert boardrules.from_json(game.to_json()) == game
    check_rules("keezen", games=1, players=2, position=LATER)


def test_partners_exchange_after_the_deal():
    view = keezen.new(seed=1, position={"pawns": [[0], [16], [32], [48]]}).view(0)
    assert (view.step, view.hand_sizes, view.reserves) == ("give", (5,) * 4, (3,) * 4)


def test_the_seat_to_move_leads_the_deal():
    game = keezen.new(players=3, seed=1, position={"turn": 2})
    assert (game.actors(), game.view(0).leader) == ((2,), 2)


def test_an_empty_position_is_the_usual_start():
    assert keezen.new(seed=3, first=1, position={}).state == keezen.new(seed=3, first=1).state


def test_the_pile_must_hold_this_deal_too():
    assert keezen.new(players=2, position={"played": ["2", "2"]}).view(0).pile == 28 - 2 - 10
    assert problems("keezen", players=2, position={"played": ["2", "2", "3"]}) == [
        "the pile is left with 25 cards, too few for the deals to come"
    ]
