"""Sheets and dice in numbers, for every version."""

import functools
import math
from collections.abc import Sequence
from typing import Final

from boardrules.kit.features import Block, Blocks, block_of, joined, one_hot, shares, zeros
from boardrules.qwixx._sheet.actions import DIE_COLOURS, PASS, Cross, Die, Pass
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.seat import SeatSheet, score
from boardrules.qwixx._sheet.store import Store

CROSS: Final = "cross a cell, row by row from the left"
PASSING: Final = "pass"
_SIX_DICE: Final = ("white", *DIE_COLOURS)


def spell_cross(grid: Grid, block: str, index: int) -> str:
    """The notation of a cross, or else of the pass."""
    return str(grid.cells[index] if block == CROSS else PASS)


def locate_cross(grid: Grid, action: object) -> tuple[str, int]:
    """The block and index of a cross, or else of the pass."""
    if isinstance(action, Cross):
        return CROSS, grid.places[action.colour][action.number].index
    return PASSING, 0


def observe_dice(grid: Grid, dice: Sequence[Die]) -> Blocks:
    """The dice on the table."""
    sides, slot = grid.sheet.faces, 0
    block = zeros(len(_SIX_DICE) * sides)
    for die in dice:
        slot = _SIX_DICE.index(die.colour, slot) + 1
        block[(slot - 1) * sides + die.face - 1] = 1.0
    return {"face of low w, high w, r, y, g, b": block}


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


def observe_sheets(marks: Sequence[SeatSheet]) -> Blocks:
    """Each seat's crosses, open cells, locks and penalties."""
    grid, most = marks[0].table.grid, marks[0].table.penalties_to_end
    size = len(grid.cells)
    locks = [own.crossed | own.shut for own in marks]
    return {
        "crossed cells, per seat": joined([_bits(own.crossed, size) for own in marks]),
        "open cells, per seat": joined([_bits(own.ready(own.open), size) for own in marks]),
        "locked rows, per seat": block_of(
            [own & line.locking != 0 for own in locks for line in grid.lines]
        ),
        f"penalties out of {most}, per seat": shares(tuple([own.penalties for own in marks]), most),
    }


@functools.lru_cache(maxsize=256)  # a move leaves most sheets as they are
def _bits(cells: int, size: int) -> Block:
    return block_of([cells >> index & 1 for index in range(size)])


def observe_rules(marks: Sequence[SeatSheet]) -> Blocks:
    """What the sheets' rules keep. A seat whose rule lacks a block has zeros for it."""
    seen = [{} if own.rule is None else own.rule.observe(own) for own in marks]
    sizes = {name: len(block) for blocks in seen for name, block in blocks.items()}
    return {
        f"{name}, per seat": joined([blocks.get(name, zeros(sizes[name])) for blocks in seen])
        for name in sorted(sizes)
    }


def sheet_score_range(blank: SeatSheet) -> tuple[float, float]:
    """The scores of all penalties alone, and of a full sheet. A user's rule has no bounds."""
    if blank.rule is not None and not blank.rule.is_printed:
        return -math.inf, math.inf
    cells = blank.table.grid.cells
    full = functools.reduce(Store.cross, cells, blank)
    if blank.rule is not None and blank.table.grid.sheet.max_crosses:  # it takes second crosses
        full = functools.reduce(Store.cross, cells, full)
    return score(blank.changed(penalties=blank.table.penalties_to_end)), score(full)


def dice_slots(dice: Sequence[Die]) -> list[Die | None]:
    """The six dice in their order, with ``None`` for each that is not on the table."""
    left = list(dice)
    return [left.pop(0) if left and left[0].colour == colour else None for colour in _SIX_DICE]
