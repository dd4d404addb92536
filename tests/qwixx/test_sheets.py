"""The Mixx sheets, Big Points, and sheets of a user's own."""

import json
import pickle

import pytest

import boardrules
from boardrules.qwixx import Row, Sheet
from tests.qwixx.support import BIG_POINTS, CLASSIC, FIVE_RED, MIXX_A, MIXX_B, UP, at, cells, roll
from tests.support import after, finished, legal, problems, table, verdict


@pytest.mark.parametrize(
    ("version", "layout"),
    [("deluxe", CLASSIC), ("mixx_a", MIXX_A), ("mixx_b", MIXX_B), ("big_points", BIG_POINTS)],
)
def test_the_printed_sheets(version, layout):
    sheet = "classic" if version == "deluxe" else version
    for game in (table(f"qwixx.{version}"), table("qwixx.characters", sheet=sheet)):
        rows = game.view(None).sheets[0].rows
        assert [([f"{c.colour} {c.number}" for c in r.cells], r.padlock) for r in rows] == layout


def test_arc_en_ciel_scores_by_row_not_by_colour():
    assert at([*MIXX_A[0][0], "red 2"], [], name="qwixx.mixx_a").scores() == (78 + 1, 0)


def test_arc_en_ciel_keeps_a_removed_dies_colour_open_to_the_white_sum():
    marks = [*MIXX_A[0][0][:5], "red 12"]
    game = at(marks, [], moves=[roll(2, 3, r=None)], name="qwixx.mixx_a")
    assert legal(game, 1) == {"red 5", "yellow 5", "green 5", "pass"}
    assert verdict(after(game, "0: pass", "1: pass"), "0: red 3") == "die_removed"


def test_bingo_guards_its_own_last_cells():
    assert legal(table("qwixx.mixx_b", roll(5, 6))) == {"yellow 11", "green 11", "blue 11", "pass"}


def big(*sheets, moves=()):
    return at(*sheets, moves=moves, name="qwixx.big_points")


def test_a_bonus_cell_needs_a_crossed_neighbour():
    game = big([], ["yellow 5"], moves=[roll(2, 3)])
    assert verdict(game, "0: red-yellow 5") == "no_crossed_neighbour"
    assert verdict(game, "1: red-yellow 5") is None
    assert [sheet.rows[1].cells[3].status for sheet in game.view(0).sheets] == ["waiting", "open"]


def test_a_bonus_cell_needs_the_die_of_its_crossed_neighbour():
    wrong = big(["blue 10"], moves=[roll(1, 4, g=6), "0: pass"])
    assert verdict(wrong, "0: green-blue 10") == "wrong_bonus_die"
    assert verdict(wrong, "0: green 10") is None
    for marks in (["blue 10"], ["blue 10", "green 10"]):
        assert verdict(big(marks, moves=[roll(1, 4, b=6), "0: pass"]), "0: green-blue 10") is None


def test_a_bonus_cross_scores_in_both_colours_and_avoids_the_penalty():
    game = big(["red 5"], [], moves=[roll(2, 3), "0: red-yellow 5", "1: pass", "0: pass"])
    assert game.scores() == (3 + 1, 0)
    assert [row.score for row in game.view(0).sheets[0].rows] == [3, 0, 1, 0, 0, 0]


def test_bonus_crosses_do_not_count_towards_the_five():
    game = big(FIVE_RED[:4] + cells("red-yellow", 2, 3, 4), moves=[roll(6, 6)])
    assert verdict(game, "0: red 12") == "too_few_crosses"


def test_a_bonus_row_runs_left_to_right():
    game = big(["red 7", "yellow 8", "red-yellow 8"], moves=[roll(3, 4)])
    assert verdict(game, "0: red-yellow 7") == "cell_passed"


def test_a_bonus_row_outlasts_a_lock_and_has_no_lock_of_its_own():
    game = big([*FIVE_RED, "red 12"], moves=[roll(6, 6, r=None), "0: red-yellow 12"])
    assert (game.scores(), game.is_terminal()) == ((36 + 1,), False)


@pytest.mark.parametrize(("bonus", "red"), [(2, 105), (3, 120), (5, 120)])
def test_fifteen_crosses_count_at_most(bonus, red):
    game = big(cells("red", *UP) + cells("red-yellow", *UP[:bonus]))
    assert game.scores() == (red + sum(range(bonus + 1)),)
    assert game.view(0).sheets[0].rows[0].score == red


def test_a_position_with_a_lonely_bonus_cell():
    position = {"sheets": [{"marks": ["red 4", "red-yellow 4", "green-blue 4"]}, {}]}
    assert problems("qwixx.big_points", position=position) == [
        "sheets[0] has green-blue 4 without a crossed neighbour"
    ]


RED, BLUE = Row(cells("red", 4, 5, 6, 7, 8, 9), "red"), Row(cells("blue", 9, 8, 7, 6, 5, 4), "blue")


def test_a_users_sheet_plays_and_its_record_holds_it():
    sheet = Sheet([RED, Row([" BLUE 9", *BLUE.cells[1:]], "blue")], max_crosses=2)
    assert sheet == Sheet((RED, BLUE), 2) == pickle.loads(pickle.dumps(sheet))
    assert legal(table("qwixx", roll(2, 3), sheet=sheet)) == {"red 5", "blue 5", "pass"}
    assert at(RED.cells[:4], sheet=sheet).scores() == (3,)
    game = finished(boardrules.qwixx.new(sheet=sheet, players=3, seed=1))
    assert game == finished(boardrules.qwixx.new(sheet=sheet, players=3, seed=1))
    assert json.loads(game.to_json())["options"]["sheet"] == {
        "rows": [
            {"cells": RED.cells, "padlock": "red"},
            {"cells": BLUE.cells, "padlock": "blue"},
        ],
        "max_crosses": 2,
    }
    assert boardrules.from_json(game.to_json()) == game == pickle.loads(pickle.dumps(game))


def flaws(*arguments):
    with pytest.raises(boardrules.InvalidSetup) as error:
        Sheet(*arguments)
    return list(error.value.problems)


def test_every_flaw_of_a_sheet_is_listed():
    rows = [
        Row(["red 4", "red 13", "pink 3", "red-yellow 5", "red 1"], "red"),
        RED,
        Row(cells("green", *UP) + cells("blue", 2, 3, 4, 5, 6, 7), "gold"),
    ]
    assert flaws(rows, 0) == [
        "rows[0] must have 6 to 16 cells, not 5",
        "each cell of rows[0] must be a colour and a number from 2 to 12, not 'red 13'",
        "each cell of rows[0] must be a colour and a number from 2 to 12, not 'pink 3'",
        "rows[0] has a padlock, so it cannot hold the bonus cell red-yellow 5",
        "each cell of rows[0] must be a colour and a number from 2 to 12, not 'red 1'",
        "rows[2].padlock must be 'red', 'yellow', 'green' or 'blue', not 'gold'",
        "rows[2] must have 6 to 16 cells, not 17",
        "max_crosses must be a whole number from 1 to 99, not 0",
        "2 rows have a red padlock, but there is one red die",
        "the cell red 4 occurs 2 times; a name must mean one cell",
    ]
    assert flaws([RED]) == ["a sheet needs at least 2 rows with a padlock"]
    assert flaws("rows")[0] == "rows must be a list, not 'rows'"
    assert flaws([RED, BLUE, Row(7, "green")])[0] == "rows[2].cells must be a list, not 7"
    assert flaws([RED, BLUE, {}])[:1] == ["rows[2] needs the field 'cells'"]


def test_the_flaws_of_a_bonus_row():
    bonus, yellow = cells("red-yellow", 4, 5, 6, 7, 8, 9), cells("yellow", 4, 5, 6, 7, 8, 9)
    needs = (
        "rows[1] is a bonus row, so it needs an all-yellow row with a yellow padlock and each "
        "of its numbers"
    )
    assert len(Sheet([RED, Row(bonus), Row(yellow, "yellow")]).rows) == 3
    assert flaws([RED, Row(bonus), BLUE]) == [needs]
    assert flaws([RED, Row(bonus), Row([*yellow, "blue 2"], "yellow")]) == [needs]
    assert flaws([RED, Row(bonus), Row([*yellow[1:], "yellow 2"], "yellow")]) == [needs]
    assert flaws([RED, Row([*bonus, "green-blue 4", "green 3"]), Row(yellow, "yellow")]) == [
        "rows[1] needs a padlock, or it cannot hold green 3",
        "rows[1] is a bonus row, so its cells must all have one colour",
    ]


def test_a_bad_sheet_is_listed_with_the_other_problems():
    assert problems("qwixx", players=0, sheet={"row": []}) == [
        "players must be a whole number from 1 to 6, not 0",
        "sheet has no field 'row'; did you mean 'rows'?",
        "sheet needs the field 'rows'",
    ]
    assert problems("qwixx", sheet={"rows": [RED, BLUE], "max_crosses": True}) == [
        "max_crosses must be a whole number from 1 to 99, not True"
    ]


def test_a_removed_die_makes_no_cell_anywhere():
    game = at(
        [*MIXX_A[2][0][:5], "green 2"], moves=[roll(6, 6, g=None), "0: pass"], name="qwixx.mixx_a"
    )
    assert legal(game) == {"red 7", "blue 7", "pass"}
    own = at(BLUE.cells, moves=[roll(6, 6, b=None), "0: pass"], sheet=Sheet([RED, BLUE]))
    assert legal(own) == {"red 7", "pass"}


def test_a_missing_cell_is_told_the_numbers_of_its_own_sheet():
    sheet = Sheet([Row(cells(colour, 4, 5, 6, 7, 8, 9), colour) for colour in ("red", "blue")])
    violation = table("qwixx", roll(1, 2), sheet=sheet).check("red 3")
    assert str(violation).endswith("its colours are red and blue, from 4 to 9")
