"""The Bonus B sheet."""

from collections.abc import Iterator, Sequence
from typing import Final

from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.extras import ExtraView, Pair, both_ways
from boardrules.qwixx._sheet.grid import Grid, Line, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, named
from boardrules.qwixx._sheet.next_cells import LAPSED, emptiest, with_next_cell
from boardrules.qwixx._sheet.pad import Pad, marked, with_own
from boardrules.qwixx._sheet.reasons import ChoiceReason
from boardrules.qwixx._sheet.scoring import crosses_in, points
from boardrules.qwixx._sheet.twist import Tell, Twist
from boardrules.qwixx._sheet.wording import Wording

_PAIRS: Final[dict[Pair, tuple[Cross, ...]]] = {
    "two_crosses": named("y11 g9"),
    "every_row": named("y7 b7"),
    "double_row": named("r8 b10"),
    "thirteen": named("r6 b4"),
    "no_penalties": named("y3 g5"),
}
_SIGNS: Final = {bonus: both_ways(bonus, cells) for bonus, cells in _PAIRS.items()}
_BITS: Final = {bonus: grid_of(CLASSIC).marks_of(cells) for bonus, cells in _PAIRS.items()}
_PAIRED: Final = sum(_BITS.values())
# To the heuristic: each bonus in points, and how likely a cell that is still open gets crossed.
_WORTH: Final = dict(zip(_PAIRS, (9, 18, 13, 13, 7), strict=True))
_CHANCE: Final = 0.5
_CHOICE: Final = {"bonus": "Take the bonus in the {row:term} row"}


class _Pairs(Twist):
    """A bonus is earned when both cells of its pair are crossed.

    The own bit is set while the seat has yet to choose a row for its two crosses.
    """

    own_bits = 1
    own_name = "has a row to choose"
    wording = Wording(
        (ChoiceReason,),
        events={
            "bonus_earned": "{seat:seat} earns a bonus: {bonus:term}",
            "row_chosen": "{seat:seat} takes the bonus in the {row:term} row",
            **LAPSED,
        },
        prompts={
            "bonus": "You have earned two crosses. Choose one of your emptiest rows for them."
        },
        targets=_CHOICE,
        actions=_CHOICE,
    )

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        return self._rewarded(grid, pad, marked(grid, pad, cell, tell), tell)

    def asks(self, grid: Grid, pad: Pad) -> list[Line]:
        return emptiest(grid, pad) if grid.own(pad.marks) else []

    def chosen(self, grid: Grid, pad: Pad, line: Line, tell: Tell) -> Pad:
        tell("row_chosen", row=line.padlock)
        return self._given(grid, with_own(grid, pad, 0), (line, line), tell)

    def _rewarded(self, grid: Grid, before: Pad, pad: Pad, tell: Tell) -> Pad:
        """``pad`` with the bonuses that it has earned since ``before``."""
        if not pad.marks & ~before.marks & _PAIRED:
            return pad
        earned = [bonus for bonus in _PAIRS if _has(pad, bonus) and not _has(before, bonus)]
        for bonus in earned:
            tell("bonus_earned", bonus=bonus)
        # No crosses earn both of these: a move is one cross, and neither bonus is given twice.
        if "every_row" in earned:
            return self._given(grid, pad, grid.lines, tell)
        if "two_crosses" in earned:
            rows = emptiest(grid, pad)
            return with_own(grid, pad, 1) if rows[1:] else self._given(grid, pad, rows * 2, tell)
        return pad

    def _given(self, grid: Grid, before: Pad, rows: Sequence[Line], tell: Tell) -> Pad:
        """The next cell of each of these rows. What they earn waits until all are crossed."""
        pad = before
        for line in rows:
            pad = with_next_cell(grid, pad, line, tell)
        return self._rewarded(grid, before, pad, tell)

    def points(self, grid: Grid, pad: Pad) -> int:
        total = 13 * _has(pad, "thirteen")
        if _has(pad, "double_row"):
            total += points(grid, min([crosses_in(grid, line, pad.marks) for line in grid.lines]))
        return total + grid.penalty * pad.penalties * _has(pad, "no_penalties")

    def promise(self, grid: Grid, pad: Pad) -> float:
        total = float(_WORTH["two_crosses"] * grid.own(pad.marks))
        for bonus, bits in _BITS.items():
            if (lacking := bits & ~pad.marks) and lacking & pad.open == lacking:
                total += _WORTH[bonus] * _CHANCE ** lacking.bit_count()
        return total

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        for bonus, sign in _SIGNS.items():
            yield sign[_has(pad, bonus)]


def _has(pad: Pad, bonus: Pair) -> bool:
    return pad.marks & _BITS[bonus] == _BITS[bonus]


LAYOUT: Final = CLASSIC._replace(twist=_Pairs())
