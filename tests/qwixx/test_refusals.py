"""Every reason of the games with dice, with its words."""

import pytest

import boardrules
from boardrules.qwixx._dice.rules import DiceRules
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, MIXX_A, at, roll
from tests.qwixx.test_characters import as_
from tests.support import GAMES, codes_in, refusal

WHITE, COLOUR = [roll(2, 3)], [roll(2, 3), "0: pass"]
RESCUE = [roll(2, 3), "0: pass", "1: pass", "0: pass"]
BIG = "qwixx.big_points"

REFUSALS = [
    (
        lambda: at(["red 2", "blue 16"], moves=WHITE, name="qwixx.longo"),
        "red 3",
        "not_lucky_cell: red 3 is neither number 5 nor the next cell of an emptiest row: yellow "
        "or green",
    ),
    (
        lambda: at(["yellow 11"], moves=[roll(4, 5), "0: green 9"], name="qwixx.bonus_b"),
        "bonus green",
        "not_emptiest_row: the bonus cannot go to the green row; choose red or blue",
    ),
    (
        lambda: at(["red 5", "red 5"], moves=WHITE, name="qwixx.double_a"),
        "red 5",
        "crossed_twice: red 5 is crossed twice already; go further right",
    ),
    (
        lambda: at(["red 5", "red 7"], moves=WHITE, name="qwixx.double_a"),
        "red 5",
        "not_rightmost: red 5 cannot be crossed again; only your last cross, red 7, can",
    ),
    (
        lambda: at([], moves=WHITE, name="qwixx.x_change"),
        "red 6",
        "no_such_swap: no swap turns 5 into 6; you can cross 5, 8 or 10",
    ),
    (
        lambda: at({"swaps": 6}, moves=WHITE, name="qwixx.x_change"),
        "red 8",
        "swap_gone: your swap of 5 and 8 is gone; you can cross 5 or 10",
    ),
    (
        lambda: at([], moves=WHITE),
        "red 13",
        "no_such_cell: this sheet has no cell red 13; "
        "its colours are red, yellow, green and blue, from 2 to 12",
    ),
    (
        lambda: at([], moves=WHITE),
        "red 6",
        "not_white_sum: red 6 does not match the white dice; cross any 5, or pass",
    ),
    (
        lambda: at(["red 5"], moves=WHITE),
        "red 5",
        "already_crossed: red 5 is crossed already; choose an open cell",
    ),
    (
        lambda: at(["blue 8", "blue 4"], moves=WHITE),
        "blue 5",
        "cell_passed: blue 5 lies left of blue 4, your last cell in its row; go further right",
    ),
    (
        lambda: at(FIVE_RED[:4], moves=[roll(6, 6)]),
        "red 12",
        "too_few_crosses: red 12 needs five crosses in its row; you have four",
    ),
    (
        lambda: at(GREEN_LOCKED, moves=[roll(2, 3, g=None)]),
        "green 5",
        "row_locked: green 5 is in a locked row; cross in another row, or pass",
    ),
    (
        lambda: at([], moves=[roll(2, 3, y=4), "0: pass"]),
        "yellow 5",
        "not_colour_sum: a white die and the yellow die make 6 or 7, not 5",
    ),
    (
        lambda: at(
            [*MIXX_A[0][0][:5], "red 12"],
            moves=[roll(2, 3, r=None), "0: pass"],
            name="qwixx.mixx_a",
        ),
        "red 3",
        "die_removed: the red die has left the game, so only the white sum can cross red 3",
    ),
    (
        lambda: at([], moves=WHITE, name=BIG),
        "green-blue 5",
        "no_crossed_neighbour: green-blue 5 needs green 5 or blue 5 crossed first",
    ),
    (
        lambda: at(["red 6"], moves=WHITE, name=BIG),
        "red-yellow 6",
        "not_white_sum: red-yellow 6 does not match the white dice; cross any 5, or pass",
    ),
    (
        lambda: at(["red 5"], moves=COLOUR, name=BIG),
        "red-yellow 5",
        "wrong_bonus_die: red-yellow 5 needs its number from a white die and the red die",
    ),
    (
        lambda: as_("magic-mike", *WHITE, marks=["red 6"]),
        "red 5",
        "not_a_gap: red 5 was skipped, and can be filled only when both cells beside it are "
        "crossed",
    ),
    (
        lambda: as_("miss-take", *RESCUE, marks=FIVE_RED),
        "red 12",
        "rescue_last_cell: red 12 ends its row, so it cannot replace a penalty; "
        "choose another cell",
    ),
    (
        lambda: as_("miss-take", *RESCUE, marks=["red 5"], sheet="big_points"),
        "red-yellow 5",
        "rescue_bonus_cell: red-yellow 5 is a bonus cell, so it cannot replace a penalty; "
        "choose another",
    ),
    (
        lambda: as_("miss-take", *WHITE),
        "keep",
        "wrong_step: keep is not a move now; write a cell or pass",
    ),
    (
        lambda: as_("tina-turner", *WHITE),
        "pass",
        "wrong_step: pass is not a move now; write keep or flip and a die",
    ),
    (
        lambda: as_("tina-turner", *WHITE),
        "reroll w2",
        "not_your_power: tina-turner cannot reroll dice; write keep or flip and a die",
    ),
    (
        lambda: as_("double-dutch", *WHITE),
        "flip w3",
        "not_your_power: double-dutch cannot flip dice; write keep or reroll and the dice",
    ),
    (
        lambda: as_("double-dutch", *WHITE),
        "reroll w2 w2",
        "no_such_die: there is no w2 to change; the dice are w2, w3, r1, y1, g1 and b1",
    ),
    (
        lambda: as_("tina-turner", *WHITE),
        "flip r3",
        "no_such_die: there is no r3 to change; the dice are w2, w3, r1, y1, g1 and b1",
    ),
    (
        lambda: as_("tina-turner", *WHITE),
        "flip w2",
        "cannot_flip: w2 cannot be flipped; only a 3 or a 4 can",
    ),
    (
        lambda: as_("tina-turner", *WHITE),
        "flip",
        "bad_notation: cannot read 'flip' as a move: "
        "write a move like 'red 5', 'pass', 'keep', 'reroll w1 r2' or 'flip r3'",
    ),
    (
        lambda: at([], moves=WHITE),
        "keep",
        "bad_notation: cannot read 'keep' as a move: write a cell, like 'red 5', or 'pass'",
    ),
]


@pytest.mark.parametrize(("game", "move", "expected"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_says_what_would_work(game, move, expected):
    assert refusal(game(), f"0: {move}") == expected


def test_every_reason_is_reached():
    games = [name for name in GAMES if isinstance(boardrules.new(name).rules, DiceRules)]
    listed = [boardrules.new(name).rules.spec.reasons for name in games]
    assert codes_in(REFUSALS) == {"bad_notation"}.union(*listed) - {"not_offered"}  # a user's rule
