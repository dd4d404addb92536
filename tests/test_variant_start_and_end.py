"""A variant that starts otherwise, names its winners, or leaves a seat stuck."""

import json
import pickle

import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import BoardRulesError, InvalidRecord, InvalidSetup, Result, from_json, variant
from boardrules.testing import check_rules
from examples import pig
from tests.support import finished, legal, table


def two_crosses(players):
    return {"sheets": [{"marks": ["red 2", "blue 12"]}] * players}


def a_pawn_out(players):
    return {"pawns": [[16 * seat] for seat in range(players)]}


def two_home(view, scores):
    return [seat for seat, home in enumerate(scores) if home >= 2]


def no_fusions(view, action):
    return "One card at a time." if "+" in str(action) else None


AHEAD = variant("qwixx", "qwixx.ahead", start=two_crosses, penalty=3)
QUICK = variant("keezen", "keezen.quick", start=a_pawn_out)
SINGLES = variant("fwiip", "fwiip.singles", forbid=no_fusions)
STUCK = {"hands": [["3", "4"], ["5"]], "value": 7}


def test_every_game_begins_at_the_start_unless_a_position_is_given():
    assert boardrules.new(AHEAD, players=3).scores() == (2, 2, 2)
    assert boardrules.new(AHEAD, position={"active": 1}).scores() == (0, 0)
    assert boardrules.new(variant("qwixx", "v", start=two_crosses(3))).scores() == (2, 2, 2)
    view = boardrules.new(QUICK, players=2, seed=1).view(0)
    assert (view.pawns, view.hand_sizes) == (((0,), (16,)), (5, 5))
    report = boardrules.simulate(AHEAD, bots=["random"] * 2, games=2, seed=1)
    assert report.match(1).rewind(0).scores() == (2, 2)
    assert "starts the game in another position" in boardrules.how_to_play(AHEAD)


def rules_told(game):
    """Without the titles of its variants, which a record does not hold."""
    return [line for line in boardrules.how_to_play(game).splitlines() if "Variant:" not in line]


@pytest.mark.parametrize("spec", [AHEAD, QUICK, variant(AHEAD, "twice", locks_to_end=1)], ids=str)
def test_a_record_without_functions_opens_anywhere(spec):
    game = finished(boardrules.new(spec, players=2, seed=1), purpose=1)
    text = game.to_json()
    Draft202012Validator(boardrules.schema(spec, "record")).validate(json.loads(text))
    for loaded in (from_json(text), from_json(text, game=spec), pickle.loads(pickle.dumps(game))):
        assert (loaded, loaded.state, loaded.to_json()) == (game, game.state, text)
        assert rules_told(loaded) == rules_told(game)
    check_rules(spec, games=1, players=2)


@pytest.mark.parametrize(
    ("edit", "named"),
    [({"start": None}, "start"), ({"start": {"active": 1}}, "start"), ({"ends": two_home}, "ends")],
)
def test_an_edited_variant_does_not_take_the_record_for_its_own(edit, named):
    edited = variant("qwixx", AHEAD.name, **{"start": two_crosses, "penalty": 3, **edit})
    for given in ({"game": edited}, {"rules": boardrules.new(edited).rules}):
        with pytest.raises(InvalidRecord, match=named):
            from_json(boardrules.new(AHEAD).to_json(), **given)


def test_a_record_from_before_the_start_was_added_is_refused():
    old = {"format": 1, "game": AHEAD.name, "options": {"players": 2, "penalty": 3}, "moves": []}
    with pytest.raises(InvalidRecord, match="start"):
        from_json(json.dumps(old), game=AHEAD)


@pytest.mark.parametrize(
    "described",
    [
        7,
        {},
        {"base": 7, "functions": [], "start": None},
        {"base": "os:getcwd", "functions": [], "start": None},
        {"base": "qwixx", "functions": [], "start": 7},
    ],
)
def test_a_record_with_a_bad_variant_is_refused(described):
    with pytest.raises(InvalidRecord):
        from_json(json.dumps({"format": 4, "game": "v", "variant": described, "moves": []}))


def test_a_bad_start_names_the_variant_and_the_function():
    with pytest.raises(InvalidSetup, match=r"function 'a_pawn_out' of v .* no field 'pawns'"):
        variant("qwixx", "v", start=a_pawn_out)
    with pytest.raises(InvalidSetup, match="the start of v is no legal position for 2 players"):
        boardrules.new(variant("qwixx", "v", start=two_crosses(3)), players=2)
    with pytest.raises(BoardRulesError, match="start function '<lambda>' of v raised Zero"):
        variant("qwixx", "v", start=lambda players: 1 / 0)
    with pytest.raises(InvalidSetup, match="pig cannot start from a position"):
        variant(pig.SPEC, "v", start={})


def test_ends_names_the_winners_and_their_partners_win_too():
    pawns = [[63, "h4"], ["h4"], [], ["h4"]]  # the sums will be level
    position = {"pawns": pawns, "hands": [["A"], ["2"], ["2"], ["2"]]}
    game = table(variant("keezen", "v", ends=two_home), position=position)
    assert game.result() is None
    game = game.apply("A 63>h1")
    assert game.result() == game.view(1).result == Result((0, 2), "house_rule")
    assert game.standings() == ((0, 2), (1, 3))


def test_ends_has_the_last_word_where_the_game_is_over_anyway():
    last = variant("qwixx", "v", ends=lambda view, _: [0] if view.sheets[0].penalties == 4 else [])
    game = table(last, position={"sheets": [{"penalties": 4}, {}]})
    assert game.result() == Result((0,), "house_rule")


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_ends_names_only_seats(seat):
    with pytest.raises(BoardRulesError, match="ends function '<lambda>' of v names seat"):
        boardrules.new(variant("qwixx", "v", ends=lambda *_: [seat]))


def test_a_seat_whose_moves_are_all_forbidden_is_stuck():
    game = table(SINGLES, position=STUCK)
    assert (legal(game), game.check("out"), game.check("3+4").code) == ({"out"}, None, "house_rule")
    assert from_json(game.apply("out").to_json(), game=SINGLES).result().winners == (1,)
    able = table(SINGLES, position={"hands": [["2", "3", "7"], ["5"]], "value": 5})
    assert able.check("out").details == {"example": "7"}


@pytest.mark.parametrize("nested", [False, True])
def test_the_rule_is_waived_only_if_that_move_is_forbidden_too(nested):
    no_out = variant(
        "fwiip", "in", forbid=lambda _, action: "No." if str(action) == "out" else None
    )
    both = variant("fwiip", "v", forbid=lambda *_: "No.")
    game = table(variant(no_out, "v", forbid=no_fusions) if nested else both, position=STUCK)
    assert (legal(game), game.check("3+4"), game.check("out").code) == ({"3+4"}, None, "must_play")


def test_a_stored_game_in_which_the_rule_was_waived_opens():
    record = {"format": 1, "game": SINGLES.name, "position": STUCK, "moves": ["0: 3+4"]}
    game = from_json(json.dumps(record), game=SINGLES)
    assert from_json(game.to_json(), game=SINGLES) == pickle.loads(pickle.dumps(game)) == game
    record["position"] = {"hands": [["3", "4", "7"], ["5"]], "value": 7}
    with pytest.raises(InvalidRecord, match="One card at a time"):
        from_json(json.dumps(record), game=SINGLES)
