"""Every reason of Keezen, with its words."""

from random import Random

import pytest

from boardrules.keezen.reasons import Reason
from tests.keezen.support import H, at, dealt
from tests.support import codes_in, codes_of, problems, refusal, table

HINT = (
    "write a move like 'A enter', '5 3>8', '7 5>8 30>34', 'J 5<>20', 'joker=4 0>60', 'give Q' "
    "or 'fold'"
)

# Seat 0's pawns, seat 1's, and a move with a card that seat 0 holds.
PLAYS = [
    ([], [], "5 enter", "cannot_enter: the 5 cannot enter a pawn; these cards can: A and K"),
    (
        [1, 2, 3, "h1"],
        [],
        "A enter",
        "reserve_empty: no pawn is left in the reserve; move one that is on the board",
    ),
    (
        [0],
        [],
        "A enter",
        "start_occupied: an own pawn stands on the start field, 0; move it before entering",
    ),
    ([5], [], "K 5>18", "king_only_enters: in this game the K only enters a pawn from the reserve"),
    (
        [5],
        [],
        "J 5>16",
        "jack_only_swaps: the J moves no pawn along the ring; it swaps two",
    ),
    ([5], [20], "Q 5<>20", "cannot_swap: the Q cannot swap pawns; these cards can: J"),
    (
        [5, 9],
        [],
        "8 5>9 9>13",
        "cannot_split: the 8 cannot be split over two pawns; these cards can: 7",
    ),
    (
        [1, 5, 9],
        [],
        "7 1>2 5>6 9>14",
        "too_many_legs: a card is split over two pawns at most, not 3",
    ),
    (
        [5, 20],
        [],
        "7 5>8 8>12",
        "same_pawn: a split needs two different pawns; one pawn goes all the steps at once",
    ),
    (
        [5, 20],
        [],
        "7 5>8 20>23",
        "legs_not_seven: the two legs must make 7 steps, not 3 + 3",
    ),
    (
        [5, 20],
        [],
        "7 5>13 20>22",
        "legs_not_seven: the two legs must make 7 steps, not 8 + 2",
    ),
    (
        [5, 20],
        [],
        "7 5>5 20>27",
        "leg_not_forward: each leg of a split goes at least one step forward",
    ),
    (
        [5, 8],
        [],
        "7 5>8 5>9",
        "no_such_pawn: you have no pawn to move on 5; on the board you have 8",
    ),
    (
        [60],
        [],
        "5 60>65",
        "no_such_field: there is no field 65; the ring has 0 to 63, and a home h1 to h4",
    ),
    (
        [60],
        [],
        "5 h0>h1",
        "no_such_field: there is no field h0; the ring has 0 to 63, and a home h1 to h4",
    ),
    (
        [60],
        [],
        "5 60>h18",
        "no_such_field: there is no field h18; the ring has 0 to 63, and a home h1 to h4",
    ),
    (
        [5],
        [20],
        "J 5<>64",
        "no_such_field: there is no field 64; the ring has 0 to 63, and a home h1 to h4",
    ),
    (
        [5, "h2"],
        [6],
        "3 6>9",
        "no_such_pawn: you have no pawn to move on 6; on the board you have 5 and h2",
    ),
    (
        [],
        [6],
        "J 5<>6",
        "no_such_pawn: you have no pawn to move on 5; on the board you have nothing",
    ),
    ([5], [], "3 5>9", "wrong_distance: the 3 takes the pawn on 5 to 8, not to 9"),
    ([61], [], "6 61>3", "wrong_distance: the 6 takes the pawn on 61 to h4, not to 3"),
    (
        [14],
        [16],
        "5 14>19",
        "blocked: seat 1's pawn on its start field, 16, bars the way; stop short of it",
    ),
    (
        [0, 2],
        [],
        "4 2>62",
        "blocked: seat 0's pawn on its start field, 0, bars the way; stop short of it",
    ),
    (
        ["h3"],
        [],
        "3 h3>h6",
        "overshoots_home: 3 steps take the pawn on h3 beyond h4; it has room for 1",
    ),
    (
        [63],
        [],
        "Q 63>h12",
        "overshoots_home: 12 steps take the pawn on 63 beyond h4; it has room for 4",
    ),
    (
        [63, 5],
        [],
        "7 63>h5 5>7",
        "overshoots_home: 5 steps take the pawn on 63 beyond h4; it has room for 4",
    ),
    (
        [62, "h1"],
        [],
        "3 62>h2",
        "passes_pawn_at_home: the pawn on h1 cannot be passed; stop short of it, or move it up",
    ),
    (
        [62, "h1"],
        [],
        "7 62>h3 h1>h4",
        "passes_pawn_at_home: the pawn on h1 cannot be passed; stop short of it, or move it up",
    ),
    (
        [62, "h1"],
        [],
        "2 62>h1",
        "home_field_taken: a pawn is on h1 already; stop short of it, or move it up first",
    ),
    (
        ["h2"],
        [],
        "4 h2>61",
        "four_at_home: no pawn goes back into, out of or within the home; use a pawn on the ring",
    ),
    (
        [0],
        [],
        "4 0>h1",
        "four_at_home: no pawn goes back into, out of or within the home; use a pawn on the ring",
    ),
    (
        ["h1"],
        [20],
        "J h1<>20",
        "swap_at_home: a pawn at home cannot be swapped; choose two on the ring",
    ),
    (
        [5],
        ["h1"],
        "J 5<>h1",
        "swap_at_home: a pawn at home cannot be swapped; choose two on the ring",
    ),
    (
        [5],
        [20],
        "J 20<>5",
        "own_pawn_first: a swap takes your own pawn first, on 5, and then the one on 20",
    ),
    (
        [5, 9],
        [20, 3],
        "J 5<>9",
        "no_pawn_to_swap: no pawn of another colour is on 9; on the ring are 3 or 20",
    ),
    (
        [5],
        [20],
        "J 5<>21",
        "no_pawn_to_swap: no pawn of another colour is on 21; on the ring are 20",
    ),
    ([5], [20], "J 6<>5", "no_such_pawn: you have no pawn to move on 6; on the board you have 5"),
    (
        [0],
        [21],
        "J 0<>21",
        "sheltered: the pawn on 0 is on its own start field; choose one that is not",
    ),
    (
        [5],
        [16],
        "J 5<>16",
        "sheltered: the pawn on 16 is on its own start field; choose one that is not",
    ),
]
OTHERS = [
    (
        True,
        "fold",
        "give_first: partners exchange cards before anyone plays; "
        "write give and one of A, 3, 5, 6 or 8",
    ),
    (True, "give K", "card_not_in_hand: you have no K; you hold A, 3, 5, 6 and 8"),
    (
        False,
        "give A",
        "not_giving: no cards are being exchanged now; play a card, or fold if none can be played",
    ),
    (False, "joker=A enter", "card_not_in_hand: you have no joker; you hold A, 3, 5, 6 and 8"),
    (False, "fold", "must_play: you cannot fold while a card can be played, such as A enter"),
    (
        False,
        "joker enter",
        "bad_notation: cannot read 'joker enter' as a move: "
        "say what the joker stands for, as in 'joker=A enter'",
    ),
    *(
        (False, text, f"bad_notation: cannot read '{text}' as a move: {HINT}")
        for text in (
            "fold A",
            "give",
            "give 1",
            "A",
            "1 5>6",
            "A 5>6 enter",
            "J 1<>2 3<>4",
            "take A",
        )
    ),
]


@pytest.mark.parametrize(("own", "other", "move", "expected"), PLAYS, ids=[p[2] for p in PLAYS])
def test_a_refused_play_says_what_would_work(own, other, move, expected):
    game = at([own, other, [], []], move.split()[0], king_moves=False)
    assert refusal(game, f"0: {move}") == expected


@pytest.mark.parametrize(("swap", "move", "expected"), OTHERS, ids=[row[1] for row in OTHERS])
def test_another_refusal_says_what_would_work(swap, move, expected):
    assert refusal(dealt(*["A 3 5 6 8"] * 4, swap=swap), f"0: {move}") == expected


def test_every_reason_is_reached():
    of_house_rules = {"lands_on_own", "lands_on_partner", "swap_with_partner"}
    of_pushes = {"no_pawn_to_push", "push_leaves_ring"}
    of_unseen_cards = {"no_copy_left", "hand_is_known"}  # each has a file of its own
    usual = codes_of(Reason) - of_house_rules - of_unseen_cards - of_pushes
    assert codes_in(PLAYS + OTHERS) == usual | {"bad_notation"}


@pytest.mark.parametrize(
    ("players", "teams", "jokers"),
    [(2, False, 2), (3, False, 2), (4, True, 2), (5, False, 4), (6, True, 4)],
)
def test_the_defaults_follow_from_the_players(players, teams, jokers):
    assert table("keezen", players=players).rules.options == {
        "players": players,
        "teams": teams,
        "swap": teams,
        "jokers": jokers,
        "king_moves": True,
        "jack_from_start": False,
        "quick_return": False,
    }


def test_bad_options():
    assert problems("keezen", players=3, teams=True) == ["teams need 4, 6 or 8 players, not 3"]
    assert problems("keezen", teams=False, swap=True) == [
        "swap needs teams: the cards go to a partner"
    ]
    assert (
        len(problems("keezen", players=9, teams=True))
        == len(problems("keezen", players=9, swap=True))
        == 1
    )
    flags = ["teams", "swap", "king_moves", "jack_from_start", "quick_return"]
    for flag in flags:
        assert problems("keezen", **{flag: 1}) == [f"{flag} must be true or false, not 1"]
    assert problems("keezen", jokers=7) == ["jokers must be a whole number from 0 to 6, not 7"]


def flaws(**position):
    return problems("keezen", players=2, position=position)


def test_a_position_must_be_consistent():
    wanted = "must be a field from 0 to 31, or 'h1' to 'h4', not"
    assert flaws(
        pawns=[[1, 2, 3, "h1", "H1"], [3, 32, True, 4.0]], hands=[["7"] * 3, ["1"]], turn=2
    ) == [
        "pawns[0] has 5 pawns, but a seat has 4",
        "two pawns are on h1 of seat 0",
        "two pawns are on field 3",
        f"each of pawns[1] {wanted} 32",
        f"each of pawns[1] {wanted} True",
        f"each of pawns[1] {wanted} 4.0",
        "hands[0] holds one 7 too many for the deck",
        "hands[1] holds '1', which is not in the deck",
        "turn must be a whole number from 0 to 1, not 2",
    ]
    assert flaws(hands=[[2, 3, 4, 5, 6, 7], []]) == [
        "hands[0] has 6 cards, but a deal gives 5 at most"
    ]
    assert flaws(hands=[[], ["A"]]) == ["seat 0 is to move, so it needs a card"]
    assert flaws(hands=[[], []], pawns=[H, H]) == ["more than one side has all its pawns home"]
    assert flaws(pawns=[[]], hands=[[]]) == [
        "pawns must have 2 entries, not 1",
        "hands must have 2 entries, not 1",
    ]
    assert flaws(pawns=[[], 5], hands=[[], "A"]) == [
        "pawns[1] must be a list, not 5",
        "hands[1] must be a list, not 'A'",
    ]


def test_a_position_is_in_the_first_deal_with_the_rest_of_the_deck_in_the_pile():
    view = table("keezen", players=2, position={"hands": [["k", 7], []]}).view(0)
    assert (view.hand, view.pile, view.deal, view.leader, view.step) == (
        ("7", "K"),
        26,
        1,
        0,
        "play",
    )
    assert (view.pawns, view.played, view.answered) == (((), ()), (), ())
    game = table("keezen", position={"hands": [[]] * 4, "pawns": [[], H, [], H]})
    assert (game.result().winners, game.view(0).deal, game.view(0).leader) == ((1, 3), 1, 0)
    assert game.rules.sample(game.view(0), Random(0)) == game.state


def test_a_position_may_hold_a_whole_deal_in_any_order():
    game = at([[], []], "joker K 10 2 A")
    assert game.view(0).hand == ("A", "2", "10", "K", "joker")
    assert at([H, []], "A").actors() == ()


@pytest.mark.parametrize(
    ("move", "details"),
    [
        ("3 9>12", {"field": "9", "pawns": ["5", "h2"], "place": 9, "places": [5, "h2"]}),
        ("3 5>9", {"start": "5", "place": 5, "end_place": 8, "given_place": 9}),
        ("3 5>99", {"field": "99", "place": 99}),
        ("3 h2>h5", {"start": "h2", "place": "h2"}),
    ],
)
def test_details_have_fields_as_a_view_has_them(move, details):
    assert at([[5, "h2"], []], "3").check(move).details.items() >= details.items()
