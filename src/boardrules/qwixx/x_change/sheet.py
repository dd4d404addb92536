"""The X-Change sheet."""

import functools
from collections.abc import Iterator
from typing import Final

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.extras import ExtraView
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.pad import Pad, marked
from boardrules.qwixx._sheet.twist import Rolled, Tell, Twist
from boardrules.qwixx._sheet.wording import Wording

_SWAPS: Final = ((8, 5), (9, 7), (11, 3), (7, 4), (10, 3), (8, 6), (10, 5), (11, 9), (6, 4))
# By the white sum: the numbers that it can become, and the swap for each.
_BY_SUM: Final[dict[int | None, dict[int, int]]] = {
    white: {sum(swap) - white: index for index, swap in enumerate(_SWAPS) if white in swap}
    for white in CLASSIC.numbers
}
_SWAP_WORTH: Final = 0.7  # to the heuristic, in points


class _Reason(Reasons):
    NO_SUCH_SWAP = "no swap turns {sum:d} into {number:d}; you can cross {numbers:numbers}"
    SWAP_GONE = "your swap of {sum:d} and {number:d} is gone; you can cross {numbers:numbers}"


class _Swaps(Twist):
    """In the white step a seat may use a swap to cross its other number in place of the sum.

    That swap and all before it are then gone. The own bits are the swaps'.
    """

    own_bits = len(_SWAPS)
    own_name = "swaps that are gone"
    counter = "swaps"
    wording = Wording(
        (_Reason,),
        events={"swap_used": "{seat:seat} swaps the white {sum:d} for {number:d}"},
        notes={
            "swap": "You may use a swap to cross another number. The swaps before it are then lost."
        },
    )

    def offers(self, grid: Grid, pad: Pad, rolled: Rolled) -> int:
        cells, gone = 0, grid.own(pad.marks).bit_length()
        for number, index in _BY_SUM.get(rolled[1], {}).items():
            if index >= gone:
                cells |= grid.numbered[number]
        return cells

    def why_not(
        self, grid: Grid, pad: Pad, rolled: Rolled, cell: Cross, usual: Violation | None
    ) -> Violation | None:
        white = rolled[1]
        if usual is None or white is None:
            return usual
        offered = grid.cells_in(self.offers(grid, pad, rolled))
        if cell.number in (left := {each.number for each in offered}):
            return None
        reason = _Reason.SWAP_GONE if cell.number in _BY_SUM[white] else _Reason.NO_SUCH_SWAP
        return reason(sum=white, number=cell.number, numbers=sorted([white, *left]))

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        if white in (None, cell.number):
            return marked(grid, pad, cell, tell)
        tell("swap_used", sum=white, number=cell.number)
        return marked(grid, pad, cell, tell, (2 << _BY_SUM[white][cell.number]) - 1)

    def promise(self, grid: Grid, pad: Pad) -> float:
        return _SWAP_WORTH * (len(_SWAPS) - grid.own(pad.marks).bit_length())

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        return iter(_swaps(grid.own(pad.marks).bit_length()))


@functools.cache  # one for each swap
def _swaps(gone: int) -> tuple[ExtraView, ...]:
    return tuple(
        ExtraView("swap", "crossed" if index < gone else "open", numbers=swap)
        for index, swap in enumerate(_SWAPS)
    )


LAYOUT: Final = CLASSIC._replace(twist=_Swaps())
