"""A Sheet has its own dice, numbers and locks."""

import pytest

import boardrules
from boardrules import qwixx
from boardrules.qwixx._sheet.layout import plain_rows
from tests.qwixx.support import cells, roll
from tests.support import after, finished, legal, problems, refusal, verdict

LONG = qwixx.Sheet(plain_rows(16), faces=8, crosses_to_lock=6, locking_cells=2)
SIX_RED = cells("red", 2, 3, 4, 5, 6, 7)


def on(sheet, marks, *moves):
    position = {"sheets": [{"marks": marks}, {}]}
    return after(qwixx.new(sheet=sheet, chance="manual", position=position), *moves)


def test_it_conforms():
    assert boardrules.testing.check_rules("qwixx", sheet=LONG, games=1) is None


def test_eight_faces():
    game = on(LONG, [], roll(8, 8, r=7, g=8))
    assert legal(game, 0) == {"green 16", "blue 16", "pass"}
    assert refusal(game, "0: red 17").endswith("from 2 to 16")
    assert "green 16" in legal(after(game, "0: pass", "1: pass"))
    assert verdict(on(LONG, []), roll(8, 9)) == "no_such_face"
    assert (
        boardrules.adapters.Encoding(game.rules).observation_layout[
            "face of low w, high w, r, y, g, b"
        ]
        == 48
    )


@pytest.mark.parametrize("number", [15, 16])
def test_either_last_cell_needs_six_crosses_and_locks(number):
    dice, cell = roll(number - 8, 8), f"0: red {number}"
    assert refusal(on(LONG, SIX_RED[1:], dice), cell).endswith(
        "needs six crosses in its row; you have five"
    )
    game = on(LONG, SIX_RED, dice, cell, "1: pass")
    assert game.scores() == (36, 0)  # seven crosses and the padlock
    assert game.view(0).sheets[0].rows[0].padlock_crossed
    assert verdict(game, "0: red 16") == "row_locked"
    assert str(after(game, "0: pass").pending_chance()) == "roll w? w? y? g? b?"


def test_a_position_cannot_go_on_after_a_lock():
    with pytest.raises(boardrules.InvalidSetup, match="has red 16 after red 15, which locked"):
        on(LONG, [*SIX_RED, "red 15", "red 16"])


def test_a_record_holds_only_the_numbers_that_are_not_the_usual_ones():
    usual = qwixx.new(sheet=qwixx.Sheet(plain_rows(12)))
    assert list(usual.rules.options["sheet"]) == ["rows", "max_crosses"]
    game = finished(qwixx.new(sheet=LONG, seed=1))
    assert game.rules.options["sheet"]["faces"] == 8
    assert boardrules.from_json(game.to_json()) == game


@pytest.mark.parametrize(
    ("numbers", "problem"),
    [
        ({"faces": 13}, "faces must be a whole number from 2 to 12, not 13"),
        ({"faces": 5}, "must be a colour and a number from 2 to 10, not 'red 11'"),
        ({"locking_cells": 0}, "locking_cells must be a whole number from 1 to 3, not 0"),
        ({"crosses_to_lock": 11}, "rows[0] must have 12 to 16 cells, not 11"),
    ],
)
def test_the_numbers_must_fit_the_rows(numbers, problem):
    sheet = {"rows": boardrules.to_data(plain_rows(12)), **numbers}
    assert problem in problems("qwixx", sheet=sheet)[0]


def test_tina_turner_needs_a_four():
    small = qwixx.Sheet(plain_rows(6), faces=3, crosses_to_lock=2)
    assert "four faces or more" in problems("qwixx.characters", sheet=small)[0]
