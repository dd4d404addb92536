"""The sheet code takes its dice, numbers and locks, and any rule of its own, from a layout."""

import pytest

import boardrules
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.spec import Printed
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, Layout, run
from boardrules.qwixx._sheet.pad import marked
from boardrules.qwixx._sheet.twist import Twist
from tests.qwixx.support import cells, marks_of, roll
from tests.support import after, finished, legal, refusal, verdict

LONG = Layout(
    (
        (run("red", 2, 16), "red"),
        (run("yellow", 2, 16), "yellow"),
        (run("green", 16, 2), "green"),
        (run("blue", 16, 2), "blue"),
    ),
    faces=8,
    crosses_to_lock=6,
    locking_cells=2,
)
SIX_RED = cells("red", 2, 3, 4, 5, 6, 7)


class Twisted(Twist):
    def crosses(self, grid, pad, cell, white, tell):
        pad = marked(grid, pad, cell, tell)
        return marked(grid, pad, Cross("yellow", 6), tell) if cell == Cross("red", 6) else pad

    def offers(self, grid, pad, rolled):
        return grid.bit("blue", 12) if rolled[1] == 7 else 0

    def why_not(self, grid, pad, rolled, cell, usual):
        return None if grid.marks_of([cell]) & self.offers(grid, pad, rolled) else usual

    def points(self, grid, pad):
        return 10 * bool(pad.marks & grid.bit("red", 2))


TWISTED = CLASSIC._replace(twist=Twisted())


def on(layout, marks, *moves):
    rules = Printed("test", "Test", layout)(players=2, penalty=5, locks_to_end=2)
    position = {"sheets": [{"marks": marks}, {}]}
    return after(boardrules.new(rules, chance="manual", position=position), *moves)


@pytest.mark.parametrize("layout", [LONG, TWISTED], ids=["long", "twisted"])
def test_it_conforms(layout):
    assert (
        boardrules.testing.check_rules(
            Printed("test", "Test", layout)(players=2, penalty=5, locks_to_end=2)
        )
        is None
    )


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


def test_a_twist_offers_cells_follows_a_cross_and_scores():
    assert verdict(on(TWISTED, [], roll(3, 4)), "0: blue 12") is None
    assert verdict(on(TWISTED, [], roll(3, 3)), "0: blue 12") == "not_white_sum"
    game = on(TWISTED, ["red 2"], roll(3, 3), "0: red 6", "1: pass")
    assert marks_of(game.view(0).sheets[0]) == {"red 2", "red 6", "yellow 6"}
    assert game.scores() == (3 + 1 + 10, 0)


class Echo(Twist):
    """A sheet that is asked every question, and gives the classic answers."""

    def answers(self, question):
        return True


def test_the_questions_that_the_turn_skips_have_the_classic_answers():
    for classic in (finished(boardrules.new("qwixx", seed=n), n, 0.9) for n in range(3)):
        grid = grid_of(CLASSIC._replace(twist=Echo()))
        game = boardrules.new(DiceRules(classic.rules.spec, "qwixx", grid, 2), chance="manual")
        for number, move in enumerate(classic.history):
            then = classic.rewind(number)
            assert (game.view(0), game.legal_actions()) == (then.view(0), then.legal_actions())
            assert move.seat < 0 or game.check("red 7") == then.check("red 7")
            game = game.apply(move.action, move.seat)
        assert (game.events(0), game.result()) == (classic.events(0), classic.result())
        assert grid.twist.chosen(grid, game.state.pads[0], None, None) is game.state.pads[0]
