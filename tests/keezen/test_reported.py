"""Faults that other Keezen programs have had."""

import pytest

from tests.keezen.support import at, dealt, pawns_of
from tests.support import after, legal, table, verdict


@pytest.mark.parametrize(
    ("pawns", "turn", "hand", "only"),
    [
        pytest.param([[], [], [], ["h2"]], 3, "2 6", "2 h2>h4", id="to the last home field"),
        pytest.param([[], [60], [], []], 1, "8", "8 60>4", id="across the ring's end"),
        pytest.param([[], [18], [], []], 1, "4", "4 18>14", id="a 4 backs past the home"),
        pytest.param([[], [], [], [50]], 3, "7", "7 50>57", id="a 7 by a lone pawn"),
    ],
)
def test_the_only_move(pawns, turn, hand, only):
    assert legal(at(pawns, hand, turn=turn)) == {only}


def test_a_4_does_not_back_into_the_home():
    assert verdict(at([[], [18], [], []], "4", turn=1), "1: 4 18>h2") == "four_at_home"


def test_a_king_that_only_enters():
    assert legal(at([[], [], [41], []], "K", turn=2, king_moves=False)) == {"K enter"}


def test_a_move_inside_the_home_leaves_the_ring_alone():
    game = at([["h1"], [1, 2], [3], [63]], "3", "0: 3 h1>h4")
    assert pawns_of(game) == [{"h4"}, {1, 2}, {3}, {63}]


def test_three_pawns_home_do_not_win():
    game = at([[30, "h3", "h4", 7], []], "3", "0: 3 30>h2")
    assert (game.is_terminal(), game.scores()) == (False, (3, 0))


def test_the_twin_of_a_played_card_stays_in_the_hand():
    position = {"pawns": [[3], [40], [], []], "hands": [["6", "6"], ["5"], [], []]}
    assert legal(table("keezen", "0: 6 3>9", "1: 5 40>45", position=position), 0) == {"6 9>15"}


def test_nobody_folds_after_a_win():
    game = at([[46, "h2", "h3", "h4"], [], []], "2", "0: 2 46>h1")
    assert verdict(game, "1: fold") == "game_over"


def test_entering_captures_a_visitor():
    assert pawns_of(at([[], [], [], [16]], "K", "1: K enter", turn=1)) == [
        set(),
        {16},
        set(),
        set(),
    ]


def test_folded_cards_cannot_be_dealt_again():
    game = after(dealt("2 2 3 3 5", "5 6 6 8 8", jokers=0), "0: fold", "1: fold")
    assert verdict(game, "*: draw 2 9 10 Q") == "not_in_pile"
    assert verdict(game, "*: draw A 9 10 Q") is None
