"""The Duel, in numbers."""

from typing import Final, get_args

from boardrules.kit.features import Blocks, block_of, one_hot, seats_from, shares
from boardrules.qwixx._sheet import encoding as shared
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.seat import blank
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import GRID, TOKENS, Step
from boardrules.qwixx.duel.view import View

VERSION: Final = 1

_STEPS: Final = get_args(Step)


def action_blocks(rules: DuelRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    return {shared.CROSS: len(GRID.cells), shared.PASSING: 1}


def locate(rules: DuelRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    return shared.locate_cross(GRID, action)


def spell(rules: DuelRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block."""
    return shared.spell_cross(GRID, block, index)


def observe(rules: DuelRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats, most = seats_from(view.seat, 2), rules.table.penalties_to_end
    cells = [cell for row in view.rows for cell in row.cells]
    return {
        "step": one_hot(view.step, _STEPS),
        "active seat": one_hot(view.active, seats),
        **shared.observe_dice(GRID, view.dice),
        "cells held, per seat": block_of([c.holder == seat for seat in seats for c in cells]),
        "tokens on each cell, out of 22": block_of([cell.tokens / TOKENS for cell in cells]),
        "locked rows": block_of([row.locked for row in view.rows]),
        "cell used in this turn": shared.observe_cell(GRID, view.used),
        "supply out of 22, per seat": shares(view.supplies, TOKENS, view.seat),
        f"misses out of {most}, per seat": shares(view.misses, most, view.seat),
    }


def score_range(rules: DuelRules) -> tuple[float, float]:
    """Bounds on the score: a row counts no more tokens than a full one has crosses."""
    return shared.sheet_score_range(blank(rules.table))
