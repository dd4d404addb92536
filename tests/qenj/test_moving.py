import pytest

from boardrules import Result, to_data
from boardrules.qenj.reasons import Reason
from tests.qenj.support import LAYOUT, at, board
from tests.support import after, codes_in, codes_of, legal, problems, refusal, table, verdict


@pytest.mark.parametrize(("side", "south"), [("south", 0), ("north", 1)])
def test_seat_0_chooses_a_side_and_the_other_seat_starts(side, south):
    game = table("qenj", LAYOUT)
    assert (game.actors(), legal(game)) == ((0,), {"sit south", "sit north"})
    assert (game.view(0).south, game.view(0).directions, game.view(0).step) == (None, (), "sit")
    game = after(game, f"0: sit {side}")
    assert (game.actors(), game.view(0).south, game.view(0).quiet_turns) == ((1,), south, 0)


@pytest.mark.parametrize(
    ("before", "move", "expected"),
    [
        ("rgb r g b", "0: 1 from 1 north", "gb rr g b"),
        ("rgb b g r", "0: 1 from 1 south", "gb rb g r"),
        ("rgb r b b", "0: 2 from 1 north", "b r brg b"),
        ("rgb r g b", "0: 3 from 1 south", "- r g rgbb"),
        ("rgb r g b", "1: 1 from 1 north", "rg rb g b"),
        ("rgb r r b", "1: 2 from 1 south", "r r gbr b"),
        ("rg - b - r", "0: 2 from 1 north", "- - b - rrg"),
        ("r - - - - - - g bg", "0: 1 from 9 north", "rb - - - - - - g g"),
    ],
)
def test_the_nearest_pieces_go_one_column_on_for_each(before, move, expected):
    assert board(at(before, move, turn=int(move[0]))) == expected


def test_with_opposed_arrows_the_north_seat_moves_the_other_way():
    game = at("r gb b", "1: 1 from 2 north", turn=1, arrows="opposed")
    assert (board(game), game.view(None).directions) == ("rb g b", (1, -1))
    assert board(after(game, "0: 1 from 2 north")) == "rb - bg"


def test_never_three_of_a_colour():
    game = table("qenj", LAYOUT, "0: sit north")
    assert (
        verdict(game, "1: 2 from 3 south")
        == verdict(game, "1: 2 from 3 north")
        == "three_of_a_colour"
    )
    assert verdict(game, "1: 1 from 3 north") is None


SIX = ("*: layout gr rgb bb rr rgb gb gg rbb rg", "0: sit north", "1: 3 from 2 north")


def test_six_in_a_column_win_any_one_of_them():
    game = table("qenj", *SIX)
    assert legal(game) == {f"take {piece}" for piece in range(1, 7)}
    assert to_data(game.view(0)) == {
        "seat": 0,
        "step": "take",
        "actors": [1],
        "columns": ["gr", "", "bb", "rr", "rgbrgb", "gb", "gg", "rbb", "rg"],
        "south": 1,
        "directions": [1, 1],
        "full_column": 5,
        "won": [0, 0],
        "quiet_turns": 0,
        "passes": 0,
        "result": None,
    }
    assert after(game, "1: take 5").view(0).columns[4] == "rgbrb"
    game = after(game, "1: take 1")
    assert (game.scores(), game.actors(), game.view(0).columns[4]) == ((0, 1), (0,), "gbrgb")


def test_an_empty_column_is_not_counted():
    game = table("qenj", *SIX, "1: take 1")
    assert verdict(game, "0: 2 from 1 south") == "three_of_a_colour"
    assert verdict(game, "0: 1 from 1 south") is None


def test_the_third_piece_wins():
    moves = ("1: 1 from 1 south", "1: take 2")
    assert at("r rggbb g", *moves, turn=1, won=[2, 1]).result() is None
    game = at("r rggbb g", *moves, turn=1, won=[1, 2])
    assert (game.result(), game.scores()) == (Result((1,), "three_pieces"), (1, 3))
    assert (game.view(0).step, game.view(0).result) == ("over", game.result())


def test_two_passes_in_a_row_are_a_draw():
    game = at("rr rr")
    assert legal(game) == {"pass"}
    assert verdict(game, "0: pass") is None
    assert after(game, "0: pass", "1: pass").result() == Result((), "two_passes")


def test_a_move_between_two_passes_keeps_the_game_going():
    game = at("rrg rr", "0: pass")
    assert game.view(0).passes == 1
    game = after(game, "1: 1 from 1 north")
    assert (game.view(0).passes, game.view(0).quiet_turns, game.result()) == (0, 2, None)


def test_turns_without_a_piece_won_end_in_a_draw():
    moves = ("0: 1 from 3 north", "1: 1 from 1 south")
    assert at("r rggbb g b", moves[0], draw_after=1).result() == Result((), "no_progress")
    game = at("r rggbb g b", *moves, draw_after=2)
    assert (game.result(), game.view(0).quiet_turns) == (None, 1)
    assert after(game, "1: take 1").view(0).quiet_turns == 0


REFUSALS = [
    (
        lambda: table("qenj", LAYOUT),
        "0: pass",
        "wrong_step: pass is not a move now; write sit south or sit north",
    ),
    (
        lambda: at("r g"),
        "0: take 1",
        "wrong_step: take 1 is not a move now; write a move like 2 from 3 north",
    ),
    (
        lambda: table("qenj", *SIX),
        "1: sit south",
        "wrong_step: sit south is not a move now; write take and a piece from 1 to 6",
    ),
    (
        lambda: at("r g"),
        "0: 1 from 0 north",
        "no_such_column: there is no column 0; they are numbered 1 to 9",
    ),
    (
        lambda: at("r g"),
        "0: 1 from 10 north",
        "no_such_column: there is no column 10; they are numbered 1 to 9",
    ),
    (lambda: at("r - g"), "0: 1 from 2 north", "empty_column: column 2 is empty; lift from 1 or 3"),
    (
        lambda: at("rrgg g"),
        "0: 4 from 1 north",
        "wrong_piece_count: a move lifts one, two or three pieces, not 4",
    ),
    (
        lambda: at("r g"),
        "0: 0 from 1 north",
        "wrong_piece_count: a move lifts one, two or three pieces, not 0",
    ),
    (
        lambda: at("r g b"),
        "0: 2 from 1 north",
        "too_few_pieces: column 1 has too few pieces; lift one at most",
    ),
    (
        lambda: at("rg g"),
        "0: 2 from 1 north",
        "comes_round: two pieces would come round to column 1; lift fewer",
    ),
    (
        lambda: at("gr gg"),
        "0: 1 from 1 north",
        "three_of_a_colour: column 2 would hold three green pieces; two is the most",
    ),
    (
        lambda: table("qenj", *SIX),
        "1: take 7",
        "no_such_piece: the column has no piece 7; take 1 to 6",
    ),
    (
        lambda: at("r g"),
        "0: pass",
        "must_move: you cannot pass while a move is possible, such as 1 from 1 south",
    ),
    (
        lambda: table("qenj"),
        "*: layout rg rrr bb gg rgb gb gg rbb rb",
        "three_of_a_colour: column 2 would hold three red pieces; two is the most",
    ),
    (
        lambda: table("qenj"),
        "*: layout rgb rg bb rr ggb rb gg rbb rg",
        "wrong_heights: the nine columns must start with 2, 3, 2, 2, 3, 2, 2, 3 and 2 pieces, "
        "in that order",
    ),
    (
        lambda: table("qenj"),
        "*: layout rg rgb bb rr ggb rb gg rbb rb",
        "unequal_colours: a layout has 7 pieces of each colour, not 6 green",
    ),
    (
        lambda: table("qenj"),
        "*: layout ry",
        "bad_notation: cannot read 'layout ry' as a move: "
        "write 'layout ?? ??? ?? ?? ??? ?? ?? ??? ??' with r, g or b for each piece",
    ),
    (
        lambda: at("r g"),
        "0: sit",
        "bad_notation: cannot read 'sit' as a move: "
        "write a move like 'sit south', '2 from 3 north', 'take 1' or 'pass'",
    ),
]


@pytest.mark.parametrize(("game", "move", "expected"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_says_what_would_work(game, move, expected):
    assert refusal(game(), move) == expected


def test_every_reason_is_reached():
    assert codes_in(REFUSALS) == codes_of(Reason) | {"bad_notation"}


def test_the_options():
    assert table("qenj").rules.options == {
        "players": 2,
        "heights": [2, 3, 2, 2, 3, 2, 2, 3, 2],
        "arrows": "shared",
        "draw_after": 100,
    }
    assert problems("qenj", heights=[0, 5, *[2] * 7], arrows="up", draw_after=0) == [
        "heights[0] must be a whole number from 1 to 4, not 0",
        "heights[1] must be a whole number from 1 to 4, not 5",
        "arrows must be 'shared' or 'opposed', not 'up'",
        "draw_after must be a whole number from 1 to 10000, not 0",
    ]
    assert problems("qenj", heights=[3] * 7) == ["heights must have 9 entries, not 7"]
    for heights in ([1] * 9, [3, *[2] * 8], [4] * 9):
        assert problems("qenj", heights=heights, players=3)[1:] == [
            f"heights must add up to 18, 21, 24 or 27, not {sum(heights)}"
        ]


def test_a_position_must_be_consistent():
    position = {
        "columns": ["rrr", "rrggbb", "ry", 7, *["rr"] * 5],
        "south": 2,
        "turn": 2,
        "won": [4, 0],
    }
    assert problems("qenj", position=position) == [
        "column 1 holds three red pieces",
        "column 2 holds six pieces, of which one would have been taken",
        "column 3 must be a few of the letters r, g and b, not 'ry'",
        "column 4 must be a few of the letters r, g and b, not 7",
        "south must be a whole number from 0 to 1, not 2",
        "turn must be a whole number from 0 to 1, not 2",
        "won[0] must be a whole number from 0 to 3, not 4",
        "the board has 15 red pieces, but the game has 7",
    ]
    columns = LAYOUT.upper().split()[2:]
    assert problems("qenj", position={"columns": columns, "won": [0, 1]}) == [
        "22 pieces are on the board or won, but the game has 21"
    ]
    assert problems("qenj", position={"won": [0]}) == [
        "position needs the field 'columns'",
        "won must have 2 entries, not 1",
    ]
    assert problems("qenj", position={"columns": []}) == ["columns must have 9 entries, not 0"]
    assert table("qenj", position={"columns": columns}).state == at(LAYOUT[10:]).state


def test_nothing_counts_towards_a_draw_at_the_start_or_after_a_take():
    starts = [table("qenj"), table("qenj", LAYOUT), table("qenj", LAYOUT, "0: sit south")]
    for game in (*starts, table("qenj", *SIX, "1: take 1")):
        assert (game.view(0).quiet_turns, game.view(0).passes) == (0, 0)


def test_after_the_second_pass_nobody_acts():
    view = at("rr rr", "0: pass", "1: pass", south=1, arrows="opposed").view(0)
    assert (view.actors, view.south, view.directions) == ((), 1, (-1, 1))
