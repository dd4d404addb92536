"""What each card does to the pawns."""

import pytest

import boardrules
from boardrules import BoardRulesError, IllegalAction, Result, to_data
from boardrules.keezen import Enter, Leg, Motion, Swap, Walk, preview
from tests.keezen.support import H, at, dealt, pawns_of
from tests.support import legal, table, verdict

MOVES = {
    "an Ace enters": ([[], [], [], []], "0: A enter", [[0], [], [], []]),
    "a King enters": ([[], [], [], []], "3: K enter", [[], [], [], [48]]),
    "entering captures": ([[16], [], [], []], "1: A enter", [[], [16], [], []]),
    "a King moves 13": ([[5], [], [], []], "0: K 5>18", [[18], [], [], []]),
    "a King leaves the start": ([[0], [], [], []], "0: K 0>13", [[13], [], [], []]),
    "a Queen moves 12": ([[], [60], [], []], "1: Q 60>8", [[], [8], [], []]),
    "4 back from the start": ([[0], [], [], []], "0: 4 0>60", [[60], [], [], []]),
    "no lap is owed after a 4": ([[60], []] + [[]] * 2, "0: 5 60>h2", [["h2"], [], [], []]),
    "a visitor blocks nothing": ([[16], [18], [], []], "1: 4 18>14", [[16], [14], [], []]),
    "a visitor has no shelter": ([[15], [], [16], []], "0: A 15>16", [[16], [], [], []]),
    "an own pawn is captured": ([[5, 10], [], [], []], "0: 5 5>10", [[10], [], [], []]),
    "so is the partner's": ([[5], [], [10], []], "0: 5 5>10", [[10], [], [], []]),
    "passing captures nothing": ([[5, 7], [6], []], "0: 3 5>8", [[7, 8], [6], []]),
    "into the last home field": ([[61], [], [], []], "0: 6 61>h4", [["h4"], [], [], []]),
    "moving up at home": ([[], ["h3", "h2"], []], "1: A h3>h4", [[], ["h4", "h2"], []]),
    "a pawn further on is no bar": ([[], [], [23, 40]], "2: 10 23>h2", [[], [], ["h2", 40]]),
    "each seat has its own home": ([[63], ["h2"], [], []], "0: 2 63>h2", [["h2"], ["h2"], [], []]),
    "the own start is not on the way home": ([[0, 31], []], "0: A 31>h1", [[0, "h1"], []]),
    "a Jack swaps with the partner": ([[5], [], [40], []], "0: J 5<>40", [[40], [], [5], []]),
    "a Jack takes a visitor": ([[5], [], [16]], "0: J 5<>16", [[16], [], [5]]),
    "a first leg captures": ([[0, 14], [3], [], []], "0: 7 0>3 14>18", [[3, 18], [], [], []]),
    "the order of legs matters": (
        [["h1", 62], [], [], []],
        "0: 7 h1>h4 62>h3",
        [H[2:], [], [], []],
    ),
    "a split with pawns at home": (
        [[], ["h3", 4, "h2"], [], []],
        "1: 7 h3>h4 4>10",
        [[], ["h4", 10, "h2"], [], []],
    ),
    "a 7's rest goes to the partner": (
        [[61, *H[1:]], [], [40], []],
        "0: 7 61>h1 40>44",
        [H, [], [44], []],
    ),
    "a finished seat enters for its partner": ([H, [], [], []], "0: A enter", [H, [], [32], []]),
    "partners of six sit three apart": (
        [[], H, [], [], [70], []],
        "1: 2 70>72",
        [[], H, [], [], [72], []],
    ),
}


@pytest.mark.parametrize("joker", [False, True], ids=["card", "joker"])
@pytest.mark.parametrize(("before", "move", "expected"), MOVES.values(), ids=MOVES)
def test_a_move(before, move, expected, joker):
    seat, notation = move.split(": ")
    game = at(before, "joker" if joker else notation.split()[0], turn=int(seat))
    notation = "joker=" * joker + notation
    assert verdict(game, f"{seat}: {notation}") is None
    assert pawns_of(game.apply(notation)) == [set(own) for own in expected]


STUCK = {
    "nothing on the board": ([[], [], [], []], "10"),
    "no 4 inside the home": ([["h2"], [], [], []], "4"),
    "no landing on a blockade": ([[14], [16], [], []], "2"),
    "no passing a blockade": ([[14], [16], [], []], "5"),
    "no 4 past a blockade": ([[20], [16], [], []], "4"),
    "no overshooting the home": ([[61], [], [], []], "7"),
    "no bouncing in the home": ([["h3"], [], [], []], "3"),
    "a Jack finds no target": ([[5], [16], ["h1"], []], "J"),
    "no Jack from the own start": ([[0], [21], []], "J"),
    "no Jack between the partner's pawns": ([H, [], [37, 41], []], "J"),
    "a 7 is used in full, even where a part would win": ([[47, *H[1:]], [], []], "7"),
    "no partner outside teams": ([[47, *H[1:]], [20], [40]], "7"),
}


@pytest.mark.parametrize(("pawns", "card"), STUCK.values(), ids=STUCK)
def test_a_hand_that_cannot_be_played_is_folded(pawns, card):
    game = at(pawns, card)
    assert legal(game) == {"fold"}
    assert verdict(game, "0: fold") is None


def test_every_order_of_every_split_is_an_action():
    splits = {f"7 5>{5 + n} 30>{37 - n}" for n in range(1, 7)}
    splits |= {f"7 30>{30 + n} 5>{12 - n}" for n in range(1, 7)}
    assert legal(at([[5, 30], [], [], []], "7")) == {"7 5>12", "7 30>37", *splits}


def test_a_seat_must_play_when_only_a_split_works():
    game = at([[12, 28], [16], [32], []], "7 Q", teams=False)
    assert legal(game) == {"fold"}
    game = at([[12, 27], [16], [32], []], "7 Q", teams=False)
    assert legal(game) == {"7 12>15 27>31", "7 27>31 12>15"}
    assert verdict(game, "0: fold") == "must_play"


def test_equal_cards_give_one_action_and_a_joker_one_for_each_meaning():
    assert legal(at([[], []], "A A joker joker")) == {"A enter", "joker=A enter", "joker=K enter"}


def test_a_king_that_only_enters():
    assert legal(at([[5], []], "K")) == {"K enter", "K 5>18"}
    assert legal(at([[5], []], "K", king_moves=False)) == {"K enter"}


def test_a_jack_from_the_start_frees_only_the_movers_pawn():
    assert legal(at([[0], [16, 21], []], "J", jack_from_start=True)) == {"J 0<>21"}


@pytest.mark.parametrize(
    ("before", "move", "expected"),
    [
        ([[5], [8], []], "3 5>8", [{8}, {16}, set()]),
        ([[5], [8], [16]], "3 5>8", [{8}, set(), {16}]),
        ([[0, 3], [], []], "3 0>3", [{0, 3}, set(), set()]),
        ([[], [0], []], "A enter", [{0}, {16}, set()]),
    ],
)
def test_a_quick_return_needs_an_empty_start_field(before, move, expected):
    assert pawns_of(at(before, move.split()[0], f"0: {move}", quick_return=True)) == expected


def test_a_pawn_that_returns_quickly_bars_the_second_leg():
    pawns = [[5, 14], [8], []]
    assert verdict(at(pawns, "7"), "0: 7 5>8 14>18") is None
    assert verdict(at(pawns, "7", quick_return=True), "0: 7 5>8 14>18") == "blocked"


@pytest.mark.parametrize(
    ("pawns", "move", "winners"),
    [
        ([[46, *H[1:]], [], []], "0: 2 46>h1", (0,)),
        ([[31, *H[1:]], []], "0: A 31>h1", (0,)),
        ([H, [], [31, *H[1:]], []], "0: A 31>h1", (0, 2)),
    ],
)
def test_the_last_pawn_home_wins_at_once(pawns, move, winners):
    game = at(pawns, move.split()[1], move)
    assert game.result() == game.view(None).result == Result(winners, "all_home")
    assert game.scores() == tuple(4 * (seat in winners) for seat in range(len(pawns)))
    assert (game.view(0).step, game.actors(), game.view(0).deal) == ("over", (), 1)


def test_one_partner_home_is_no_win():
    pawns = [[63, *H[1:]], ["h4", 5], [], []]
    game = at(pawns, "A", "0: A 63>h1")
    assert (game.result(), game.scores()) == (None, (4, 1, 0, 0))
    assert at(pawns, "A", "0: A 63>h1", teams=False).result().winners == (0,)


def test_actions_have_parts_and_forgiving_notation():
    parse = table("keezen").rules.parse
    assert parse(" JOKER = 7  5 > 8 62>H02") == Walk("joker", "7", (Leg(5, 8), Leg(62, "h2")))
    assert parse("j 5 <> 20") == Swap("J", "J", 5, 20)
    assert parse("k ENTER") == Enter("K", "K")
    assert to_data(parse("3 62>h2")) == {
        "type": "walk",
        "notation": "3 62>h2",
        "card": "3",
        "stands_for": "3",
        "legs": [{"start": 62, "end": "h2"}],
    }


def test_a_preview_gives_the_fields_passed_and_the_pawns_captured():
    game = at([[2, 61, "h4"], [5], [0], []], "A 4 7 J")
    assert preview(game, "7 2>5 61>h2") == (
        Motion("walk", 0, 2, 5, (3, 4)),
        Motion("captured", 1, 5, None, ()),
        Motion("walk", 0, 61, "h2", (62, 63, "h1")),
    )
    assert preview(game, "4 2>62") == (Motion("walk", 0, 2, 62, (1, 0, 63)),)
    assert preview(game, "A enter") == (
        Motion("enter", 0, None, 0, ()),
        Motion("captured", 2, 0, None, ()),
    )
    assert preview(game, "J 2<>5") == (Motion("swap", 0, 2, 5, ()), Motion("swap", 1, 5, 2, ()))


def test_a_preview_follows_the_options_and_the_partner():
    game = at([[2], [5], []], "3", quick_return=True)
    assert preview(game, "3 2>5")[1] == Motion("captured", 1, 5, 16, ())
    game = at([[63, *H[1:]], [], [40], []], "7")
    assert [motion.seat for motion in preview(game, "7 63>h1 40>46")] == [0, 2]


def test_a_preview_of_what_moves_no_pawn():
    assert preview(at([[], []], "9"), "fold") == ()
    assert preview(dealt(*["2 3 5 6 8"] * 4), "give 2") == ()
    with pytest.raises(IllegalAction, match="no pawn to move on 3"):
        preview(at([[], []], "9"), "9 3>12")
    for wrong in (boardrules.new("qenj"), None):
        with pytest.raises(
            BoardRulesError, match=r"^preview takes a match of keezen, not (<M|None)"
        ):
            preview(wrong, "fold")


def test_the_rest_of_a_7_may_move_a_partners_pawn_next_to_its_start():
    assert legal(at([[63, *H[1:]], [], [33], []], "7")) == {"7 63>h1 33>39"}
