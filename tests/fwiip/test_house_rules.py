import json
import pickle

import pytest
from attrs import evolve

from boardrules import BoardRulesError, InvalidRecord, from_json
from boardrules.fwiip import Round
from tests.fwiip.support import at
from tests.support import after, legal, problems


def halve(passed):
    return evolve(passed, value=passed.value // 2, setter=passed.mover)


def trade(passed):
    hands = list(passed.hands)
    hands[passed.mover], hands[passed.turn] = hands[passed.turn][::-1], hands[passed.mover]
    return evolve(passed, hands=hands)


@pytest.mark.parametrize(
    ("rule", "turn", "direction"), [("pass", 2, 1), ("skip", 3, 1), ("reverse", 4, -1)]
)
def test_the_built_in_rules_are_passes(rule, turn, direction):
    moves = ("0: out", f"1: X {rule}")
    view = at("|X|2|3|4", *moves, value=5, setter=3, house_rules=["skip", "reverse"]).view(1)
    assert (view.turn, view.direction, view.value, view.setter) == (turn, direction, 5, 3)
    assert (view.hand, view.played, view.mover, view.step) == ((), ("X",), 1, "play")


def test_a_skip_between_two_seats_comes_back_to_the_mover():
    assert at("X|2", "0: X skip", house_rules=["skip"]).actors() == (0,)


def test_a_rule_gets_the_round_as_a_pass_leaves_it():
    given = []
    at("2 X|3", "0: X spy", value=9, setter=1, house_rules={"spy": lambda r: given.append(r) or r})
    assert given == [Round((("2",), ("3",)), 9, 1, 0, 1, 1, ())]


@pytest.mark.parametrize(
    "rules", [["skip", halve], ("skip", halve), {"skip": "skip", "halve": halve}]
)
def test_a_users_rule_is_played_saved_and_loaded(rules):
    game = at("X|7", value=14, house_rules=rules)
    assert legal(game) == {"X pass", "X skip", "X halve"}
    game = after(game, "0: X halve")
    assert (game.view(0).value, game.view(0).setter, legal(game)) == (7, 0, {"7"})
    assert json.loads(game.to_json())["options"]["house_rules"] == ["skip", "halve"]
    assert from_json(game.to_json(), rules=game.rules).state == game.state
    assert pickle.loads(pickle.dumps(game)).state == game.state
    with pytest.raises(InvalidRecord, match="the house rule 'halve' is not built in"):
        from_json(game.to_json())


def test_a_record_with_built_in_rules_needs_no_code():
    game = at("X|7|2", "0: X reverse", house_rules=["reverse"])
    assert from_json(game.to_json()).actors() == (2,)


def test_once_a_rule_moves_cards_a_giver_cannot_tell_where_its_reward_is():
    game = at("4|X|2 3|7", "0: out", value=9, setter=3, house_rules=[trade, halve])
    assert after(game, "1: X halve").view(0).rewards[0].held is True
    game = after(game, "1: X trade")
    assert (game.view(1).hand, game.view(0).rewards[0].held) == (("2", "3"), False)


IMPOSSIBLE = [
    (
        {"hands": ((), ("2",), ("7",))},
        "hands[2] holds '7', which is not in the deck; "
        "the hands must keep all their cards between them",
    ),
    ({"hands": (("2",), (), ("3",))}, "a seat that is out cannot hold cards"),
    (
        {"hands": ((), ("2",), ("3",), ())},
        "hands must have 3 entries, not 4; the hands must keep all their cards between them",
    ),
    ({"out": ()}, "out and mover cannot be changed"),
    ({"mover": 2}, "out and mover cannot be changed"),
    ({"turn": 0}, "turn must be a seat that is still in, not 0"),
    ({"turn": 3}, "turn must be a seat that is still in, not 3"),
    ({"direction": 0}, "direction must be 1 or -1, not 0"),
    ({"value": -1}, "value must be a whole number from 0 to 14, not -1"),
    ({"setter": 3}, "setter must be a whole number from 0 to 2, not 3"),
]


@pytest.mark.parametrize(("changes", "expected"), IMPOSSIBLE, ids=range(len(IMPOSSIBLE)))
def test_an_impossible_round_is_an_error_that_changes_nothing(changes, expected):
    game = at("|2 X|3", "0: out", house_rules={"cheat": lambda passed: evolve(passed, **changes)})
    record = game.to_json()
    with pytest.raises(BoardRulesError) as error:
        game.apply("X cheat")
    assert str(error.value) == f"the house rule 'cheat' returned an impossible round: {expected}"
    assert (game.to_json(), game.apply("X pass").actors()) == (record, (2,))


@pytest.mark.parametrize(
    ("rule", "expected"),
    [(lambda _: 7, "must return a Round, not 7"), (lambda _: {}["key"], "raised KeyError('key')")],
)
def test_a_rule_that_gives_no_round(rule, expected):
    with pytest.raises(BoardRulesError) as error:
        at("X|3", "0: X odd", house_rules={"odd": rule})
    assert str(error.value) == f"the house rule 'odd' {expected}"


def test_a_record_names_the_move_at_which_its_rule_fails():
    record = at("X|3", "0: X odd", house_rules={"odd": halve}).to_json()
    with pytest.raises(InvalidRecord) as error:
        from_json(record, rules=at("X|3", house_rules={"odd": lambda _: 7}).rules)
    assert (
        str(error.value)
        == "move 1, '0: X odd', is refused: the house rule 'odd' must return a Round, not 7"
    )
    assert (error.value.move, error.value.violation) == (1, None)


def test_bad_house_rules():
    name = (
        "a house rule's name must be a lower-case word other than 'pass' (give a lambda one: "
        "{'name': rule}), not"
    )
    assert problems("fwiip", house_rules=[lambda r: r, "pass", 7, "skip", "skip", "swap"]) == [
        f"{name} '<lambda>'",
        f"{name} 'pass'",
        f"{name} 7",
        "the house rule 'skip' is given twice",
        "the house rule 'swap' is not built in, as 'skip' and 'reverse' are: "
        "give its function, or to load a record, give from_json the rules= of a match that has it",
    ]
    assert problems("fwiip", house_rules={"skip": halve}) == [
        "'skip' is a built-in house rule; give yours another name"
    ]
    assert len(problems("fwiip", house_rules={"skip": "reverse"})) == 1
    assert problems("fwiip", house_rules=0) == ["house_rules must be a list, not 0"]
    assert problems("fwiip", house_rules="skip") == ["house_rules must be a list, not 'skip'"]
