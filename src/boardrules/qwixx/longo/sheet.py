"""The Longo sheet."""

from collections.abc import Iterator, Sequence
from typing import Final

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.core.validation import Problems
from boardrules.kit.options import Option
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.extras import ExtraView
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.layout import Layout, run
from boardrules.qwixx._sheet.next_cells import emptiest, next_cell
from boardrules.qwixx._sheet.pad import Pad, marked
from boardrules.qwixx._sheet.twist import Rolled, Tell, Twist
from boardrules.qwixx._sheet.wording import Wording

_NUMBERS: Final = range(2, 17)
# The printed pairs are not known. Each of these comes up 11 times in 64.
_USUAL_PAIRS: Final = ((5, 8), (6, 11), (7, 12), (10, 13), (5, 10), (8, 13))

LUCKY: Final = Option(
    "lucky",
    Sequence[Sequence[int]] | None,
    None,
    "Lucky numbers",
    "The two lucky numbers on each seat's Longo sheet",
    range=_NUMBERS,
    length=range(1, 7),
)


class _Reason(Reasons):
    NOT_LUCKY_CELL = (
        "{cell:term} is neither a {sum:d} nor the next cell of an emptiest row: {rows:or}"
    )


class _LuckyNumbers(Twist):
    """When the white sum is one of its two lucky numbers, a seat may cross the next cell of one
    of its emptiest rows instead. There is an own bit for each number.
    """

    own_bits = len(_NUMBERS)
    own_name = "lucky numbers, from 2"
    option = LUCKY
    wording = Wording(
        (_Reason,),
        events={"lucky_used": "{seat:seat} uses the lucky number {number:d}"},
        notes={
            "lucky": (
                "This is your lucky number: you may cross the next cell of an emptiest row instead."
            )
        },
    )

    def printed(
        self, given: Sequence[Sequence[int]] | None, players: int, problems: Problems
    ) -> tuple[int, ...]:
        pairs = given or _USUAL_PAIRS[:players]
        for seat, pair in enumerate(pairs):
            if not len(pair) == len(set(pair)) == 2:
                problems.must_be(f"lucky[{seat}]", "two different numbers", list(pair))
        return tuple([sum(1 << _NUMBERS.index(number) for number in pair) for pair in pairs])

    def offers(self, grid: Grid, pad: Pad, rolled: Rolled) -> int:
        if not _is_lucky(grid, pad, rolled[1]):
            return 0
        return sum([next_cell(pad, line) for line in emptiest(grid, pad)])

    def why_not(
        self, grid: Grid, pad: Pad, rolled: Rolled, cell: Cross, usual: Violation | None
    ) -> Violation | None:
        if usual is None or not _is_lucky(grid, pad, rolled[1]):
            return usual
        if grid.bit(cell.colour, cell.number) & self.offers(grid, pad, rolled):
            return None
        rows = [line.padlock for line in emptiest(grid, pad)]
        return _Reason.NOT_LUCKY_CELL(cell=str(cell), sum=rolled[1], rows=rows)

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        if white not in (None, cell.number):
            tell("lucky_used", number=white)
        return marked(grid, pad, cell, tell)

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        for number in _NUMBERS:
            if _is_lucky(grid, pad, number):
                yield ExtraView("lucky", "open", numbers=(number,))


def _is_lucky(grid: Grid, pad: Pad, white: int | None) -> bool:
    return white is not None and grid.own(pad.marks) >> white - _NUMBERS[0] & 1 == 1


LAYOUT: Final = Layout(
    (
        (run("red", 2, 16), "red"),
        (run("yellow", 2, 16), "yellow"),
        (run("green", 16, 2), "green"),
        (run("blue", 16, 2), "blue"),
    ),
    faces=8,
    crosses_to_lock=6,
    locking_cells=2,
    twist=_LuckyNumbers(),
)
