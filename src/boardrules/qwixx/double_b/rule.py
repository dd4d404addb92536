"""The rule of Double B. Its sheet needs seven crosses for a lock, and scores 16 at most."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from boardrules.qwixx import Cross, ExtraView, Marks, RuleDisplay, RuleHints, SheetRule, Turn, cells

DOUBLE: Final = cells("r3 r5 r9 r11 y3 y5 y9 y11 g10 g8 g6 g4 b10 b8 b6 b4")


class DoubleCells(SheetRule):
    """Crossing a double cell makes two crosses at once. A position lists such a cell once."""

    name = "double_b"

    def after_cross(self, marks: Marks, cell: Cross, turn: Turn) -> Marks:
        return marks.cross(cell) if cell in DOUBLE else marks

    def from_position(self, marks: Marks, note: int | None) -> Marks:
        return functools.reduce(Marks.cross, filter(marks.has, DOUBLE), marks)

    def display(self) -> RuleDisplay:
        return DoubleCellsDisplay()

    def hints(self) -> RuleHints:
        return DoubleCellsHints()


class DoubleCellsDisplay(RuleDisplay):
    """A double cell has a sign."""

    about = "Each row has four double cells, and crossing one of them makes two crosses at once."

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        for cell in DOUBLE:
            yield ExtraView("double", "crossed" if marks.has(cell) else "open", (str(cell),))


class DoubleCellsHints(RuleHints):
    """A double cell that is still open is worth two points. The crosses say all the rest."""

    def worth(self, marks: Marks) -> float:
        return 2 * sum(map(marks.is_open, DOUBLE))

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {}
