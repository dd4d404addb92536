"""The rule of Double A. Its sheet needs seven crosses for a lock, and scores 16 at most."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from boardrules.qwixx import Cross, Marks, RuleDisplay, RuleHints, SheetRule, Turn


class SecondCrosses(SheetRule):
    """A seat may cross its rightmost cross of an unlocked row a second time."""

    name = "double_a"

    def second_crosses(self, marks: Marks) -> Iterable[Cross]:
        return [
            cell for cell in map(marks.last_cross, marks.rows) if cell and marks.times(cell) < 2
        ]

    def display(self) -> RuleDisplay:
        return SecondCrossesDisplay()

    def hints(self) -> RuleHints:
        return SecondCrossesHints()


class SecondCrossesDisplay(RuleDisplay):
    """A cell that is crossed already is refused with the reason why it gets no second cross."""

    about = "You may cross your rightmost cross of a row a second time when its number comes again."
    reasons: ClassVar = {
        "crossed_twice": "{cell:term} is crossed twice already; go further right",
        "not_rightmost": (
            "{cell:term} cannot be crossed again; only your last cross, {last:term}, can"
        ),
    }
    notes: ClassVar = {"second_cross": "You may cross your last cross of a row a second time."}

    def refusal(
        self, marks: Marks, cell: Cross, turn: Turn, code: str
    ) -> tuple[str, dict[str, Any]] | None:
        if code != "already_crossed" or (row := marks.row_of(cell)) is None:
            return None
        if marks.times(cell) > 1:
            return "crossed_twice", {"cell": str(cell)}
        return "not_rightmost", {"cell": str(cell), "last": str(marks.last_cross(row))}


class SecondCrossesHints(RuleHints):
    """An observation has the second crosses."""

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"cells crossed twice": [marks.times(cell) > 1 for cell in marks.cells]}
