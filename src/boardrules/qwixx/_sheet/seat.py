"""A seat's sheet together with its rule."""

from typing import TypeAlias

from boardrules.qwixx._sheet.checked_rule import CheckedRule
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx._sheet.store import NO_POWER, Power, Store

SeatSheet: TypeAlias = Store[CheckedRule]


def blank(table: Table, power: Power = NO_POWER, rule: CheckedRule | None = None) -> SeatSheet:
    """A seat's sheet before the game."""
    open_cells = sum(line.open_cells(0) for line in table.grid.lines)
    return Store(0, 0, 0, open_cells, 0, (), (), power, table, rule, None)


def score(marks: SeatSheet) -> int:
    """What a seat's sheet scores: its rows, less its penalties, and what its rule adds."""
    grid, total = marks.table.grid, 0 if marks.rule is None else marks.rule.points(marks)
    for line in grid.rows.values():
        total += grid.points(grid.scoring_crosses(line, marks.crossed, marks.repeats))
    return total - marks.table.penalty * marks.penalties
