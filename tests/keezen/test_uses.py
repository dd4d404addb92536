"""Cards with other uses."""

import json

import pytest

import boardrules
from boardrules import adapters, bots, keezen
from tests.keezen.support import at, pawns_of
from tests.keezen.test_properties import OTHER_CARDS, USUAL
from tests.support import legal, playout, problems, refusal

PUSH = {"10": ["push 10"]}


@pytest.mark.parametrize(
    ("cards", "pawns", "move", "expected"),
    [
        ({"Q": ["enter"]}, [5], "Q 5>17", "king_only_enters: in this game the Q only enters"),
        ({"8": ["swap"]}, [5], "8 5>13", "jack_only_swaps: the 8 moves no pawn"),
        (
            {"Q": ["enter"]},
            [5],
            "5 enter",
            "cannot_enter: the 5 cannot enter a pawn; these cards can: A, Q and K",
        ),
        ({"J": ["forward 11"]}, [5], "J 5<>20", "cannot_swap: the J cannot swap pawns"),
        ({"7": ["forward 7"]}, [5, 9], "7 5>6 9>15", "cannot_split: the 7 cannot be split"),
        (
            {"9": ["split 9", "split 3"]},
            [5, 9],
            "9 5>6 9>15",
            "legs_not_seven: the two legs must make 9 or 3 steps",
        ),
        ({"3": ["back 3"]}, ["h2"], "3 h2>62", "four_at_home"),
        (
            {"4": ["back 4", "forward 4"]},
            [5],
            "4 5>2",
            "wrong_distance: the 4 takes the pawn on 5 to 1,",
        ),
        (
            {"4": ["back 4", "forward 4"]},
            [5],
            "4 5>8",
            "wrong_distance: the 4 takes the pawn on 5 to 9,",
        ),
        ({"4": ["back 4", "forward 4"]}, ["h1"], "4 h1>h5", "overshoots_home"),
        ({"Q": ["forward 15"]}, ["h4"], "Q h4>h19", "overshoots_home"),
        (
            PUSH,
            [5],
            "10 5>15",
            "no_pawn_to_push: no opponent's pawn is on 5; on the ring are 10, 16 or 20",
        ),
        (PUSH, [5], "10 40>50", "no_pawn_to_push"),
        (PUSH, [5], "10 16>26", "sheltered"),
        (PUSH, [5], "10 10>20", "push_leaves_ring: 10 steps push the pawn on 10 off the ring"),
        (PUSH, [5], "10 20>29", "wrong_distance: the 10 takes the pawn on 20 to 30,"),
        ({"K": ["enter", "push 13"]}, [5], "K 20>33", "blocked: seat 2's pawn"),
    ],
)
def test_a_refusal_goes_by_the_use(cards, pawns, move, expected):
    game = at([pawns, [10, 16, 20], [32, 40], []], move.split()[0], cards=cards)
    assert refusal(game, f"0: {move}").startswith(expected)


def test_a_pushed_pawn_obeys_land_on_as_its_own_colour():
    def game(land_on):
        return at([[31], [20, 30, 21, 22], [], [52 - 20]], "10", cards=PUSH, land_on=land_on)

    assert {"10 20>30", "10 21>31", "10 22>32"} <= legal(game("anyone"))
    assert refusal(game("not_own"), "0: 10 20>30").startswith("lands_on_own")
    assert refusal(game("not_team"), "0: 10 22>32").startswith("lands_on_partner")
    assert pawns_of(game("not_team").apply("10 21>31"))[:2] == [set(), {20, 22, 30, 31}]


def test_a_dash_swaps_where_the_jack_swaps_or_the_card_does_nothing_else():
    cards = {"J": ["swap", "forward 15"], "8": ["swap"], "9": ["swap", "forward 15"]}
    parse = keezen.new(cards=cards).rules.parse
    assert [str(parse(f"{card} 5-20")) for card in "J89"] == ["J 5<>20", "8 5<>20", "9 5>20"]
    assert str(keezen.new(cards={"J": ["forward 11"]}).rules.parse("J 5-16")) == "J 5>16"


def test_the_options_of_the_jack_hold_for_every_swap():
    def game(**options):
        return at([[0], [20], [40], []], "8", cards={"8": ["swap"]}, **options)

    assert legal(game()) == {"fold"}
    assert legal(game(jack_from_start=True, jack_with_partner=False)) == {"8 0<>20"}


def test_a_swap_and_a_capture_on_one_field_have_their_own_clicks():
    game = at([[5], [13], [], []], "8", cards={"8": ["swap", "forward 8"]})
    assert str(game.pick(0, ["card:8", "field:5"]).action) == "8 5>13"
    assert str(game.pick(0, ["card:8", "button:swap", "field:5", "field:13"]).action) == "8 5<>13"


def test_a_preview_passes_the_fields_in_the_direction_of_the_use():
    game = at([[1], [], [], []], "3", cards={"3": ["back 3", "forward 3"]})
    assert keezen.preview(game, "3 1>62")[0].passed == (0, 63)
    assert keezen.preview(game, "3 1>4")[0].passed == (2, 3)


def test_the_usual_uses_written_out_are_the_usual_game():
    game = keezen.new(cards={**USUAL, "K": ["enter", "forward 13"]}, seed=1)
    assert game == keezen.new(seed=1)
    assert json.loads(game.to_json())["options"]["cards"] is None


@pytest.mark.parametrize("cards", OTHER_CARDS, ids=str)
def test_every_move_has_its_own_number_and_the_record_loads(cards):
    first = keezen.new(players=3, cards=cards, chance="manual")
    encoding = adapters.Encoding(first.rules)
    for game in [*playout(first, purpose=0.8)][::7]:
        for action in game.legal_actions():
            view = game.view(game.actors()[0])
            assert encoding.action(view, encoding.number(view, action)) == action
    assert boardrules.from_json(game.to_json()) == game


def test_the_heuristic_pushes_a_rival_onto_another_rather_than_onto_its_own_pawn():
    game = at([[31], [20, 21], [], [30]], "10", cards=PUSH)
    assert str(bots.choose(game, 0)) == "10 20>30"


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"cards": ["A"]}, "cards must be the uses of some cards"),
        ({"cards": {"joker": ["enter"]}}, "each key of cards must be a card from A to K"),
        ({"cards": {"Q": []}}, "cards['Q'] must be a list of 1 to 4 uses"),
        ({"cards": {"Q": "enter"}}, "cards['Q'] must be a list of 1 to 4 uses"),
        ({"cards": {"Q": ["enter"] * 5}}, "cards['Q'] must be a list of 1 to 4 uses"),
        ({"cards": {"Q": ["jump 3"]}}, "each use of cards['Q'] must be 'enter', 'swap', or"),
        ({"cards": {"Q": ["forward 0"]}}, "each use of cards['Q'] must be"),
        ({"cards": {"Q": ["back 16"]}}, "the steps of cards['Q'] must be from 1 to 15"),
        ({"cards": {"Q": ["split 1"]}}, "the steps of cards['Q'] must be from 2 to 15"),
        ({"cards": {"Q": ["enter"], "q": ["swap"]}}, "cards names the Q twice"),
        ({"cards": {"A": ["swap"], "K": ["swap"]}}, "some card must have the use 'enter'"),
        ({"cards": {"K": ["enter"]}, "king_moves": False}, "king_moves=False does not go with"),
    ],
)
def test_bad_cards(options, problem):
    (found,) = problems("keezen", **options)
    assert found.startswith(problem)


@pytest.mark.parametrize(("use", "field"), [("back 1", "h1"), ("forward 2", "h2")])
def test_a_study_refuses_cards_with_which_no_game_can_end(use, field):
    cards = dict.fromkeys(USUAL, ("enter", use))
    with pytest.raises(boardrules.InvalidSetup, match=f"no game can end: .* can reach {field}"):
        boardrules.simulate("keezen", cards=cards, bots=["mcts"] * 2, games=100)


@pytest.mark.slow
def test_a_study_gives_up_on_a_game_that_has_got_stuck(monkeypatch):
    monkeypatch.setattr("boardrules.simulation.study.MAX_MOVES", 20_000)
    # Each field of the home can be reached, but a pawn that stops just before it never moves again.
    cards = {**dict.fromkeys(USUAL, ("enter", "forward 15")), "2": ["forward 14", "forward 11"]}
    with pytest.raises(boardrules.SimulationError, match="has not ended"):
        boardrules.simulate(
            "keezen", cards={**cards, "J": ["swap"]}, bots=["random"] * 2, games=9, seed=1
        )


@pytest.mark.parametrize(
    ("cards", "shown"),
    [
        (7, "7"),
        ({"Z": ["swap"]}, "'Z'"),
        ({"Q": 7}, "7"),
        ({"Q": [7]}, "7"),
        ({"Q": ["back 16"]}, "'back 16'"),
    ],
)
def test_a_problem_of_the_cards_shows_the_value(cards, shown):
    assert problems("keezen", cards=cards)[0].endswith(f", not {shown}")


def test_the_refusal_of_a_push_or_a_leg_has_its_place():
    game = at([[5, 9], [16, 20], [], []], "10 7", cards={"10": ["push 10"]})
    assert game.check("10 21>31").details["place"] == 21
    assert game.check("10 16>26").details == {"field": 16}
    assert game.check("7 5>5 9>16").details == {"leg": "5>5"}
