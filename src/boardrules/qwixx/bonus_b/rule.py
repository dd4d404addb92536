"""The rule of Bonus B."""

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

PAIRS: Final = {
    "two_crosses": cells("y11 g9"),
    "every_row": cells("y7 b7"),
    "double_row": cells("r8 b10"),
    "thirteen": cells("r6 b4"),
    "no_penalties": cells("y3 g5"),
}
BONUS_OF: Final = {cell: bonus for bonus, pair in PAIRS.items() for cell in pair}


class Pairs(SheetRule):
    """A bonus is earned when both cells of its pair are crossed.

    The note is 1 while the seat has yet to choose the row for its two crosses.
    """

    name = "bonus_b"

    def after_cross(self, marks: Marks, cell: Cross, turn: Turn) -> Marks:
        bonus = BONUS_OF.get(cell)
        return rewarded(marks, [bonus]) if bonus and has(marks, bonus) else marks

    def after_choice(self, marks: Marks, row: Colour) -> Marks:
        return with_next_cells(marks.noting(0), [row, row])

    def points(self, marks: Marks) -> int:
        points = 13 if has(marks, "thirteen") else 0
        if has(marks, "double_row"):
            points += min(map(marks.score_of, marks.rows))
        if has(marks, "no_penalties"):
            points += marks.penalties * marks.penalty_cost
        return points

    def display(self) -> RuleDisplay:
        return PairsDisplay()

    def hints(self) -> RuleHints:
        return PairsHints()


def has(marks: Marks, bonus: str) -> bool:
    """Whether the seat has earned this bonus."""
    first, second = PAIRS[bonus]
    return marks.has(first) and marks.has(second)


def rewarded(marks: Marks, earned: Sequence[str]) -> Marks:
    """The marks with the crosses of the bonuses that were just earned."""
    for bonus in earned:
        marks = marks.telling("bonus_earned", bonus=bonus)
    # These two never come together: a move is one cross, and neither is given twice.
    if "every_row" in earned:
        return with_next_cells(marks, marks.rows)
    if "two_crosses" in earned:
        rows = marks.emptiest_rows()
        return marks.noting(1).asking(rows) if len(rows) > 1 else with_next_cells(marks, rows * 2)
    return marks


def with_next_cells(before: Marks, rows: Sequence[Colour]) -> Marks:
    """Cross the next cell of each of these rows. What they earn waits until all are crossed."""
    marks = before
    for row in rows:
        marks = marks.cross_next(row)
    return rewarded(
        marks, [bonus for bonus in PAIRS if has(marks, bonus) and not has(before, bonus)]
    )


class PairsDisplay(RuleDisplay):
    """Each pair is printed on its two cells."""

    about = (
        "Cross both cells of a pair to earn its bonus: two crosses in an emptiest row, a cross in"
        " every row, a double score for the row with the fewest crosses, 13 points, or penalties "
        "that cost nothing."
    )
    events: ClassVar = {"bonus_earned": "{seat:seat} earns a bonus: {bonus:term}"}
    choice = "You have earned two crosses. Choose one of your emptiest rows for them."

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        for bonus, pair in PAIRS.items():
            yield ExtraView(bonus, "crossed" if has(marks, bonus) else "open", (*map(str, pair),))


class PairsHints(RuleHints):
    """A bonus is worth some points, halved for each cell that its pair still lacks."""

    WORTH: Final = dict(zip(PAIRS, (9, 18, 13, 13, 7), strict=True))

    def worth(self, marks: Marks) -> float:
        total: float = self.WORTH["two_crosses"] * marks.note
        for bonus, pair in PAIRS.items():
            lacking = [cell for cell in pair if not marks.has(cell)]
            if lacking and all(map(marks.is_open, lacking)):
                total += self.WORTH[bonus] / 2 ** len(lacking)
        return total

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"has a row to choose": [marks.note]}
