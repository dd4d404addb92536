"""Corners of the dice turn and of the sheets' rules."""

import pytest

import boardrules
from boardrules import CHANCE, qwixx
from boardrules.adapters import Encoding
from tests.qwixx.rules import CountedSevens
from tests.qwixx.support import at, roll


def crossed(game, seat=0):
    rows = game.view(None).sheets[seat].rows
    return {f"{c.colour} {c.number}" for row in rows for c in row.cells if c.status == "crossed"}


def test_a_bonus_of_the_colour_step_is_chosen_last_in_the_turn():
    moves = [roll(4, 1, g=5), "0: pass", "1: pass", "0: green 9"]
    game = at(["yellow 11"], [], moves=moves, name="qwixx.bonus_b")
    assert (game.view(0).step, game.actors()) == ("colour_bonus", (0,))
    game = game.apply("bonus red")
    assert (game.actors(), game.view(0).active) == ((CHANCE,), 1)
    assert game.position()["sheets"][0]["marks"] == ["red 2", "red 3", "yellow 11", "green 9"]


def test_a_single_emptiest_row_gets_its_two_crosses_unasked():
    game = at(["yellow 11", "blue 12"], moves=[roll(4, 5), "0: green 9"], name="qwixx.bonus_b")
    assert game.view(0).step == "colour"
    assert crossed(game) == {"red 2", "red 3", "yellow 11", "green 9", "blue 12"}


def test_two_seats_choose_their_rows_sealed():
    moves = [roll(4, 5), "0: green 9", "1: green 9", "0: bonus red"]
    game = at(["yellow 11"], ["yellow 11"], moves=moves, name="qwixx.bonus_b")
    assert (game.view(1).answered, "red 2" in crossed(game)) == ((0,), False)
    assert "red 2" in crossed(game.apply("bonus blue", 1))


def test_the_active_seat_has_not_crossed_before_the_white_step():
    game = boardrules.new("qwixx.characters", chance="manual")
    for move in (
        "draw double-dutch",
        "draw miss-take",
        "roll w1 w1 r1 y1 g1 b1",
        "reroll w1",
        "roll w2",
    ):
        assert game.view(0).has_crossed is False
        game = game.apply(move)


@pytest.mark.parametrize(
    ("name", "block"),
    [
        ("bonus_a", "cells of the bar that lie behind"),
        ("bonus_b", "has a row to choose"),
        ("connected_a", "letter of the sheet"),
        ("connected_b", "letter of the sheet"),
        ("double_a", "cells crossed twice"),
        ("longo", "lucky numbers, from 2"),
        ("x_change", "swaps that are gone"),
    ],
)
def test_an_observation_has_a_named_block_for_what_a_sheets_rule_keeps(name, block):
    layout = Encoding(boardrules.new(f"qwixx.{name}").rules).observation_layout
    assert [each for each in layout if each.startswith(block)]


class Twice(CountedSevens):
    def after_cross(self, marks, cell, turn):
        return marks.cross(cell).noting(3) if cell.number == 3 else marks


def test_an_observation_has_a_users_note_and_second_crosses():
    game = qwixx.new(rule=Twice(), players=1, chance="manual").apply("roll w1 w1 r2 y1 g1 b1")
    game = game.apply("red 2").apply("red 3")
    encoding = Encoding(game.rules)
    seen, blocks = [*encoding.observe(game.view(0))], {}
    for name, size in encoding.observation_layout.items():
        blocks[name.removesuffix(", per seat")], seen = seen[:size], seen[size:]
    assert blocks["note, with 0.5 for 0"] == [0.5 + 3 / 8]
    assert blocks["cells crossed twice"] == [0, 1, *[0] * 42]
