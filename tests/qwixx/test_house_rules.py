"""What a penalty costs, and how many locks end the game."""

import json

import pytest

import boardrules
from boardrules.qwixx import Row, Sheet
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, at, cells, roll
from tests.support import GAMES, finished, playout, problems, table

VERSIONS = [name for name in GAMES if name.startswith("qwixx")]
BLUE_LOCKED = cells("blue", 12, 11, 10, 9, 8, 2)
YELLOW_LOCKED = cells("yellow", 2, 3, 4, 5, 6, 12)


@pytest.mark.parametrize("name", VERSIONS)
@pytest.mark.parametrize("cost", [0, 7, 100])
def test_a_penalty_costs_what_the_house_says(name, cost):
    usual = finished(table(name))
    record = json.loads(usual.to_json())
    assert (record["options"]["penalty"], record["options"]["locks_to_end"]) == (5, 2)
    record["options"]["penalty"] = cost
    game = boardrules.from_json(json.dumps(record))
    taken = [event.details for event in game.events(None) if event.code == "penalty"]
    assert {details["points"] for details in taken} == {cost}
    counts = [sum(details["seat"] == seat for details in taken) for seat in (0, 1)]
    assert game.scores() == tuple(
        s + (5 - cost) * n for s, n in zip(usual.scores(), counts, strict=True)
    )
    assert json.loads(game.to_json()) == record
    view = game.view(0)
    assert game.scores() == (getattr(view, "scores", None) or tuple(s.score for s in view.sheets))
    asked = game.undo().prompt(game.undo().actors()[0])
    assert asked.details["cost"] == cost
    assert boardrules.adapters.Encoding(game.rules).score_range[0] == -4 * cost


@pytest.mark.parametrize("name", ["qwixx", "qwixx.big_points", "qwixx.cards", "qwixx.duel"])
def test_so_many_locks_end_the_game(name):
    rows = [GREEN_LOCKED, BLUE_LOCKED, YELLOW_LOCKED]
    for needed in (1, 2, 3, 4):
        for locked in (0, 1, 2, 3):
            game = at(
                [cell for row in rows[:locked] for cell in row], [], name=name, locks_to_end=needed
            )
            assert (game.result() and game.result().reason) == (
                "two_locks" if locked >= needed else None
            )


def test_the_locks_of_all_seats_count_together_but_in_the_card_game():
    for name, over in [("qwixx", True), ("qwixx.duel", True), ("qwixx.cards", False)]:
        game = at(GREEN_LOCKED + BLUE_LOCKED, YELLOW_LOCKED, name=name, locks_to_end=3)
        assert game.is_terminal() == over


def test_the_last_row_is_played_with_three_dice():
    game = at(FIVE_RED + GREEN_LOCKED, BLUE_LOCKED + YELLOW_LOCKED, locks_to_end=4)
    assert str(game.pending_chance()) == "roll w? w? r?"
    game = game.apply("roll w1 w6 r6").apply("pass").apply("pass")
    assert game.apply("red 12").result().reason == "two_locks"
    assert at(FIVE_RED, moves=[roll(6, 6), "0: red 12"], locks_to_end=1).is_terminal()


@pytest.mark.parametrize("name", VERSIONS)
@pytest.mark.slow
def test_it_conforms_and_the_heuristic_plays_it(name):
    boardrules.testing.check_rules(name, games=1, penalty=0, locks_to_end=1)
    *_, game = playout(table(name, penalty=20, locks_to_end=4), purpose=1)
    assert game.rules != table(name).rules


def test_bad_house_rules():
    assert problems("qwixx.duel", penalty=101, locks_to_end=0) == [
        "penalty must be a whole number from 0 to 100, not 101",
        "locks_to_end must be a whole number from 1 to 4, not 0",
    ]
    two = Sheet([Row(cells(colour, 2, 3, 4, 5, 6, 7), colour) for colour in ("red", "blue")])
    assert problems("qwixx", sheet=two, locks_to_end=3) == [
        "locks_to_end must be a whole number from 1 to 2, not 3"
    ]


def test_a_record_may_spell_out_a_usual_house_rule():
    record = '{"format": 1, "game": "qwixx", "options": {"penalty": 5}, "moves": []}'
    assert boardrules.from_json(record, rules=table("qwixx").rules).rules == table("qwixx").rules
    with pytest.raises(boardrules.InvalidRecord, match="'penalty' is 5, but the rules have 3"):
        boardrules.from_json(record, rules=table("qwixx", penalty=3).rules)
    with pytest.raises(boardrules.InvalidRecord, match="'penalty' is 5, but the rules have 3"):
        boardrules.from_json(table("qwixx").to_json(), rules=table("qwixx", penalty=3).rules)
