"""The Connected A sheets."""

from collections.abc import Iterator
from typing import Final

from boardrules.qwixx._sheet.extras import ExtraView, both_ways
from boardrules.qwixx._sheet.grid import Grid, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, named
from boardrules.qwixx._sheet.letters import Lettered
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.scoring import points

_FRAMED: Final = (
    named("y2 g11 b10 g9 y6 r7 y8 g5 b4 g3 y12"),
    named("b12 g11 y4 r5 y6 g7 b6 g5 y10 r11 y12"),
    named("g12 b11 g10 y5 r6 y7 g6 b5 g4 y11 r12"),
    named("y2 r3 y4 g9 b8 g7 y8 r9 y10 g3 b2"),
    named("r2 y3 g10 b9 g8 y7 r8 y9 g4 b3 g2"),
)
_FRAMES: Final = tuple(map(grid_of(CLASSIC).marks_of, _FRAMED))
_SIGNS: Final = tuple(
    [(grid_of(CLASSIC).marks_of([cell]), both_ways("frame", (cell,))) for cell in framed]
    for framed in _FRAMED
)
_CHANCE: Final = 0.5  # to the heuristic, that a framed cell which is still open gets crossed


class _Steps(Lettered):
    """A seat's crosses on its framed cells score again, as a fifth row."""

    def points(self, grid: Grid, pad: Pad) -> int:
        return points(grid, (pad.marks & _FRAMES[self.letter(grid, pad.marks)]).bit_count())

    def promise(self, grid: Grid, pad: Pad) -> float:
        frames = _FRAMES[self.letter(grid, pad.marks)]
        more = _CHANCE * (pad.open & frames).bit_count()
        return more * ((pad.marks & frames).bit_count() + (more + 1) / 2)

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        for bit, sign in _SIGNS[self.letter(grid, pad.marks)]:
            yield sign[pad.marks & bit != 0]


LAYOUT: Final = CLASSIC._replace(twist=_Steps())
