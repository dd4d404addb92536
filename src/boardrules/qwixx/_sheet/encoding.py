"""Sheets and dice in numbers, for every version."""

from collections.abc import Sequence
from typing import Final

from boardrules.kit.features import Block, Blocks, by_identity, one_hot
from boardrules.qwixx._sheet.actions import DIE_COLOURS, PASS, Cross, Die, Pass
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import pad_of
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END, score
from boardrules.qwixx._sheet.view import RowView, SheetView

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
    sides = grid.layout.faces
    faces, slot = [0.0] * (len(_SIX_DICE) * sides), 0
    for die in dice:
        slot = _SIX_DICE.index(die.colour, slot) + 1
        faces[(slot - 1) * sides + die.face - 1] = 1.0
    return {"face of low w, high w, r, y, g, b": faces}


def observe_cell(grid: Grid, action: object, *, or_pass: bool = False) -> Block:
    """1 for the cell that ``action`` crosses, if any. The pass can have a place after the cells."""
    cells, place = len(grid.cells), None
    if isinstance(action, Cross):
        place = locate_cross(grid, action)[1]
    elif isinstance(action, Pass):
        place = cells
    return one_hot(place, range(cells + or_pass))


def observe_sheets(sheets: Sequence[SheetView]) -> Blocks:
    """Personal sheets."""
    crossed: list[float] = []
    open_cells: list[float] = []
    locked: list[float] = []
    for own_crossed, own_open, own_locked in map(_sheet_blocks, sheets):
        crossed += own_crossed
        open_cells += own_open
        locked += own_locked
    return {
        "crossed cells, per seat": crossed,
        "open cells, per seat": open_cells,
        "locked rows, per seat": locked,
        "penalties out of 4, per seat": [s.penalties / PENALTIES_TO_END for s in sheets],
    }


@by_identity
def _sheet_blocks(sheet: SheetView) -> tuple[Block, Block, Block]:
    crossed: Block = ()
    open_cells: Block = ()
    locked: Block = ()
    for row_crossed, row_open, row_locked in map(_row_blocks, sheet.rows):
        crossed += row_crossed
        open_cells += row_open
        locked += row_locked
    return crossed, open_cells, locked


@by_identity
def _row_blocks(row: RowView) -> tuple[Block, Block, Block]:
    crossed = tuple([1.0 if cell.status == "crossed" else 0.0 for cell in row.cells])
    open_cells = tuple([1.0 if cell.status == "open" else 0.0 for cell in row.cells])
    return crossed, open_cells, (float(row.locked),)


def sheet_score_range(grid: Grid) -> tuple[int, int]:
    """The scores of four penalties alone, and of a full sheet."""
    worst, full = pad_of(grid, 0, PENALTIES_TO_END), pad_of(grid, grid.marks_of(grid.cells))
    return score(grid, worst), score(grid, full)


def dice_slots(dice: Sequence[Die]) -> list[Die | None]:
    """The six dice in their order, with ``None`` for each that is not on the table."""
    left = list(dice)
    return [left.pop(0) if left and left[0].colour == colour else None for colour in _SIX_DICE]
