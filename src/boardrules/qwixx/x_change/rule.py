"""The rule of X-Change."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Final

from boardrules.qwixx import Cross, ExtraView, Marks, RuleDisplay, RuleHints, SheetRule, Turn

SWAPS: Final = ((8, 5), (9, 7), (11, 3), (7, 4), (10, 3), (8, 6), (10, 5), (11, 9), (6, 4))


class Swaps(SheetRule):
    """In the white step a seat may use a swap, to cross its other number in place of the sum.

    That swap and all before it are then gone. The note is the number of swaps that are gone.
    """

    name = "x_change"
    note_name = "swaps"
    note_range = range(len(SWAPS) + 1)

    def offers(self, marks: Marks, turn: Turn) -> Iterable[Cross]:
        return swapped_cells(turn.white, gone=marks.note) if turn.step == "white" else ()

    def after_cross(self, marks: Marks, cell: Cross, turn: Turn) -> Marks:
        if not is_swapped(cell, turn):
            return marks
        swap = max(turn.white, cell.number), min(turn.white, cell.number)
        return marks.noting(SWAPS.index(swap) + 1)

    def display(self) -> RuleDisplay:
        return SwapsDisplay()

    def hints(self) -> RuleHints:
        return SwapsHints()


def is_swapped(cell: Cross, turn: Turn) -> bool:
    """Whether a chosen cell was reached by a swap."""
    return turn.step == "white" and cell.number != turn.white


@functools.cache  # eleven sums, with up to nine swaps gone
def swapped_cells(white: int, gone: int) -> tuple[Cross, ...]:
    """The cells that the swaps which are left make of a white sum."""
    numbers = [sum(swap) - white for swap in SWAPS[gone:] if white in swap]
    return tuple(Cross(colour, n) for colour in ("red", "yellow", "green", "blue") for n in numbers)


class SwapsDisplay(RuleDisplay):
    """The swaps are printed below the rows."""

    about = (
        "You have nine swaps. In the white step you may use one, in either direction, to cross "
        "its other number in place of the sum. That swap and all before it are then gone."
    )
    reasons: ClassVar = {
        "no_such_swap": "no swap turns {sum:d} into {number:d}; you can cross {numbers:numbers}",
        "swap_gone": "your swap of {sum:d} and {number:d} is gone; you can cross {numbers:numbers}",
    }
    events: ClassVar = {"swap_used": "{seat:seat} swaps the white {sum:d} for {number:d}"}
    notes: ClassVar = {
        "swap": "You may use a swap to cross another number. The swaps before it are then lost."
    }

    def refusal(
        self, marks: Marks, cell: Cross, turn: Turn, code: str
    ) -> tuple[str, dict[str, Any]] | None:
        if code != "not_white_sum":
            return None
        left = {each.number for each in swapped_cells(turn.white, gone=marks.note)}
        details = {"sum": turn.white, "number": cell.number, "numbers": sorted({turn.white, *left})}
        return "swap_gone" if cell in swapped_cells(turn.white, gone=0) else "no_such_swap", details

    def announce(self, marks: Marks, cell: Cross, turn: Turn) -> tuple[str, dict[str, Any]] | None:
        details = {"sum": turn.white, "number": cell.number}
        return ("swap_used", details) if is_swapped(cell, turn) else None

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        for index, swap in enumerate(SWAPS):
            yield ExtraView("swap", "crossed" if index < marks.note else "open", numbers=swap)


class SwapsHints(RuleHints):
    """A swap that is left is worth most of a point."""

    def worth(self, marks: Marks) -> float:
        return 0.7 * (len(SWAPS) - marks.note)

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"swaps that are gone": [index < marks.note for index in range(len(SWAPS))]}
