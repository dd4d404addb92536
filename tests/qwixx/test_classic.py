import pytest

from boardrules import CHANCE, Result, to_data
from tests.qwixx.support import FIVE_RED, FIVE_YELLOW, GREEN_LOCKED, UP, at, cells, roll
from tests.support import after, everything_seen, legal, problems, table, verdict


@pytest.fixture(params=["qwixx", "qwixx.deluxe"])
def name(request):
    return request.param


def test_the_white_sum_fits_any_row_for_every_seat(name):
    game = table(name, roll(2, 3))
    for seat in (0, 1):
        notations = [str(action) for action in game.legal_actions(seat)]
        assert notations == ["red 5", "yellow 5", "green 5", "blue 5", "pass"]


def test_nothing_is_open_left_of_the_last_cross():
    game = at(["red 8"], [], moves=[roll(2, 3)])
    assert verdict(game, "0: red 5") == "cell_passed"
    assert verdict(game, "0: yellow 5") is None


def test_the_colour_step_adds_either_white_die_to_a_coloured_one():
    game = table("qwixx", roll(1, 4, r=2, y=5, g=3, b=6), "0: pass", "1: pass")
    assert game.actors() == (0,)
    assert legal(game) == {
        *cells("red", 3, 6),
        *cells("yellow", 6, 9),
        *cells("green", 4, 7),
        *cells("blue", 7, 10),
        "pass",
    }


def test_equal_white_dice_give_each_cell_once():
    game = table("qwixx", roll(3, 3, r=4, y=4, g=4, b=4), "0: pass", "1: pass")
    assert legal(game) == {"red 7", "yellow 7", "green 7", "blue 7", "pass"}


def test_the_last_cell_needs_five_crosses():
    game = at(FIVE_RED[:4], FIVE_RED, moves=[roll(6, 6)])
    assert verdict(game, "0: red 12") == "too_few_crosses"
    assert verdict(game, "1: red 12") is None


def test_the_white_sum_can_be_the_fifth_cross():
    game = at(FIVE_RED[:4], [], moves=[roll(3, 6, r=6), "0: red 9", "1: pass", "0: red 12"])
    assert game.scores() == (28, 0)
    assert str(game.pending_chance()) == "roll w? w? y? g? b?"
    assert game.view(None).active == 1


def test_a_descending_row_locks_on_its_two():
    game = at(GREEN_LOCKED[:5], [], moves=[roll(1, 1), "0: green 2", "1: pass"])
    assert game.scores() == (28, 0)


def test_two_seats_lock_one_row_on_one_roll():
    game = at(FIVE_RED, FIVE_RED, moves=[roll(6, 6), "0: red 12", "1: red 12"])
    assert (game.scores(), game.is_terminal()) == ((28, 28), False)


def test_only_the_seat_that_locks_gets_the_padlock():
    game = at(FIVE_RED, FIVE_RED[:3], moves=[roll(6, 6), "0: red 12", "1: pass"])
    assert game.scores() == (28, 6)
    assert after(game, "0: pass").scores() == (28, 6)


def test_a_die_leaves_before_the_colour_step():
    game = at([], FIVE_RED, moves=[roll(6, 6), "0: pass", "1: red 12"])
    assert legal(game) == {"yellow 7", "green 7", "blue 7", "pass"}
    assert [str(die) for die in game.view(0).dice] == ["w6", "w6", "y1", "g1", "b1"]
    assert after(game, "0: pass").scores() == (-5, 28)


def test_a_removed_die_cannot_be_rolled():
    game = at([*FIVE_RED, "red 12"], [])
    assert verdict(game, roll(2, 3)) == "wrong_dice"
    assert verdict(game, roll(2, 3, r=None)) is None


def test_a_second_lock_in_the_white_step_ends_the_game_without_a_colour_step():
    game = at(FIVE_RED + GREEN_LOCKED, [], moves=[roll(6, 6, g=None), "0: red 12", "1: pass"])
    assert (game.result(), game.scores()) == (Result((0,), "two_locks"), (56, 0))
    assert verdict(game, "0: yellow 7") == "game_over"


def test_an_ending_in_the_white_step_brings_no_penalty():
    game = at([], FIVE_RED + GREEN_LOCKED, moves=[roll(6, 6, g=None), "0: pass", "1: red 12"])
    assert (game.is_terminal(), game.scores()) == (True, (0, 56))


def test_every_seat_answers_before_the_game_ends():
    game = at(FIVE_RED + GREEN_LOCKED, FIVE_YELLOW, moves=[roll(6, 6, g=None), "0: red 12"])
    assert game.actors() == (1,)
    game = after(game, "1: yellow 12")
    assert (game.is_terminal(), game.scores()) == (True, (56, 28))


def test_one_seat_locks_twice_in_a_turn():
    moves = [roll(6, 6, y=6), "0: red 12", "1: pass", "0: yellow 12"]
    game = at(FIVE_RED + FIVE_YELLOW, [], moves=moves)
    assert (game.result(), game.scores()) == (Result((0,), "two_locks"), (56, 0))


@pytest.mark.parametrize(
    ("white", "colour", "score"),
    [("pass", "pass", -5), ("red 7", "pass", 1), ("pass", "red 4", 1), ("red 7", "blue 4", 2)],
)
def test_only_an_active_seat_that_crosses_nothing_is_penalised(white, colour, score):
    game = table("qwixx", roll(3, 4), f"0: {white}", "1: pass", f"0: {colour}")
    assert (game.scores(), game.actors()) == ((score, 0), (CHANCE,))


def test_the_fourth_penalty_ends_the_game():
    turn = [roll(3, 4), "0: pass", "1: pass", "0: pass"]
    assert not at({"penalties": 2}, [], moves=turn).is_terminal()
    game = at({"penalties": 3}, [], moves=turn)
    assert (game.result(), game.scores()) == (Result((1,), "four_penalties"), (-20, 0))


def test_tied_seats_all_win():
    assert at(["red 2"], {"penalties": 4}, ["blue 5"]).result().winners == (0, 2)


@pytest.mark.parametrize(
    ("crosses", "points"), list(enumerate([0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 78]))
)
def test_the_points_of_a_row(crosses, points):
    assert at(cells("red", *UP[:crosses])).scores() == (points,)


def test_a_seat_answers_once():
    game = table("qwixx", roll(3, 4), "1: red 7", players=3)
    assert game.actors() == (0, 2)
    assert verdict(game, "1: yellow 7") == verdict(game, "1: pass") == "not_your_turn"


def test_a_sealed_answer_changes_nothing_that_others_see():
    one, other = (table("qwixx", roll(3, 4), f"1: {answer}") for answer in ("red 7", "pass"))
    for seat in (0, None):
        assert everything_seen(one, seat) == everything_seen(other, seat)
    assert everything_seen(one, 1) != everything_seen(other, 1)


def test_a_view_has_all_that_a_ui_draws():
    sheet = {"marks": ["red 3", "red 5", "green 9"], "penalties": 1}
    game = at(sheet, GREEN_LOCKED, moves=[roll(2, 4, g=None, b=6), "0: red 6"])
    data = to_data(game.view(0))
    mine, theirs = data.pop("sheets")
    assert data == {
        "seat": 0,
        "step": "white",
        "actors": [1],
        "active": 0,
        "dice": [
            {"colour": colour, "face": face}
            for colour, face in [("white", 2), ("white", 4), ("red", 1), ("yellow", 1), ("blue", 6)]
        ],
        "answered": [0],
        "answer": {"type": "cross", "notation": "red 6", "colour": "red", "number": 6},
        "has_crossed": False,
        "result": None,
    }
    red, _, green, _ = mine.pop("rows")
    assert mine == {
        "penalties": 1,
        "score": -1,
        "character": None,
        "extras": [],
        "extra_score": 0,
        "note": None,
    }
    statuses = ["skipped", "crossed"] * 2 + ["open"] * 6 + ["waiting"]
    assert red.pop("cells") == [
        {"colour": "red", "number": n, "status": status}
        for n, status in zip(UP, statuses, strict=True)
    ]
    assert red == {
        "padlock": "red",
        "padlock_crossed": False,
        "locked": False,
        "crosses": 2,
        "score": 3,
    }
    assert [cell["status"] for cell in green["cells"]] == ["skipped"] * 3 + ["crossed"] + [
        "skipped"
    ] * 7
    assert (green["locked"], green["padlock_crossed"]) == (True, False)
    assert [theirs["rows"][2][key] for key in ("padlock_crossed", "crosses", "score")] == [
        True,
        7,
        28,
    ]


def test_every_key_of_a_position_is_optional():
    assert table("qwixx", position={}).state == table("qwixx").state
    game = table("qwixx", position={"sheets": [{"marks": [" RED  2"]}, {}], "active": 1})
    assert (game.scores(), game.view(None).active) == ((1, 0), 1)


def test_a_position_must_be_consistent():
    marks = ["red 2", "red 2", "red 13", "red-yellow 2", 5, *GREEN_LOCKED[1:]]
    position = {
        "sheets": [{"marks": marks, "penalties": 5}, {"mark": [], "marks": "red 2"}],
        "turn": 0,
    }
    assert problems("qwixx", position=position) == [
        "position has no field 'turn'; choose from sheets, active and dice",
        "sheets[0].penalties must be a whole number from 0 to 4, not 5",
        "each of sheets[0].marks must be a cell of this sheet, like 'red 5', not 'red 13'",
        "each of sheets[0].marks must be a cell of this sheet, like 'red 5', not 'red-yellow 2'",
        "each of sheets[0].marks must be a cell of this sheet, like 'red 5', not 5",
        "sheets[0] has red 2 twice",
        "sheets[0] has green 2 without five other crosses in its row",
        "sheets[1] has no field 'mark'; did you mean 'marks'?",
        "sheets[1].marks must be a list, not 'red 2'",
    ]
    assert problems("qwixx", position={"sheets": [{}]}) == ["sheets must have 2 entries, not 1"]
    assert len(problems("qwixx", position={"sheets": [{"marks": ["x" * 300]}, {}]})) == 1


def test_a_position_can_be_the_end():
    view = table("qwixx", position={"sheets": [{"penalties": 4}, {}], "active": 1}).view(None)
    assert (view.step, view.active, view.result) == ("over", 1, Result((1,), "four_penalties"))
