"""A sheet's own rule: what it does, how it is shown, and what the bots are told about it."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, Literal, TypeAlias

import attrs

from boardrules.core.parts import Fact
from boardrules.kit.features import flags
from boardrules.qwixx._sheet.actions import Colour, Cross
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.marks import NOTES, Marks

Status: TypeAlias = Literal["crossed", "skipped", "open", "waiting"]
Pair: TypeAlias = Literal["two_crosses", "every_row", "double_row", "thirteen", "no_penalties"]
Kind: TypeAlias = Literal["lucky", "box", "bar", "frame", "chain", "second_cross", "swap", "double"]


@attrs.frozen(init=False)
class Turn:
    """The step in which a seat crosses.

    ``white`` is the sum of the white dice, and ``active`` says whether this seat rolled them.
    """

    step: Literal["white", "colour"]
    white: int
    active: bool
    _rolled: int = attrs.field(repr=False)
    _grid: Grid = attrs.field(repr=False, eq=False)

    @property
    def rolled(self) -> tuple[Cross, ...]:
        """The cells that the dice make in this step, open or not. No bonus cell is among them."""
        return self._grid.cells_in(self._rolled)


@attrs.frozen
class ExtraView:
    """A sign that a sheet's rule prints. Each version's page says which ``kind`` it has.

    It is printed on ``cells`` of the rows, or else beside them with a ``colour`` or ``numbers``.
    It is ``crossed`` once it is earned or used up, ``skipped`` if it is struck out, or ``open``.
    In a rule of your own, ``kind`` is the caption.
    """

    kind: Kind | Pair | str
    status: Status
    cells: tuple[str, ...] = ()
    colour: Colour | None = None
    numbers: tuple[int, ...] = ()


class RuleDisplay:
    """How a rule is worded and drawn. Every member is optional.

    ``about`` says what the rule does, for ``how_to_play``. ``reasons`` and ``events`` map the
    rule's codes to their messages. ``notes`` has what a prompt adds while the rule gives the seat a
    further choice, and ``choice`` asks for a row.
    """

    about: ClassVar[str] = ""
    reasons: ClassVar[Mapping[str, str]] = MappingProxyType({})
    events: ClassVar[Mapping[str, str]] = MappingProxyType({})
    notes: ClassVar[Mapping[str, str]] = MappingProxyType({})
    choice: ClassVar[str] = "Choose a row for your bonus."

    def refusal(self, marks: Marks, cell: Cross, turn: Turn, code: str) -> Fact | None:
        """A code of ``reasons`` and its details, in place of the usual refusal with ``code``."""
        return None

    def announce(self, marks: Marks, cell: Cross, turn: Turn) -> Fact | None:
        """A code of ``events`` and its details, to be told before the chosen cell is crossed."""
        return None

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        """What the rule prints on the sheet, for views and pictures."""
        return ()


class RuleHints:
    """What the bots and the learning frameworks are told about a rule. Both are optional."""

    def worth(self, marks: Marks) -> float:
        """The points that the rule is still likely to bring, beyond those that it has scored."""
        return 0.0

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        """What an observation holds of the rule: numbers from 0 to 1, in blocks of fixed size."""
        repeats = marks.stored().repeats
        return {
            "note, with 0.5 for 0": [0.5 + marks.note / (2 + 2 * abs(marks.note))],
            "cells crossed twice": flags(repeats, range(len(marks.cells))),
        }


class SheetRule:
    """A rule for a sheet. Give it a ``name``, and override the methods that it needs.

    Every method gives the classic sheet's answer by default. A rule must be pure: the same
    arguments give the same answer, and all that it remembers is in ``Marks.note``. A position
    holds that note under ``note_name``, within ``note_range``.

    >>> from boardrules import qwixx
    >>> class Ends(qwixx.SheetRule):
    ...     name = "ends"
    ...     def points(self, marks):
    ...         return 3 * sum(marks.has(cell) for cell in marks.cells if cell.number == 2)
    >>> game = qwixx.new(players=1, rule=Ends(), chance="manual")
    >>> game.apply("roll w1 w1 r1 y1 g1 b1").apply("red 2").scores()
    (4,)
    """

    name: str
    note_name: ClassVar[str] = "note"
    note_range: ClassVar[range] = NOTES

    def offers(self, marks: Marks, turn: Turn) -> Iterable[Cross]:
        """Further cells that the seat may choose, whatever the dice. Only open ones count."""
        return ()

    def after_cross(self, marks: Marks, cell: Cross, turn: Turn) -> Marks:
        """The marks after all that follows from a cross, which ``marks`` holds already.

        It is called for the cell that the seat chose, and not for the crosses that it adds.
        """
        return marks

    def points(self, marks: Marks) -> int:
        """What the sheet scores beside its rows and penalties."""
        return 0

    def second_crosses(self, marks: Marks) -> Iterable[Cross]:
        """The crossed cells that the seat may cross again when the dice make them.

        Those in a locked row do not count.
        """
        return ()

    def after_choice(self, marks: Marks, row: Colour) -> Marks:
        """The marks after the seat has chosen one of the rows of ``Marks.asking``."""
        return marks

    def from_position(self, marks: Marks, note: int | None) -> Marks:
        """The marks that a position stands for, given the crosses and the note that it lists.

        Raise a ``ValueError`` to refuse it, with a text like "has red 6 without yellow 6".
        """
        return marks.noting(note or 0)

    def display(self) -> RuleDisplay:
        """The rule's own words and signs."""
        return RuleDisplay()

    def hints(self) -> RuleHints:
        """What the bots are told about the rule."""
        return RuleHints()
