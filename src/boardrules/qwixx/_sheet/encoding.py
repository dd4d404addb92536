"""Sheets and dice in numbers, for every version."""

from collections.abc import Sequence
from typing import Final

from boardrules.kit.features import Blocks, one_hot
from boardrules.qwixx._sheet.actions import DIE_COLOURS, PASS, Cross, Die
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import pad_of
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END, score
from boardrules.qwixx._sheet.view import SheetView

CROSS: Final = "cross a cell, row by row from the left"
PASSING: Final = "pass"
_SIX_DICE: Final = ("white", *DIE_COLOURS)


def spell_cross(grid: Grid, block: str, index: int) -> str:
    """The notation of a cross, or else of the pass."""
    return str(grid.cells[index] if block == CROSS else PASS)


def locate_cross(grid: Grid, action: object) -> tuple[str, int]:
    """The block and index of a cross, or else of the pass."""
    if isinstance(action, Cross):
        return CROSS, grid.bit(action.colour, action.number).bit_length() - 1
    return PASSING, 0


def observe_dice(grid: Grid, dice: Sequence[Die]) -> Blocks:
    """The dice on the table."""
    sides = range(1, grid.layout.faces + 1)
    faces = [bit for die in dice_slots(dice) for bit in one_hot(die and die.face, sides)]
    return {"face of low w, high w, r, y, g, b": faces}


def observe_sheets(sheets: Sequence[SheetView]) -> Blocks:
    """Personal sheets."""
    statuses = [cell.status for sheet in sheets for row in sheet.rows for cell in row.cells]
    return {
        "crossed cells, per seat": one_hot("crossed", statuses),
        "open cells, per seat": one_hot("open", statuses),
        "locked rows, per seat": [float(row.locked) for sheet in sheets for row in sheet.rows],
        "penalties out of 4, per seat": [s.penalties / PENALTIES_TO_END for s in sheets],
    }


def sheet_score_range(grid: Grid) -> tuple[int, int]:
    """The scores of four penalties alone, and of a full sheet."""
    worst, full = pad_of(grid, 0, PENALTIES_TO_END), pad_of(grid, grid.marks_of(grid.cells))
    return score(grid, worst), score(grid, full)


def dice_slots(dice: Sequence[Die]) -> list[Die | None]:
    """The six dice in their order, with ``None`` for each that is not on the table."""
    left = list(dice)
    return [left.pop(0) if left and left[0].colour == colour else None for colour in _SIX_DICE]
