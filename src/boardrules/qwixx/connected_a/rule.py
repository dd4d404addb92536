"""The rule of Connected A."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

import attrs

from boardrules.qwixx import ExtraView, Marks, RuleDisplay, RuleHints, SheetRule, cells

FRAMED: Final = {
    "A": cells("y2 g11 b10 g9 y6 r7 y8 g5 b4 g3 y12"),
    "B": cells("b12 g11 y4 r5 y6 g7 b6 g5 y10 r11 y12"),
    "C": cells("g12 b11 g10 y5 r6 y7 g6 b5 g4 y11 r12"),
    "D": cells("y2 r3 y4 g9 b8 g7 y8 r9 y10 g3 b2"),
    "E": cells("r2 y3 g10 b9 g8 y7 r8 y9 g4 b3 g2"),
}


@attrs.frozen
class Steps(SheetRule):
    """A seat's crosses on the framed cells of its sheet score again, as a fifth row."""

    name = "connected_a"
    letter: str

    def points(self, marks: Marks) -> int:
        crosses = sum(map(marks.has, FRAMED[self.letter]))
        return crosses * (crosses + 1) // 2

    def display(self) -> RuleDisplay:
        return StepsDisplay(self.letter)

    def hints(self) -> RuleHints:
        return StepsHints(self.letter)


@attrs.frozen
class StepsDisplay(RuleDisplay):
    """The frames are printed on their cells."""

    letter: str

    about = "Your crosses on the eleven framed cells of your sheet score again, as a fifth row."

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        for cell in FRAMED[self.letter]:
            yield ExtraView("frame", "crossed" if marks.has(cell) else "open", (str(cell),))


@attrs.frozen
class StepsHints(RuleHints):
    """Half of the framed cells that are still open are likely to be crossed."""

    letter: str

    def worth(self, marks: Marks) -> float:
        framed = FRAMED[self.letter]
        more = sum(map(marks.is_open, framed)) / 2
        return more * (sum(map(marks.has, framed)) + (more + 1) / 2)

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"letter of the sheet": [letter == self.letter for letter in FRAMED]}
