"""What is printed on a sheet."""

from typing import Final, NamedTuple, cast

from boardrules.qwixx._sheet.actions import CellColour, Colour, Cross
from boardrules.qwixx._sheet.twist import Twist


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


def named(text: str) -> tuple[Cross, ...]:
    """The cells that are written like ``r3 y5``."""
    return tuple([Cross(cast(CellColour, cell[0]), int(cell[1:])) for cell in text.split()])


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
