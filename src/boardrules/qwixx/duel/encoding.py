"""The Duel, in numbers."""

from typing import Final, get_args

from boardrules.kit.features import Block, Blocks, by_identity, from_viewer, joined, one_hot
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
    seats = from_viewer(range(2), view.seat)
    *held, tokens, locked = zip(*map(_row_blocks, view.rows), strict=True)
    return {
        "step": one_hot(view.step, _STEPS),
        "active seat": one_hot(view.active, seats),
        **observe_dice(GRID, view.dice),
        "cells held, per seat": joined(held[seats[0]] + held[seats[1]]),
        "tokens on each cell, out of 22": joined(tokens),
        "locked rows": joined(locked),
        "cell used in this turn": observe_cell(GRID, view.used),
        "supply out of 22, per seat": [view.supplies[seat] / TOKENS for seat in seats],
        "misses out of 4, per seat": [view.misses[seat] / PENALTIES_TO_END for seat in seats],
    }


@by_identity
def _row_blocks(row: RowView) -> tuple[Block, Block, Block, Block]:
    """The cells that each seat holds, their tokens, and the lock."""
    return (
        tuple([1.0 if cell.holder == 0 else 0.0 for cell in row.cells]),
        tuple([1.0 if cell.holder == 1 else 0.0 for cell in row.cells]),
        tuple([cell.tokens / TOKENS for cell in row.cells]),
        (float(row.locked),),
    )


def score_range(rules: DuelRules) -> tuple[int, int]:
    """Bounds on the score: a row counts no more tokens than a full one has crosses."""
    return sheet_score_range(rules.grid)
