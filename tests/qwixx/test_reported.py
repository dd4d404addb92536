"""Faults that other Qwixx programs have had."""

from tests.qwixx.support import at, cells, roll
from tests.support import verdict

FIVE_BLUE = cells("blue", 11, 10, 8, 7, 3)


def test_each_seat_needs_its_own_five_crosses():
    game = at(cells("blue", 11, 9, 8, 5), FIVE_BLUE, moves=[roll(1, 1, r=4, y=4, g=4)])
    assert (verdict(game, "0: blue 2"), verdict(game, "1: blue 2")) == ("too_few_crosses", None)


def test_a_third_lock_on_the_same_roll_ends_the_game_too():
    game = at(
        cells("green", 12, 10, 9, 6, 4, 2),
        cells("red", 2, 4, 6, 7, 9),
        cells("yellow", 3, 4, 5, 8, 10),
        moves=[roll(6, 6, g=None), "0: pass", "1: red 12", "2: yellow 12"],
    )
    assert (game.scores(), game.result().winners) == ((28, 28, 28), (0, 1, 2))


def test_one_row_locked_by_two_seats_is_one_lock():
    moves = [roll(1, 1, r=5, y=5, g=5, b=5), "0: blue 2", "1: blue 2", "2: pass"]
    game = at(FIVE_BLUE, FIVE_BLUE, [], moves=moves)
    assert (game.actors(), game.scores()) == ((0,), (28, 28, 0))


def test_four_crosses_do_not_lock_in_the_colour_step():
    game = at(cells("yellow", 2, 3, 5, 9), [], moves=[roll(2, 6, y=6), "0: red 8", "1: pass"])
    assert verdict(game, "0: yellow 12") == "too_few_crosses"


def test_a_bonus_cells_neighbour_must_have_its_number():
    game = at(["blue 10"], [], moves=[roll(4, 4)], name="qwixx.big_points")
    assert verdict(game, "0: green-blue 8") == "no_crossed_neighbour"


def test_a_bonus_rows_last_cell_is_no_lock():
    marks = cells("red", 2, 4, 6, 7, 9, 12) + cells("red-yellow", 2, 4, 6, 7, 9)
    moves = [roll(6, 6, r=None), "0: red-yellow 12", "1: pass"]
    assert at(marks, [], moves=moves, name="qwixx.big_points").actors() == (0,)
