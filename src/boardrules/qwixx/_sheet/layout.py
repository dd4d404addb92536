"""What is printed on a sheet, and the small rule that it may have of its own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross

if TYPE_CHECKING:
    from boardrules.core.errors import Violation
    from boardrules.qwixx._sheet.grid import Grid
    from boardrules.qwixx._sheet.pad import Pad


class Twist(NamedTuple):
    """A sheet's own rule. The turns know these four questions, and no sheet by name.

    ``offers`` gives the cells that a seat may choose besides the ordinary ones that were rolled.
    ``why_not`` gets a cell and what the dice alone say against it, and has the last word on that.
    ``follows`` gives the pad once a cross has had its effects, and
    ``points`` what a pad scores beside its rows.
    """

    offers: Callable[[Grid, Pad, Rolled], int] | None = None
    why_not: Callable[[Grid, Pad, Rolled, Cross, Violation | None], Violation | None] | None = None
    follows: Callable[[Grid, Pad, Cross], Pad] | None = None
    points: Callable[[Grid, Pad], int] | None = None


Rolled = tuple[int, int | None]
"""The ordinary cells that the dice make in a step, and the white sum if it is the white step."""


class Layout(NamedTuple):
    """A sheet: each row's cells from the left, and its padlock's colour if it has one.

    Any of a row's last ``locking_cells`` locks it, after ``crosses_to_lock`` other crosses there.
    The dice have so many ``faces``, and at most ``max_crosses`` score in a row.
    House rules change what a ``penalty`` costs, and how many ``locks_to_end`` the game.
    """

    rows: tuple[tuple[tuple[Cross, ...], Colour | None], ...]
    max_crosses: int | None = None
    faces: int = 6
    crosses_to_lock: int = 5
    locking_cells: int = 1
    twist: Twist = Twist()
    penalty: int = 5
    locks_to_end: int = 2

    @property
    def numbers(self) -> range:
        """What two dice can make."""
        return range(2, 2 * self.faces + 1)


def cells(colour: CellColour, *numbers: int) -> tuple[Cross, ...]:
    """These cells of one colour."""
    return tuple([Cross(colour, number) for number in numbers])


def run(colour: CellColour, first: int, last: int) -> tuple[Cross, ...]:
    """The cells of one colour from ``first`` to ``last``, up or down."""
    step = 1 if first <= last else -1
    return cells(colour, *range(first, last + step, step))


CLASSIC: Final = Layout(
    (
        (run("red", 2, 12), "red"),
        (run("yellow", 2, 12), "yellow"),
        (run("green", 12, 2), "green"),
        (run("blue", 12, 2), "blue"),
    )
)
