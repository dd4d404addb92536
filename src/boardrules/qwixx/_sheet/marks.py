"""A seat's sheet as a ``SheetRule`` reads and changes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.core.reasons import listed
from boardrules.core.validation import as_int, shown
from boardrules.qwixx._sheet.actions import Bonus, Colour, Cross
from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx._sheet.store import Store

NOTES: Final = range(-(2**53), 2**53)  # what JSON holds exactly


# Every call of a rule makes one, and a frozen class is slower to make. No member can be set.
@attrs.define(repr=False, unsafe_hash=True)
class Marks:
    """One seat's sheet, as a ``SheetRule`` gets it. It never changes: ``cross`` gives new marks.

    A cell is a ``Cross``, and a row is named by the colour of its padlock.
    """

    _store: Store[Any]

    def __repr__(self) -> str:
        cells = ", ".join(map(str, self._store.listed())) or "no crosses"
        return f"<Marks: {cells}; penalties {self.penalties}, note {self.note}>"

    @property
    def penalties(self) -> int:
        """The number of penalties taken."""
        return self._store.penalties

    @property
    def note(self) -> int:
        """A whole number that the rule keeps for this seat. It is 0 at the start."""
        return self._store.note

    @property
    def cells(self) -> tuple[Cross, ...]:
        """Every cell of the sheet, row by row from the left."""
        return self._store.table.grid.cells

    @property
    def rows(self) -> tuple[Colour, ...]:
        """The rows that have a padlock, from the top."""
        return tuple(self._store.table.grid.rows)

    @property
    def penalty_cost(self) -> int:
        """The points that one penalty costs in this game."""
        return self._store.table.penalty

    def has(self, cell: Cross) -> bool:
        """Whether the cell is crossed."""
        return self._store.has(cell)

    def times(self, cell: Cross) -> int:
        """How many crosses the cell has."""
        return self._store.times(cell)

    def is_open(self, cell: Cross) -> bool:
        """Whether the right number would cross the cell now."""
        place = self._store.table.grid.place(cell)
        return place is not None and self._store.ready(place.bit) != 0

    def row_of(self, cell: Cross) -> Colour | None:
        """The cell's row, or ``None`` in a bonus row. It can differ from the cell's colour."""
        return self._store.place(cell).line.padlock

    def count(self, row: Colour) -> int:
        """The crosses in a row, without its padlock and the bonus cells beside it."""
        return self._store.count(self._line(row))

    def score_of(self, row: Colour) -> int:
        """What a row scores."""
        return self._store.table.grid.points(self._store.scoring_crosses(self._line(row)))

    def is_locked(self, row: Colour) -> bool:
        """Whether this seat or another has locked the row."""
        return (self._store.crossed | self._store.shut) & self._line(row).locking != 0

    def emptiest_rows(self) -> tuple[Colour, ...]:
        """The unlocked rows in which the seat has the fewest crosses."""
        counts = {row: self.count(row) for row in self.rows if not self.is_locked(row)}
        fewest = min(counts.values(), default=0)
        return tuple([row for row, count in counts.items() if count == fewest])

    def last_cross(self, row: Colour) -> Cross | None:
        """The rightmost crossed cell of a row, if it has any."""
        line = self._line(row)
        behind = line.part_of(self._store.crossed).bit_length()
        return line.cells[behind - 1] if behind else None

    def next_cell(self, row: Colour) -> Cross | None:
        """The first cell right of the last cross in a row, or ``None`` unless that is open."""
        line = self._line(row)
        column = line.part_of(self._store.crossed).bit_length()
        return line.cells[column] if line.part_of(self._store.open) >> column & 1 else None

    def cross(self, cell: Cross) -> Marks:
        """The marks with a cross in any cell of the sheet, open or not.

        A last cell locks its row. A cell that is crossed already gets a second cross, which
        counts like any other.
        """
        return Marks(self._store.cross(cell))

    def cross_next(self, row: Colour) -> Marks:
        """The marks with a row's next cell crossed. If that is not open, the cross is lost."""
        cell = self.next_cell(row)
        return self.telling("lapsed", row=row) if cell is None else self.cross(cell)

    def noting(self, note: int) -> Marks:
        """The marks with this note."""
        number = as_int(note)
        if number is None or not NOTES.start <= number < NOTES.stop:
            raise BoardRulesError(f"a note must be a whole number below 2**53, not {shown(note)}")
        return Marks(self._store.changed(note=number))

    def with_penalties(self, number: int) -> Marks:
        """The marks with so many penalties. Any beyond the one that ends the game are left out."""
        count = as_int(number)
        if count is None or count < 0:
            raise BoardRulesError(f"penalties must be a whole number from 0, not {shown(number)}")
        return Marks(self._store.changed(penalties=min(count, self._store.table.penalties_to_end)))

    def asking(self, rows: Iterable[Colour]) -> Marks:
        """The marks of a seat that must choose one of these rows before the game goes on.

        The seat does so in a step of its own, and the rule's ``after_choice`` gets the row.
        """
        lines = {self._line(row) for row in rows}
        wanted = [row for row, line in self._store.table.grid.rows.items() if line in lines]
        return Marks(self._store.changed(choices=tuple(map(Bonus, wanted))))

    def telling(self, code: str, /, **details: object) -> Marks:
        """The same marks, with an event for the match to tell. ``RuleDisplay`` has its words."""
        if self._store.events is None:
            return self
        plain = {name: str(d) if isinstance(d, Cross) else d for name, d in details.items()}
        return Marks(self._store.changed(events=(*self._store.events, (code, to_data(plain)))))

    def stored(self) -> Store[Any]:
        """What the engine keeps of these marks.

        :meta private:
        """
        return self._store

    def _line(self, row: Colour) -> Line:
        try:
            return self._store.table.grid.rows[row]
        except (KeyError, TypeError):
            rows = listed(self.rows, "and")
            raise BoardRulesError(f"there is no row {shown(row)}; the rows are {rows}") from None
