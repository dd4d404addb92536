from random import Random

import pytest

from boardrules import CHANCE, Result, new, to_data, variant
from boardrules.fwiip import Face, Play, Reward
from boardrules.fwiip.checks import Reason
from tests.fwiip.support import at
from tests.support import (
    after,
    codes_in,
    codes_of,
    everything_seen,
    legal,
    problems,
    refusal,
    table,
    verdict,
)

DEAL = ("*: draw 2 3 4 5 6 7", "*: draw 1 3 4 5 7 X", "*: draw 2 2 3 3 4 4")


def three(*moves, **options):
    return table("fwiip", *DEAL, *moves, players=3, **options)


def test_seat_0_opens_on_a_value_of_0():
    assert str(table("fwiip", DEAL[0]).pending_chance()) == "draw ? ? ? ? ? ? for seat 1"
    view = three().view(0)
    assert (view.actors, view.value, view.setter, view.direction, view.mover) == (
        (0,),
        0,
        None,
        1,
        0,
    )


@pytest.mark.parametrize(
    ("value", "move", "new", "turn"),
    [
        (5, "6", 6, 1),
        (5, "5", 5, 2),
        (5, "1+4", 5, 2),
        (5, "X5", 5, 2),
        (5, "1", 1, 1),
        (1, "1", 1, 2),
        (9, "4+X7", 11, 1),
        (2, "X2+X7", 9, 1),
    ],
)
def test_an_equal_value_turns_play_round(value, move, new, turn):
    view = at("1 4 5 6 X X | 2 | 3", f"0: {move}", value=value).view(None)
    assert (view.value, view.setter, view.actors) == (new, 0, (turn,))


def test_a_second_equal_value_turns_it_back():
    game = three("0: 5", "1: 5")
    assert game.actors() == (0,)
    assert after(game, "0: 2+3").actors() == (1,)


def test_a_fusion_climbs():
    game = three("0: 6")
    assert verdict(game, "1: 3+4") is verdict(game, "1: 7") is None
    assert verdict(game, "1: 5") == verdict(game, "1: X5") == "too_low"
    assert verdict(game, "1: out") == "must_play"


def test_a_lone_1_resets_but_not_in_a_fusion():
    game = three("0: 6+7")
    assert verdict(game, "1: 1+7") == "too_low"
    assert verdict(after(game, "1: 1"), "2: 2") is None


def test_a_pass_leaves_the_value_to_the_seat_that_set_it():
    game = three("0: 6+7", "1: X pass")
    assert (game.view(0).value, game.view(0).setter, game.actors()) == (13, 0, (2,))
    assert after(game, "2: out", "0: out").result() == Result((1,), "most_rounds")


def test_an_x_may_pass_on_the_first_turn_and_an_empty_hand_is_out():
    game = at("X | | 2", "0: X pass")
    assert (game.view(0).value, game.view(0).direction, legal(game)) == (0, 1, {"out"})


def test_notation_puts_digits_first_and_then_the_xs():
    parse = three().rules.parse
    assert [str(parse(text)) for text in ("4 + 3", "x2+7", "X 7+x2", "x PASS", " Out")] == [
        "3+4",
        "7+X2",
        "X2+X7",
        "X pass",
        "out",
    ]
    assert parse("x4+3") == Play((Face(3), Face(4, is_x=True)))


FOUR = ("*: draw 2 3 4 5 6 7", "*: draw 2 2 3 3 4 7", "*: draw 1 1 5 5 6 6", "*: draw 1 4 4 5 6 X")


def rewarded(*moves, **options):
    return table("fwiip", *FOUR, "0: 6+7", "1: out", *moves, players=4, **options)


def test_the_reward_is_the_highest_card_left():
    assert verdict(rewarded("2: 1", "3: 6"), "0: 7") is None
    assert verdict(rewarded("2: 1", "3: 6", reward=False), "0: 7") == "card_not_in_hand"


@pytest.mark.parametrize(
    ("hands", "setter", "moves"),
    [
        ("2 3|4|5|6", 0, ["0: out"]),
        ("2 3|4|5|6", None, ["0: out"]),
        ("|4|5|6", 3, ["0: out"]),
        ("2|4|5|6", 0, ["0: out", "1: out"]),
    ],
    ids=["its own value", "no setter", "no card", "the setter is out"],
)
def test_when_there_is_no_reward(hands, setter, moves):
    view = at(hands, *moves, value=9, setter=setter).view(None)
    assert (view.rewards, view.hand_sizes[2:]) == ((), (1, 1))


def test_a_view():
    assert to_data(rewarded("2: 1").view(1)) == {
        "seat": 1,
        "step": "play",
        "actors": [3],
        "round": 1,
        "rounds": 1,
        "wins": [0, 0, 0, 0],
        "teams": [],
        "value": 1,
        "setter": 2,
        "mover": 2,
        "turn": 3,
        "direction": 1,
        "out": [1],
        "hand": [],
        "hand_sizes": [5, 0, 5, 6],
        "pile": 42 - 24,
        "played": ["6", "7", "1"],
        "dropped": ["2", "2", "3", "3", "4"],
        "dropped_sizes": [0, 5, 0, 0],
        "rewards": [{"giver": 1, "taker": 0, "card": "7", "held": True}],
        "result": None,
    }
    assert rewarded("2: 1", "3: 6", "0: 7").view(1).rewards == (Reward(1, 0, "7", False),)
    assert rewarded("2: 1", "3: X7", "0: 3+5").view(1).rewards == (Reward(1, 0, "7", True),)


def test_only_two_seats_see_the_reward_and_nobody_else_the_rest_of_the_hand():
    one, other = (at(f"{hand}|5|6|7", "0: out", value=12, setter=3) for hand in ("2 4", "3 6"))
    for seat in (1, 2, None):
        assert everything_seen(one, seat) == everything_seen(other, seat)
    assert one.view(1).rewards == (Reward(0, 3, None, None),)
    assert (one.view(3).rewards, one.view(3).hand) == ((Reward(0, 3, "4", True),), ("4", "7"))
    same_reward = at("3 4|5|6|7", "0: out", value=12, setter=3)
    assert everything_seen(one, 3) == everything_seen(same_reward, 3)
    assert everything_seen(one, 0) != everything_seen(same_reward, 0)


def test_a_log_shows_the_own_deal_alone():
    blank = "draw ? ? ? ? ? ?"
    assert [move.action for move in three("0: 5").log(1)] == [blank, DEAL[1][3:], blank, "5"]


def test_a_sample_keeps_the_reward_and_gives_no_1_or_x_to_a_seat_that_went_out():
    game, rng = rewarded(), Random(0)
    rules = game.rules
    hands = {rules.view(rules.sample(game.view(1), rng), 0).hand for _ in range(30)}
    assert len(hands) > 20
    assert all("7" in hand for hand in hands)
    views = [rules.sample(game.view(2), rng) for _ in range(30)]
    assert {card for state in views for card in rules.view(state, 1).dropped} == set("234567")
    assert {card for state in views for card in rules.view(state, 3).hand} == set("1234567X")


@pytest.mark.parametrize("base", ["fwiip", variant("fwiip", "small", hand_size=5)], ids=str)
def test_a_sample_may_give_a_1_or_x_to_a_seat_that_a_variant_put_out(base):
    strict = variant(
        base, "strict", forbid=lambda view, action: None if str(action) == "out" else "No."
    )
    position = {"hands": [["1", "X"], ["2"], ["3"]]}
    game, rng = new(strict, players=3, position=position).apply("out"), Random(0)
    assert game.view(0).dropped == ("1", "X")
    states = [game.rules.sample(game.view(1), rng) for _ in range(60)]
    assert {card for state in states for card in state.piles.dropped[0]} == set("1234567X")


def test_the_first_seat_out_opens_the_next_round_with_the_whole_deck():
    game = three("0: 6+7", "1: X pass", "2: out", "0: out", rounds=2)
    view = game.view(0)
    assert (game.scores(), game.actors(), view.round, view.pile) == ((0, 1, 0), (CHANCE,), 2, 42)
    assert (view.value, view.setter, view.direction, view.mover, view.out) == (0, None, 1, 2, ())
    game = after(game, DEAL[2], DEAL[2].replace("2 2 3 3 4 4", "2 2 3 3 4 5"), DEAL[0])
    game = after(game, "2: 6+7", "0: out", "1: out")
    assert (game.result().winners, game.scores()) == ((1, 2), (0, 1, 1))


def test_a_team_wins_with_its_eliminated_seats():
    game = at("|X X|" + "|" * 7, teams=True)
    game = after(game, "0: out", "1: X pass", *(f"{seat}: out" for seat in range(2, 8)))
    assert (game.result(), game.view(0).teams) == (None, (0, 1) * 5)
    assert after(game, "8: out").result().winners == (1, 3, 5, 7, 9)


@pytest.mark.parametrize(("players", "reward"), [(3, False), (4, True), (10, True), (11, False)])
def test_the_reward_is_for_four_to_ten(players, reward):
    name = "fwiip" if players < 8 else "fwiip.mega"
    assert table(name, players=players).rules.options == {
        "players": players,
        "deck": {**dict.fromkeys("1234567", 5), "X": 7},
        "reward": reward,
        "teams": False,
        "rounds": 1,
        "house_rules": [],
    }


def test_a_deck_is_one_box_and_mega_has_two():
    assert table("fwiip", deck={"2": 11, "X": 1}).pending_chance().pile == (*"2" * 11, "X")
    assert table("fwiip.mega", deck={"7": 24}).pending_chance().pile == ("7",) * 48
    assert table("fwiip.mega", players=14).view(0).pile == 84


def test_bad_options():
    assert problems("fwiip", players=3, deck={"2": 17}, reward=True, teams=True, rounds=1001) == [
        "rounds must be a whole number from 1 to 1000, not 1001",
        "3 players need 18 cards, but the deck has 17",
        "reward needs 4 to 10 players, not 3",
        "teams need 10, 12 or 14 players, not 3",
    ]
    assert problems("fwiip.mega", players=11, reward=True) == [
        "reward needs 4 to 10 players, not 11"
    ]
    assert problems("fwiip", deck={"8": 1, "X": -1}, reward=1, teams=0) == [
        "deck has no field '8'; choose from 1, 2, 3, 4, 5, 6, 7 and X",
        "deck['X'] must be a whole number from 0 to 100, not -1",
        "reward must be true or false, not 1",
        "teams must be true or false, not 0",
    ]


def test_a_position_must_be_consistent():
    position = {"hands": [["2"] * 6, ["8"]], "value": 15, "setter": 2, "turn": 2}
    assert problems("fwiip", position=position) == [
        "hands[0] holds one 2 too many for the deck",
        "hands[1] holds '8', which is not in the deck",
        "value must be a whole number from 0 to 14, not 15",
        "setter must be a whole number from 0 to 1, not 2",
        "turn must be a whole number from 0 to 1, not 2",
    ]
    assert table("fwiip", position={"hands": [["x", 2], []]}).state == at("2 X|").state
    view = at("2|3", turn=1).view(0)
    assert (view.mover, view.turn, view.round, view.wins, view.played) == (1, 1, 1, (0, 0), ())


HINT = "write a move like '5', '3+4', 'X5', '3+X4', 'X pass' or 'out'"
REFUSALS = [
    ("2 5", "5+5", "card_not_in_hand: that takes more of 5 than you have; you hold 2 and 5"),
    ("2 5", "X pass", "card_not_in_hand: that takes more of X than you have; you hold 2 and 5"),
    ("2 5", "X skip", "card_not_in_hand: that takes more of X than you have; you hold 2 and 5"),
    ("2 3 4", "2+3+4", "too_many_cards: a fusion has two cards, not 3"),
    ("X", "X1", "bad_x_value: an X stands for a number from 2 to 7, not 1"),
    ("2 X", "2+X8", "bad_x_value: an X stands for a number from 2 to 7, not 8"),
    ("2 3", "2+3", "too_low: 2+3 makes 5; play 6 or more, a lone 1, or an X as a pass"),
    (
        "X",
        "X reverse",
        "no_such_rule: this game has no house rule reverse; "
        "an X can be a number or X pass or X skip",
    ),
    ("2 4", "out", "must_play: you cannot go out while you can play, such as 2+4"),
    ("X", "X", f"bad_notation: cannot read 'X' as a move: {HINT}"),
]


@pytest.mark.parametrize(("hand", "move", "expected"), REFUSALS, ids=[row[1] for row in REFUSALS])
def test_a_refusal_says_what_would_work(hand, move, expected):
    assert refusal(at(f"{hand}|7", value=6, house_rules=["skip"]), f"0: {move}") == expected


def test_every_reason_is_reached():
    assert codes_in(REFUSALS) == codes_of(Reason) | {"bad_notation"}


def test_a_seat_can_collect_several_rewards():
    view = at("2|3|4|5", "0: out", "1: out", value=9, setter=3).view(3)
    assert view.rewards == (Reward(0, 3, "2", True), Reward(1, 3, "3", True))


def test_a_position_has_a_hand_per_seat():
    assert problems("fwiip", position={"hands": [[]]}) == ["hands must have 2 entries, not 1"]
