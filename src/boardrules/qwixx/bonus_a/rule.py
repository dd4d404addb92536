"""The rule of Bonus A."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Final

from boardrules.qwixx import (
    Colour,
    Cross,
    ExtraView,
    Marks,
    RuleDisplay,
    RuleHints,
    SheetRule,
    Turn,
    cells,
)

BOXED: Final = cells("r3 r6 r9 y5 y8 y11 g11 g7 g4 b10 b8 b5")
BAR: Final[tuple[Colour, ...]] = (
    *("red", "yellow", "green", "blue", "green", "red"),
    *("blue", "yellow", "red", "yellow", "blue", "green"),
)


class BonusBar(SheetRule):
    """Crossing a boxed cell uses up the leftmost free cell of the bar, and crosses the next cell
    of that colour, which may be boxed too. A lock strikes its colour from the bar.

    The note is the number of the bar's cells that lie behind.
    """

    name = "bonus_a"
    note_name = "bar"
    note_range = range(len(BAR) + 1)

    def after_cross(self, marks: Marks, cell: Cross, turn: Turn) -> Marks:
        crossed: Cross | None = cell
        while crossed in BOXED and (free := free_cells(marks)):
            colour = BAR[free[0]]
            crossed = marks.next_cell(colour)
            marks = marks.noting(free[0] + 1).telling("bar_used", colour=colour).cross_next(colour)
        return marks

    def from_position(self, marks: Marks, note: int | None) -> Marks:
        return marks.noting(sum(map(marks.has, BOXED)) if note is None else note)

    def display(self) -> RuleDisplay:
        return BarDisplay()

    def hints(self) -> RuleHints:
        return BarHints()


def free_cells(marks: Marks) -> list[int]:
    """The cells of the bar that are neither behind nor struck."""
    struck = [row for row in marks.rows if marks.is_locked(row)]
    return [index for index in range(marks.note, len(BAR)) if BAR[index] not in struck]


class BarDisplay(RuleDisplay):
    """The boxes are printed on their cells, and the bar below the rows."""

    about = (
        "Crossing a boxed cell uses up the leftmost free cell of your bonus bar, and crosses your"
        " next cell of that colour, which may be boxed too. A lock strikes its colour from every "
        "bar."
    )
    events: ClassVar = {"bar_used": "{seat:seat} uses up a {colour:term} cell of the bonus bar"}

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        for cell in BOXED:
            yield ExtraView("box", "crossed" if marks.has(cell) else "open", (str(cell),))
        free = free_cells(marks)
        for index, colour in enumerate(BAR):
            if index < marks.note:
                yield ExtraView("bar", "crossed", colour=colour)
            else:
                yield ExtraView("bar", "open" if index in free else "skipped", colour=colour)


class BarHints(RuleHints):
    """A boxed cell that is still open is worth a point."""

    def worth(self, marks: Marks) -> float:
        return sum(map(marks.is_open, BOXED))

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"cells of the bar that lie behind": [n < marks.note for n in range(len(BAR))]}
