"""What a sheet is likely to score in the end. Every version's heuristic goes by this."""

import functools
import math
from typing import Final

from boardrules.qwixx._sheet.actions import BONUS_COLOURS
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.scoring import crosses_in, ending, score

# Tuned on solitaire games of the classic sheet, in studies with seed 1.
_CATCH_RATE: Final = 0.9  # the share of the cells ahead that get crossed, if as easy as any
_RARITY: Final = 0.65  # how strongly a rare number lowers that share
_PENALTY: Final = 9.0  # more than its five points, since it brings the end nearer


def outlook(grid: Grid, pad: Pad, other_marks: int = 0) -> float:
    """The score that ``pad`` promises. The locks among ``other_marks`` count towards the end."""
    if ending(grid, pad.marks | other_marks, pad.penalties):
        return score(grid, pad)
    total = -_PENALTY * pad.penalties
    for line, scoring in grid.scoring.items():
        crosses = crosses_in(grid, line, pad.marks) + _CATCH_RATE * _to_come(
            grid, pad.open & scoring
        )
        total += crosses * (crosses + 1) / 2
    return total


@functools.lru_cache(maxsize=1 << 12)
def _to_come(grid: Grid, open_cells: int) -> float:
    """These cells, each weighed by how easily it is rolled. A bonus cell has to come twice."""
    faces = grid.layout.faces
    return math.fsum(
        (1 - abs(faces + 1 - cell.number) / faces) ** _RARITY
        / (2 if cell.colour in BONUS_COLOURS else 1)
        for cell in grid.cells_in(open_cells & ~grid.locking)
    )
