"""The Connected B sheets."""

from collections.abc import Iterator
from typing import Final

from boardrules.core.reasons import says
from boardrules.core.validation import Problems
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.extras import ExtraView, both_ways
from boardrules.qwixx._sheet.grid import Grid, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, named
from boardrules.qwixx._sheet.letters import Lettered
from boardrules.qwixx._sheet.pad import Pad, marked
from boardrules.qwixx._sheet.twist import Tell
from boardrules.qwixx._sheet.wording import Wording

_CHAINS: Final = tuple(
    tuple(map(named, pairs.split(",")))
    for pairs in (
        "r6 y6, r11 y11, y3 g11, y8 g6, g9 b9, g4 b4",
        "r4 y4, r9 y9, y6 g8, y11 g3, g11 b11, g6 b6",
        "r3 y3, r8 y8, y6 g8, y11 g3, g10 b10, g5 b5",
        "r5 y5, r10 y10, y3 g11, y8 g6, g8 b8, g3 b3",
        "r6 y6, r9 y9, y3 g11, y11 g3, g9 b9, g6 b6",
    )
)
_PARTNERS: Final = tuple({p[n]: p[1 - n] for p in pairs for n in (0, 1)} for pairs in _CHAINS)
_BITS: Final = tuple(tuple(map(grid_of(CLASSIC).marks_of, chains)) for chains in _CHAINS)
_SIGNS: Final = tuple([both_ways("chain", pair) for pair in chains] for chains in _CHAINS)
_CHAIN_WORTH: Final = 2.0  # to the heuristic, in points


class _Chain(Lettered):
    """Crossing one cell of a pair crosses the other too, even if it was passed or is locked."""

    wording = Wording(
        events={"chained": says("{cell:term} is chained to {partner:term}", seat=int)}
    )

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        pad = marked(grid, pad, cell, tell)
        if (partner := _PARTNERS[self.letter(grid, pad.marks)].get(cell)) is None:
            return pad
        tell("chained", cell=cell, partner=partner)
        return marked(grid, pad, partner, tell)

    def promise(self, grid: Grid, pad: Pad) -> float:
        pairs = _BITS[self.letter(grid, pad.marks)]
        return _CHAIN_WORTH * sum([pad.open & pair != 0 for pair in pairs])

    def read(self, grid: Grid, marks: int, name: str, problems: Problems) -> int:
        for cell, partner in _PARTNERS[self.letter(grid, marks)].items():
            if marks & grid.marks_of([cell]) and not marks & grid.marks_of([partner]):
                problems.add(f"{name} has {cell} without {partner}, to which it is chained")
        return 0

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        letter = self.letter(grid, pad.marks)
        for pair, sign in zip(_BITS[letter], _SIGNS[letter], strict=True):
            yield sign[pad.marks & pair != 0]


LAYOUT: Final = CLASSIC._replace(twist=_Chain())
