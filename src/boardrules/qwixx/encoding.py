"""The games with dice, in numbers."""

from collections.abc import Sequence
from typing import Final, get_args

from boardrules.core.features import Blocks, flags, from_viewer, one_hot
from boardrules.core.wording import spaced
from boardrules.qwixx import rows
from boardrules.qwixx.actions import DIE_COLOURS, PASS, Cross, Die, Flip, Keep, PowerAction, Reroll
from boardrules.qwixx.grid import Grid
from boardrules.qwixx.rules import DiceRules
from boardrules.qwixx.sheet_view import SheetView
from boardrules.qwixx.state import Step
from boardrules.qwixx.view import View

VERSION: Final = 1

CROSS: Final = "cross a cell, row by row from the left"
PASSING: Final = "pass"
_KEEP: Final = "keep"
_FLIP: Final = "flip the 3, then the 4, of w, r, y, g, b"
_REROLL: Final = "reroll: 1 less than the sum of 1, 2, 4, 8, 16, 32 for low w, high w, r, y, g, b"
_SIX_DICE: Final = ("white", *DIE_COLOURS)


def action_blocks(rules: DiceRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    powers = {_KEEP: 1, _FLIP: 10, _REROLL: 63} if rules.cast else {}
    return {CROSS: len(rules.grid.cells), PASSING: 1, **powers}


def locate(rules: DiceRules, view: View, action: PowerAction) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    match action:
        case Keep():
            return _KEEP, 0
        case Flip(die):
            return _FLIP, 2 * DIE_COLOURS.index(die.colour) + die.face - 3
        case Reroll(chosen):
            slots, total = _slots(view.dice), 0
            for die in chosen:
                slot = slots.index(die)
                slots[slot], total = None, total + (1 << slot)
            return _REROLL, total - 1
        case _:
            return locate_cross(rules.grid, action)


def spell(rules: DiceRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block, if there is any now."""
    if block == _KEEP:
        return "keep"
    if block == _FLIP:
        return f"flip {Die(DIE_COLOURS[index // 2], 3 + index % 2)}"
    if block == _REROLL:
        slots = _slots(view.dice)
        chosen = [die for slot, die in enumerate(slots) if index + 1 >> slot & 1]
        # Of two equal white dice, one alone is always the first.
        second_alone = (index + 1) % 4 == 2 and slots[0] == slots[1]
        return None if None in chosen or second_alone else f"reroll {spaced(chosen)}"
    return spell_cross(rules.grid, block, index)


def spell_cross(grid: Grid, block: str, index: int) -> str:
    """The notation of a cross, or else of the pass."""
    return str(grid.cells[index] if block == CROSS else PASS)


def locate_cross(grid: Grid, action: object) -> tuple[str, int]:
    """The block and index of a cross, or else of the pass."""
    if isinstance(action, Cross):
        return CROSS, grid.bit(action.colour, action.number).bit_length() - 1
    return PASSING, 0


def observe(rules: DiceRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats = from_viewer(range(rules.players), view.seat)
    sheets = from_viewer(view.sheets, view.seat)
    names = [power.name for power in rules.cast]
    characters = [bit for sheet in sheets for bit in one_hot(sheet.character, names)]
    return {
        "step": one_hot(view.step, get_args(Step)),
        "active seat": one_hot(view.active, seats),
        "active seat has crossed": [float(view.has_crossed)],
        **observe_dice(view.dice),
        **observe_sheets(sheets),
        "seats that have answered": flags(view.answered, seats),
        "own sealed answer": one_hot(view.answer, (*rules.grid.cells, PASS)),
        **({"character, per seat": characters} if names else {}),
    }


def observe_dice(dice: Sequence[Die]) -> Blocks:
    """The dice on the table."""
    faces = [bit for die in _slots(dice) for bit in one_hot(die and die.face, range(1, 7))]
    return {"face of low w, high w, r, y, g, b": faces}


def observe_sheets(sheets: Sequence[SheetView]) -> Blocks:
    """Personal sheets."""
    statuses = [cell.status for sheet in sheets for row in sheet.rows for cell in row.cells]
    return {
        "crossed cells, per seat": one_hot("crossed", statuses),
        "open cells, per seat": one_hot("open", statuses),
        "locked rows, per seat": [float(row.locked) for sheet in sheets for row in sheet.rows],
        "penalties out of 4, per seat": [s.penalties / rows.PENALTIES_TO_END for s in sheets],
    }


def score_range(rules: DiceRules) -> tuple[int, int]:
    """The lowest and the highest score."""
    return sheet_score_range(rules.grid)


def sheet_score_range(grid: Grid) -> tuple[int, int]:
    """The scores of four penalties alone, and of a full sheet."""
    full = grid.pad(grid.marks_of(grid.cells), 0, grid.blank.power, 0)
    return -rows.PENALTY_POINTS * rows.PENALTIES_TO_END, grid.score(full)


def _slots(dice: Sequence[Die]) -> list[Die | None]:
    """The six dice in their order, with ``None`` for each that is not on the table."""
    left = list(dice)
    return [left.pop(0) if left and left[0].colour == colour else None for colour in _SIX_DICE]
