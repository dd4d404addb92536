"""One seat's sheet as the engine holds it. Sets of cells are ints, as in ``grid``."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, Generic, TypeVar

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.parts import Fact
from boardrules.core.validation import shown
from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import Bonus, Cross
from boardrules.qwixx._sheet.grid import Line, Place, count_among
from boardrules.qwixx._sheet.options import Table

_R = TypeVar("_R")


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


@attrs.frozen(unsafe_hash=False)
class Store(Generic[_R]):
    """A seat's crosses and penalties. It carries the seat's rule, and never calls it."""

    penalties: int
    note: int
    crossed: int
    open: int  # follows from the rest; it includes bonus cells that still need a neighbour
    shut: int  # the locking cells of the rows that only other seats have locked
    repeats: tuple[int, ...]  # the index of the cell of each second cross, ascending
    choices: tuple[Bonus, ...]  # the rows among which the seat has to choose now
    power: Power
    table: Table = attrs.field(eq=False, repr=False)
    rule: _R | None = attrs.field(eq=False, repr=False)
    events: tuple[Fact, ...] | None = attrs.field(eq=False, repr=False)  # `None` unless wanted

    def __hash__(self) -> int:
        return self.crossed + self.penalties

    def has(self, cell: Cross) -> bool:
        """Whether the cell is crossed."""
        try:
            return self.table.grid.places[cell.colour][cell.number].bit & self.crossed != 0
        except KeyError:
            return False

    def times(self, cell: Cross) -> int:
        """How many crosses the cell has."""
        return 1 + self.repeats.count(self.place(cell).index) if self.has(cell) else 0

    def cross(self, cell: Cross) -> Store[_R]:
        """The sheet with a cross in any cell, open or not. A crossed cell gets a second one."""
        try:
            place = self.table.grid.places[cell.colour][cell.number]
        except (AttributeError, KeyError, TypeError):
            raise _not_on_sheet(cell) from None
        line, crossed, shut = place.line, self.crossed | place.bit, self.shut
        repeats = self.repeats
        if crossed == self.crossed:
            repeats = tuple(sorted((*repeats, place.index)))
        open_cells = self.open & line.other_rows
        if not (shut and shut & line.locking):
            open_cells |= line.open_cells(crossed, repeats, self.power.fills_gaps)
        elif place.locks:
            shut -= line.locking
        return _make(
            self.penalties,
            self.note,
            crossed,
            open_cells,
            shut,
            repeats,
            self.choices,
            self.power,
            self.table,
            self.rule,
            None if self.events is None else (*self.events, *self._events_of(cell)),
        )

    def _events_of(self, cell: Cross) -> list[Fact]:
        """A cell that one move crosses twice is told as two crosses, and no more."""
        name = {"cell": str(cell)}
        again = ("crossed", {**name, "again": False}) in (self.events or ())
        crossed: Fact = "crossed", {**name, "again": again}
        return [crossed, ("crossed_twice", name)] if self.has(cell) and not again else [crossed]

    def place(self, cell: Cross) -> Place:
        """Where a cell is; raises ``BoardRulesError`` if it is not on this sheet."""
        if not isinstance(cell, Cross) or (place := self.table.grid.place(cell)) is None:
            raise _not_on_sheet(cell)
        return place

    def ready(self, cells: int) -> int:
        """Those of these cells that are open. A bonus cell also needs a crossed neighbour."""
        grid = self.table.grid
        if cells & grid.bonus_cells:
            cells &= ~grid.bonus_cells | grid.bonus_beside(self.crossed)
        return cells & self.open

    def count(self, line: Line) -> int:
        """The crosses in a row, without its padlock and the bonus cells beside it."""
        return (self.crossed & line.mask).bit_count() + self.repeats_in(line.mask)

    def repeats_in(self, cells: int) -> int:
        """The number of second crosses on these cells."""
        return count_among(self.repeats, cells) if self.repeats else 0

    def scoring_crosses(self, line: Line) -> int:
        """The crosses that score in a row."""
        return self.table.grid.scoring_crosses(line, self.crossed, self.repeats)

    def listed(self) -> list[Cross]:
        """The cell of each cross, row by row from the left."""
        return [c for c in self.table.grid.cells_in(self.crossed) for _ in range(self.times(c))]

    def changed(self, **changes: Any) -> Store[_R]:
        """A copy with these fields, in a fraction of the time of ``attrs.evolve``."""
        values = [*_values_of(self)]
        for name, value in changes.items():
            values[_FIELDS[name]] = value
        return _make(*values)


_make: Callable[..., Store[Any]] = fast_constructor(Store)
_FIELDS: Final = {name: index for index, name in enumerate(attrs.fields_dict(Store))}
_values_of: Final = attrgetter(*_FIELDS)


def _not_on_sheet(cell: object) -> BoardRulesError:
    name = str(cell) if isinstance(cell, Cross) else shown(cell)
    return BoardRulesError(f"{name} is not a Cross that is on this sheet")


def with_locks(marks: Store[_R], locks: int) -> Store[_R]:
    """``marks`` once every row is shut that one of the cells in ``locks`` locks."""
    open_cells = shut = 0
    for line in marks.table.grid.lines:
        if not locks & line.locking:
            open_cells |= line.open_cells(marks.crossed, marks.repeats, marks.power.fills_gaps)
        elif not marks.crossed & line.locking:
            shut |= line.locking
    return marks.changed(open=open_cells, shut=shut)


def with_power(marks: Store[_R], power: Power) -> Store[_R]:
    """``marks`` for a seat with this character, which can change the cells that are open."""
    return with_locks(marks.changed(power=power), marks.shut)


def penalised(marks: Store[_R]) -> Store[_R]:
    """``marks`` with one more penalty."""
    return marks.changed(penalties=marks.penalties + 1)
