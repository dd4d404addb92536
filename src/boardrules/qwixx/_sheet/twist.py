"""The small rule that a sheet may have of its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

import attrs

from boardrules.qwixx._sheet.wording import Wording

if TYPE_CHECKING:
    from boardrules.core.errors import Violation
    from boardrules.core.validation import Problems
    from boardrules.kit.options import Option
    from boardrules.qwixx._sheet.actions import Cross
    from boardrules.qwixx._sheet.extras import ExtraView
    from boardrules.qwixx._sheet.grid import Grid, Line
    from boardrules.qwixx._sheet.pad import Pad

Rolled = tuple[int, int | None]
"""The ordinary cells that the dice make in a step, and the white sum if it is the white step."""


class Tell(Protocol):
    """Hears each event of a move, while the move is made."""

    def __call__(self, code: str, /, **details: object) -> None: ...


@attrs.frozen
class Twist:
    """The questions that the turns ask of a sheet. These answers are the classic sheet's.

    What a seat's sheet holds besides crosses is kept in ``own_bits`` more bits of its marks, past
    those of the cells: ``Grid.own`` reads them.
    """

    own_bits: ClassVar[int] = 0
    own_name: ClassVar[str] = ""  # what they are, for an observation's layout
    twice: ClassVar[bool] = False  # the own bits are second crosses, which count like any other
    counter: ClassVar[str | None] = None  # they fill up from the left: a position's name for that
    option: ClassVar[Option | None] = None  # it says what is printed on each seat's sheet
    wording: ClassVar[Wording] = Wording()  # its notes are for a cross that is out of the ordinary

    def printed(self, given: Any, players: int, problems: Problems) -> tuple[int, ...]:
        """The own bits of each seat's blank sheet, for this value of ``option``."""
        return (0,) * players

    def opens(self, grid: Grid, line: Line, marks: int) -> int:
        """The open cells of a row that no other seat has locked."""
        return line.open_cells(marks)

    def offers(self, grid: Grid, pad: Pad, rolled: Rolled) -> int:
        """The cells that a seat may choose, if they are open, besides those that were rolled."""
        return 0

    def why_not(
        self, grid: Grid, pad: Pad, rolled: Rolled, cell: Cross, usual: Violation | None
    ) -> Violation | None:
        """Why a cell is refused, given what the dice alone say against it."""
        return usual

    def crosses(self, grid: Grid, pad: Pad, cell: Cross, white: int | None, tell: Tell) -> Pad:
        """The pad after a cross and all that follows from it. ``white`` is as in ``Rolled``."""
        from boardrules.qwixx._sheet.pad import marked  # which imports this module

        return marked(grid, pad, cell, tell)

    def asks(self, grid: Grid, pad: Pad) -> list[Line]:
        """The rows among which a seat must choose before the game goes on."""
        return []

    def chosen(self, grid: Grid, pad: Pad, line: Line, tell: Tell) -> Pad:
        """The pad after that choice."""
        return pad

    def points(self, grid: Grid, pad: Pad) -> int:
        """What a pad scores beside its rows."""
        return 0

    def promise(self, grid: Grid, pad: Pad) -> float:
        """What the heuristic expects this rule still to bring, in points."""
        return 0.0

    def read(self, grid: Grid, marks: int, name: str, problems: Problems) -> int:
        """Check a position's marks, and give the value of a ``counter`` that it leaves out."""
        return 0

    def extras(self, grid: Grid, pad: Pad) -> Iterator[ExtraView]:
        """What a view shows of this rule."""
        return iter(())

    def answers(self, question: str) -> bool:
        """Whether this sheet has an answer of its own. The turns skip the other questions."""
        return getattr(type(self), question) is not getattr(Twist, question)
