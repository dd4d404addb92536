"""The Duel, in numbers."""

from typing import Final, get_args

from boardrules.kit.features import (
    Block,
    Blocks,
    block_of,
    by_identity,
    one_hot,
    seats_from,
    shares,
)
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.encoding import (
    CROSS,
    PASSING,
    locate_cross,
    observe_cell,
    observe_dice,
    sheet_score_range,
    spell_cross,
)
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import GRID, TOKENS, Step
from boardrules.qwixx.duel.view import RowView, View

VERSION: Final = 1

_STEPS: Final = get_args(Step)

FIXED_BLOCKS: Final = (CROSS, PASSING)


def action_blocks(rules: DuelRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    return {CROSS: len(GRID.cells), PASSING: 1}


def locate(rules: DuelRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    return locate_cross(GRID, action)


def spell(rules: DuelRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block."""
    return spell_cross(GRID, block, index)


def observe(rules: DuelRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats = seats_from(view.seat, 2)
    rows = zip(*map(_row_blocks, view.rows), strict=True)
    *held, tokens, locked = [red + yellow + green + blue for red, yellow, green, blue in rows]
    return {
        "step": one_hot(view.step, _STEPS),
        "active seat": one_hot(view.active, seats),
        **observe_dice(GRID, view.dice),
        "cells held, per seat": held[seats[0]] + held[seats[1]],
        "tokens on each cell, out of 22": tokens,
        "locked rows": locked,
        "cell used in this turn": observe_cell(GRID, view.used),
        "supply out of 22, per seat": shares(view.supplies, TOKENS, view.seat),
        "misses out of 4, per seat": shares(view.misses, PENALTIES_TO_END, view.seat),
    }


@by_identity(1 << 13)
def _row_blocks(row: RowView) -> tuple[Block, Block, Block, Block]:
    """The cells that each seat holds, their tokens, and the lock."""
    return (
        block_of([cell.holder == 0 for cell in row.cells]),
        block_of([cell.holder == 1 for cell in row.cells]),
        block_of([cell.tokens / TOKENS for cell in row.cells]),
        block_of([row.locked]),
    )


def score_range(rules: DuelRules) -> tuple[int, int]:
    """Bounds on the score: a row counts no more tokens than a full one has crosses."""
    return sheet_score_range(rules.grid)
