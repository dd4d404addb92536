"""One seat's crosses and penalties.

The attributes that start with an underscore are for the ``qwixx`` package, and not for a user's
rule. Sets of cells among them are ints, as in ``grid``.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final, cast

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.core.reasons import listed
from boardrules.core.validation import as_int, shown
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import Bonus, Colour, Cross
from boardrules.qwixx._sheet.grid import Line, Place, count_among

if TYPE_CHECKING:
    from boardrules.core.parts import Fact
    from boardrules.qwixx._sheet.checked_rule import CheckedRule
    from boardrules.qwixx._sheet.options import Table

NOTES: Final = range(-(2**53), 2**53)  # what JSON holds exactly


@attrs.frozen
class Power:
    """A character: what a seat may do beyond the classic rules."""

    name: str | None = None
    rerolls: bool = False
    flips: bool = False
    fills_gaps: bool = False
    second_colour: bool = False
    rescues: bool = False


NO_POWER: Final = Power()
CAST: Final = (
    Power("double-dutch", rerolls=True),
    Power("tina-turner", flips=True),
    Power("magic-mike", fills_gaps=True),
    Power("chris-cross", second_colour=True),
    Power("miss-take", rescues=True),
)
POWERS: Final = {power.name: power for power in (*CAST, NO_POWER)}


@attrs.frozen(init=False, repr=False, unsafe_hash=False)
class Marks:
    """One seat's sheet, as a ``SheetRule`` gets it. It never changes: ``cross`` gives new marks.

    A cell is a ``Cross``, and a row is named by the colour of its padlock. ``note`` is a whole
    number that the rule keeps for this seat. It is 0 at the start.
    """

    penalties: int
    note: int
    _crossed: int
    _open: int  # follows from the rest; it includes bonus cells that still need a neighbour
    _shut: int  # the locking cells of the rows that only other seats have locked
    _repeats: tuple[int, ...]  # the index of the cell of each second cross, ascending
    _choices: tuple[Bonus, ...]  # the rows among which the seat has to choose now
    _power: Power
    _table: Table = attrs.field(eq=False)
    _rule: CheckedRule | None = attrs.field(eq=False)
    _events: tuple[Fact, ...] | None = attrs.field(eq=False)  # `None` unless they are wanted

    def __hash__(self) -> int:
        return self._crossed + self.penalties

    def __repr__(self) -> str:
        cells = ", ".join(map(str, self._listed())) or "no crosses"
        return f"<Marks: {cells}; penalties {self.penalties}, note {self.note}>"

    @property
    def cells(self) -> tuple[Cross, ...]:
        """Every cell of the sheet, row by row from the left."""
        return self._table.grid.cells

    @property
    def rows(self) -> tuple[Colour, ...]:
        """The rows that have a padlock, from the top."""
        return tuple(self._table.grid.rows)

    @property
    def penalty_cost(self) -> int:
        """The points that one penalty costs in this game."""
        return self._table.penalty

    def has(self, cell: Cross) -> bool:
        """Whether the cell is crossed."""
        try:
            return self._table.grid.places[cell.colour][cell.number].bit & self._crossed != 0
        except KeyError:
            return False

    def times(self, cell: Cross) -> int:
        """How many crosses the cell has."""
        return 1 + self._repeats.count(self._place(cell).index) if self.has(cell) else 0

    def is_open(self, cell: Cross) -> bool:
        """Whether the right number would cross the cell now."""
        place = self._table.grid.place(cell)
        return place is not None and self._ready(place.bit) != 0

    def row_of(self, cell: Cross) -> Colour | None:
        """The cell's row, or ``None`` in a bonus row. It can differ from the cell's colour."""
        return self._place(cell).line.padlock

    def count(self, row: Colour) -> int:
        """The crosses in a row, without its padlock and the bonus cells beside it."""
        line = self._line(row)
        return (self._crossed & line.mask).bit_count() + self._repeats_in(line.mask)

    def score_of(self, row: Colour) -> int:
        """What a row scores."""
        return self._table.grid.points(self._scoring_crosses(self._line(row)))

    def is_locked(self, row: Colour) -> bool:
        """Whether this seat or another has locked the row."""
        return (self._crossed | self._shut) & self._line(row).locking != 0

    def emptiest_rows(self) -> tuple[Colour, ...]:
        """The unlocked rows in which the seat has the fewest crosses."""
        locks, counts = self._crossed | self._shut, {}
        for row, line in self._table.grid.rows.items():
            if not locks & line.locking:
                counts[row] = (self._crossed & line.mask).bit_count() + self._repeats_in(line.mask)
        fewest = min(counts.values(), default=0)
        return tuple([row for row, count in counts.items() if count == fewest])

    def last_cross(self, row: Colour) -> Cross | None:
        """The rightmost crossed cell of a row, if it has any."""
        line = self._line(row)
        behind = line.part_of(self._crossed).bit_length()
        return line.cells[behind - 1] if behind else None

    def next_cell(self, row: Colour) -> Cross | None:
        """The first cell right of the last cross in a row, or ``None`` unless that is open."""
        line = self._line(row)
        column = line.part_of(self._crossed).bit_length()
        return line.cells[column] if line.part_of(self._open) >> column & 1 else None

    def cross(self, cell: Cross) -> Marks:
        """The marks with a cross in any cell of the sheet, open or not.

        A last cell locks its row. A cell that is crossed already gets a second cross, which
        counts like any other.
        """
        try:
            place = self._table.grid.places[cell.colour][cell.number]
        except (AttributeError, KeyError, TypeError):
            raise _not_on_sheet(cell) from None
        line, crossed, shut = place.line, self._crossed | place.bit, self._shut
        repeats = self._repeats
        if crossed == self._crossed:
            repeats = tuple(sorted((*repeats, place.index)))
        open_cells = self._open & line.other_rows
        if not (shut and shut & line.locking):
            open_cells |= line.open_cells(crossed, repeats, self._power.fills_gaps)
        elif place.locks:
            shut -= line.locking
        return _make(
            self.penalties,
            self.note,
            crossed,
            open_cells,
            shut,
            repeats,
            self._choices,
            self._power,
            self._table,
            self._rule,
            None if self._events is None else (*self._events, *self._events_of(cell)),
        )

    def cross_next(self, row: Colour) -> Marks:
        """The marks with a row's next cell crossed. If that is not open, the cross is lost."""
        cell = self.next_cell(row)
        return self.telling("lapsed", row=row) if cell is None else self.cross(cell)

    def noting(self, note: int) -> Marks:
        """The marks with this note."""
        number = as_int(note)
        if number is None or not NOTES.start <= number < NOTES.stop:
            raise BoardRulesError(f"a note must be a whole number below 2**53, not {shown(note)}")
        return self._with(note=number)

    def asking(self, rows: Iterable[Colour]) -> Marks:
        """The marks of a seat that must choose one of these rows before the game goes on.

        The seat does so in a step of its own, and the rule's ``after_choice`` gets the row.
        """
        lines = {self._line(row) for row in rows}
        wanted = [row for row, line in self._table.grid.rows.items() if line in lines]
        return self._with(_choices=tuple(map(Bonus, wanted)))

    def telling(self, code: str, /, **details: object) -> Marks:
        """The same marks, with an event for the match to tell. ``RuleDisplay`` has its words."""
        if self._events is None:
            return self
        plain = {name: str(d) if isinstance(d, Cross) else d for name, d in details.items()}
        return self._with(_events=(*self._events, (code, to_data(plain))))

    def _events_of(self, cell: Cross) -> list[Fact]:
        codes = ["crossed", "crossed_twice"] if self.has(cell) else ["crossed"]
        return [(code, {"cell": str(cell)}) for code in codes]

    def _place(self, cell: Cross) -> Place:
        if not isinstance(cell, Cross) or (place := self._table.grid.place(cell)) is None:
            raise _not_on_sheet(cell)
        return place

    def _line(self, row: Colour) -> Line:
        try:
            return self._table.grid.rows[row]
        except (KeyError, TypeError):
            rows = listed(self.rows, "and")
            raise BoardRulesError(f"there is no row {shown(row)}; the rows are {rows}") from None

    def _ready(self, cells: int) -> int:
        """Those of these cells that are open. A bonus cell also needs a crossed neighbour."""
        grid = self._table.grid
        if cells & grid.bonus_cells:
            cells &= ~grid.bonus_cells | grid.bonus_beside(self._crossed)
        return cells & self._open

    def _repeats_in(self, cells: int) -> int:
        """The number of second crosses on these cells."""
        return count_among(self._repeats, cells) if self._repeats else 0

    def _scoring_crosses(self, line: Line) -> int:
        """The crosses that score in a row: its own, its padlock, and the bonus cells beside it."""
        cells, padlock = self._table.grid.scoring[line], self._crossed & line.locking != 0
        return (self._crossed & cells).bit_count() + self._repeats_in(cells) + padlock

    def _listed(self) -> list[Cross]:
        """The cell of each cross, row by row from the left."""
        return [c for c in self._table.grid.cells_in(self._crossed) for _ in range(self.times(c))]

    def _with(self, **changes: Any) -> Marks:
        values = [*_values_of(self)]
        for name, value in changes.items():
            values[_FIELDS[name]] = value
        return _make(*values)


_make: Callable[..., Marks] = fast_constructor(Marks)
_FIELDS: Final = {field.name: index for index, field in enumerate(attrs.fields(cast(Any, Marks)))}
_values_of: Final = attrgetter(*_FIELDS)


def _not_on_sheet(cell: object) -> BoardRulesError:
    name = str(cell) if isinstance(cell, Cross) else shown(cell)
    return BoardRulesError(f"{name} is not a Cross that is on this sheet")


def blank(table: Table, power: Power = NO_POWER, rule: CheckedRule | None = None) -> Marks:
    """A seat's sheet before the game."""
    open_cells = sum(line.open_cells(0) for line in table.grid.lines)
    return _make(0, 0, 0, open_cells, 0, (), (), power, table, rule, None)


def with_locks(marks: Marks, locks: int) -> Marks:
    """``marks`` once every row is shut that one of the cells in ``locks`` locks."""
    open_cells = shut = 0
    for line in marks._table.grid.lines:
        if not locks & line.locking:
            open_cells |= line.open_cells(marks._crossed, marks._repeats, marks._power.fills_gaps)
        elif not marks._crossed & line.locking:
            shut |= line.locking
    return marks._with(_open=open_cells, _shut=shut)


def with_power(marks: Marks, power: Power) -> Marks:
    """``marks`` for a seat with this character, which can change the cells that are open."""
    return with_locks(marks._with(_power=power), marks._shut)


def penalised(marks: Marks) -> Marks:
    """``marks`` with one more penalty."""
    return _make(
        marks.penalties + 1,
        marks.note,
        marks._crossed,
        marks._open,
        marks._shut,
        marks._repeats,
        marks._choices,
        marks._power,
        marks._table,
        marks._rule,
        marks._events,
    )


def score(marks: Marks) -> int:
    """What a seat's sheet scores: its rows, less its penalties, and what its rule adds."""
    table = marks._table
    total = 0 if marks._rule is None else marks._rule.points(marks)
    for line in table.grid.rows.values():
        total += table.grid.points(marks._scoring_crosses(line))
    return total - table.penalty * marks.penalties
