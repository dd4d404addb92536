"""Reading a position: the sheets at the start of a turn."""

from typing import TypedDict

from boardrules.core.reasons import in_words
from boardrules.core.validation import Problems
from boardrules.qwixx._sheet.actions import read_cell
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad, Power, pad_of
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END


class SheetPosition(TypedDict, total=False):
    """One seat's part of a position."""

    marks: list[str]
    penalties: int


class Position(TypedDict, total=False):
    """The form of a position."""

    sheets: list[SheetPosition]
    active: int


def read(data: object, grid: Grid, powers: tuple[Power, ...]) -> tuple[tuple[Pad, ...], int]:
    """Each seat's pad, and the active seat."""
    problems, players = Problems(), len(powers)
    fields = problems.fields(data, "position", optional=("sheets", "active"))
    active = problems.integer(fields.get("active", 0), "active", 0, players - 1)
    sheets = problems.items(fields.get("sheets", [{}] * players), "sheets", players)
    pads = tuple(
        _read_pad(sheet, f"sheets[{seat}]", grid, powers[seat], problems)
        for seat, sheet in enumerate(sheets)
    )
    problems.report()
    return pads, active


def _read_pad(data: object, name: str, grid: Grid, power: Power, problems: Problems) -> Pad:
    fields = problems.fields(data, name, optional=("marks", "penalties"))
    given = fields.get("penalties", 0)
    penalties = problems.integer(given, f"{name}.penalties", 0, PENALTIES_TO_END)
    marks = 0
    for text in problems.items(fields.get("marks", ()), f"{name}.marks", most=len(grid.cells)):
        cell = read_cell(text)
        bit = 0 if cell is None else grid.marks_of([cell])
        if not bit:
            problems.must_be(f"each of {name}.marks", "a cell of this sheet, like 'red 5'", text)
        elif marks & bit:
            problems.add(f"{name} has {cell} twice")
        marks |= bit
    for line in grid.locked_by(marks):
        last, *more = grid.cells_in(marks & line.locking)
        if line.crossed(marks & ~line.locking).bit_count() < (
            needed := grid.layout.crosses_to_lock
        ):
            problems.add(f"{name} has {last} without {in_words(needed)} other crosses in its row")
        if more:
            problems.add(f"{name} has {more[0]} after {last}, which locked its row")
    lonely = marks & grid.bonus_cells & ~grid.bonus_beside(marks)
    for bonus in grid.cells_in(lonely):
        problems.add(f"{name} has {bonus} without a crossed neighbour")
    return pad_of(grid, marks, penalties, power)
