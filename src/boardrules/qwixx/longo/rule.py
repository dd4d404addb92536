"""The sheet and the rule of Longo."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Final

import attrs

from boardrules.qwixx import (
    Cross,
    ExtraView,
    Marks,
    Row,
    RuleDisplay,
    RuleHints,
    Sheet,
    SheetRule,
    Turn,
    cells,
)

NUMBERS: Final = range(2, 17)
SHEET: Final = Sheet(
    [
        Row([f"red {number}" for number in NUMBERS], "red"),
        Row([f"yellow {number}" for number in NUMBERS], "yellow"),
        Row([f"green {number}" for number in reversed(NUMBERS)], "green"),
        Row([f"blue {number}" for number in reversed(NUMBERS)], "blue"),
    ],
    faces=8,
    crosses_to_lock=6,
    locking_cells=2,
)
# A row's next cell is one of these if it is not open. It is then refused for too few crosses.
FIRST_TO_LOCK: Final = dict(
    zip(("red", "yellow", "green", "blue"), cells("r15 y15 g3 b3"), strict=True)
)


@attrs.frozen
class LuckyNumbers(SheetRule):
    """When the white sum is one of its two lucky numbers, a seat may cross the next cell of one
    of its emptiest rows instead.
    """

    name = "longo"
    numbers: Sequence[int]

    def offers(self, marks: Marks, turn: Turn) -> Iterable[Cross]:
        if turn.step != "white" or turn.white not in self.numbers:
            return ()
        return [marks.next_cell(row) or FIRST_TO_LOCK[row] for row in marks.emptiest_rows()]

    def display(self) -> RuleDisplay:
        return LuckyDisplay(self.numbers)

    def hints(self) -> RuleHints:
        return LuckyHints(self.numbers)


@attrs.frozen
class LuckyDisplay(RuleDisplay):
    """The lucky numbers are printed below the rows."""

    numbers: Sequence[int]

    about = (
        "When the white sum is one of your lucky numbers, you may cross the next cell of one of "
        "your emptiest rows instead."
    )
    reasons: ClassVar = {
        "not_lucky_cell": (
            "{cell:term} is neither number {sum:d} nor the next cell of an emptiest row: {rows:or}"
        )
    }
    events: ClassVar = {"lucky_used": "{seat:seat} uses the lucky number {number:d}"}
    notes: ClassVar = {
        "lucky": (
            "This is your lucky number: you may cross the next cell of an emptiest row instead."
        )
    }

    def refusal(
        self, marks: Marks, cell: Cross, turn: Turn, code: str
    ) -> tuple[str, dict[str, Any]] | None:
        if code != "not_white_sum" or turn.white not in self.numbers:
            return None
        rows = [*marks.emptiest_rows()]
        return "not_lucky_cell", {"cell": str(cell), "sum": turn.white, "rows": rows}

    def announce(self, marks: Marks, cell: Cross, turn: Turn) -> tuple[str, dict[str, Any]] | None:
        is_lucky = turn.step == "white" and cell.number != turn.white
        return ("lucky_used", {"number": turn.white}) if is_lucky else None

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        return [ExtraView("lucky", "open", numbers=(number,)) for number in sorted(self.numbers)]


@attrs.frozen
class LuckyHints(RuleHints):
    """An observation has the lucky numbers."""

    numbers: Sequence[int]

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"lucky numbers, from 2": [number in self.numbers for number in NUMBERS]}
