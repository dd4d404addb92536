"""Sheets and dice in numbers, for every version."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Final, TypeAlias

from boardrules.kit.features import (
    Block,
    Blocks,
    block_of,
    by_identity,
    joined,
    one_hot,
    shares,
    zeros,
)
from boardrules.qwixx._sheet.actions import DIE_COLOURS, PASS, Cross, Die, Pass
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import pad_of
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END, score
from boardrules.qwixx._sheet.view import RowView, SheetView, pad_in

CROSS: Final = "cross a cell, row by row from the left"
PASSING: Final = "pass"
_SIX_DICE: Final = ("white", *DIE_COLOURS)

_Marks: TypeAlias = tuple[Block, Block, Block]  # crossed cells, open cells and locked rows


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
    return {"face of low w, high w, r, y, g, b": _faces_of(grid.layout.faces)(dice)}


@functools.lru_cache(16)
def _faces_of(sides: int) -> Callable[[Sequence[Die]], Block]:
    @by_identity(16)  # a roll is looked at in several steps
    def faces(dice: Sequence[Die]) -> Block:
        block, slot = zeros(len(_SIX_DICE) * sides), 0
        for die in dice:
            slot = _SIX_DICE.index(die.colour, slot) + 1
            block[(slot - 1) * sides + die.face - 1] = 1.0
        return block

    return faces


def observe_cell(grid: Grid, action: object, *, or_pass: bool = False) -> Block:
    """1 for the cell that ``action`` crosses, if any. The pass can have a place after the cells."""
    cells, place = len(grid.cells), None
    if action is None:
        return zeros(cells + or_pass)
    if isinstance(action, Cross):
        place = locate_cross(grid, action)[1]
    elif isinstance(action, Pass):
        place = cells
    return one_hot(place, range(cells + or_pass))


def observe_sheets(sheets: Sequence[SheetView]) -> Blocks:
    """Personal sheets."""
    crossed, open_cells, locked = _side_by_side(map(_sheet_blocks, sheets))
    penalties = tuple([sheet.penalties for sheet in sheets])
    return {
        "crossed cells, per seat": crossed,
        "open cells, per seat": open_cells,
        "locked rows, per seat": locked,
        "penalties out of 4, per seat": shares(penalties, PENALTIES_TO_END),
    }


def _side_by_side(parts: Iterator[_Marks]) -> _Marks:
    crossed, open_cells, locked = next(parts)
    for more in parts:
        crossed, open_cells, locked = crossed + more[0], open_cells + more[1], locked + more[2]
    return crossed, open_cells, locked


@by_identity(64)  # a sheet lasts a few moves
def _sheet_blocks(sheet: SheetView) -> _Marks:
    return _side_by_side(map(_row_blocks, sheet.rows))


@by_identity(1 << 13)
def _row_blocks(row: RowView) -> _Marks:
    crossed = block_of([cell.status == "crossed" for cell in row.cells])
    open_cells = block_of([cell.status == "open" for cell in row.cells])
    return crossed, open_cells, block_of([row.locked])


def observe_own(grid: Grid, sheets: Sequence[SheetView]) -> Blocks:
    """What a sheet's own rule keeps, under that rule's name for it."""
    count = grid.twist.own_bits
    bits = [_bits(grid.own(pad_in(grid, sheet).marks), count) for sheet in sheets]
    return {f"{grid.twist.own_name}, per seat": joined(bits)}


@functools.lru_cache(maxsize=1 << 10)
def _bits(own: int, count: int) -> Block:
    return block_of([float(own >> bit & 1) for bit in range(count)])


def sheet_score_range(grid: Grid) -> tuple[int, int]:
    """The scores of four penalties alone, and of a full sheet."""
    every_mark = (1 << grid.size + grid.twist.own_bits) - 1
    worst, full = pad_of(grid, 0, PENALTIES_TO_END), pad_of(grid, every_mark)
    return score(grid, worst), score(grid, full)


def dice_slots(dice: Sequence[Die]) -> list[Die | None]:
    """The six dice in their order, with ``None`` for each that is not on the table."""
    left = list(dice)
    return [left.pop(0) if left and left[0].colour == colour else None for colour in _SIX_DICE]
