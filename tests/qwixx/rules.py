"""Rules of a user's own, for the tests. They are at the top level, so workers can import them."""

from typing import ClassVar

from boardrules import qwixx
from boardrules.qwixx import Cross


class Sevens(qwixx.SheetRule):
    """Crossing a 7 also crosses the next cell of its row. All four 7s are worth 10 points."""

    name = "sevens"

    def after_cross(self, marks, cell, turn):
        row = marks.row_of(cell)
        following = marks.next_cell(row) if row and cell.number == 7 else None
        return marks if following is None else marks.cross(following)

    def points(self, marks):
        return 10 * all(marks.has(cell) for cell in qwixx.cells("r7 y7 g7 b7"))


class Neighbours(qwixx.SheetRule):
    """Twice in a game, a seat may cross a red number that is one off the white sum."""

    name = "one_off {red}"

    def offers(self, marks, turn):
        if turn.step == "white" and marks.note < 2:
            yield from (Cross("red", turn.white - 1), Cross("red", turn.white + 1))

    def after_cross(self, marks, cell, turn):
        return marks if cell in turn.rolled else marks.noting(marks.note + 1)


class StarsDisplay(qwixx.RuleDisplay):
    reasons: ClassVar = {"no_more_stars": "{cell:term} has had its <star>"}
    events: ClassVar = {"star": "{seat:seat} finds star number {count:d}"}
    notes: ClassVar = {"again": "A star shines twice."}
    choice = "Where does the star fall?"

    def refusal(self, marks, cell, turn, code):
        return ("no_more_stars", {"cell": str(cell)}) if code == "already_crossed" else None

    def signs(self, marks):
        yield qwixx.ExtraView("<Stars>", "open", numbers=(marks.note,))
        yield qwixx.ExtraView("Starry cells", "open", ("red 6", "blue 6"))


class Stars(qwixx.SheetRule):
    """A 6 earns the next cell of a row of one's choice, and can be crossed a second time."""

    name = "stars"

    def after_cross(self, marks, cell, turn):
        if cell.number != 6:
            return marks
        return marks.noting(marks.note + 1).telling("star", count=marks.note + 1).asking(marks.rows)

    def after_choice(self, marks, row):
        return marks.cross_next(row)

    def second_crosses(self, marks):
        return [cell for cell in qwixx.cells("r6 y6 g6 b6") if marks.times(cell) == 1]

    def display(self):
        return StarsDisplay()


class CountedSevens(qwixx.SheetRule):
    """A 7 also crosses the next cell, and is worth a point. The note counts them."""

    name = "sevens"

    def offers(self, marks, turn):
        return (
            [qwixx.Cross(colour, 7) for colour in ("red", "yellow", "green", "blue")]
            if turn.white == 2
            else []
        )

    def after_cross(self, marks, cell, turn):
        if cell.number != 7:
            return marks
        following = marks.next_cell(marks.row_of(cell))
        return (marks if following is None else marks.cross(following)).noting(marks.note + 1)

    def points(self, marks):
        return marks.note
