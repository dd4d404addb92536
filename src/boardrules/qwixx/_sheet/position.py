"""The parts of a position that the versions share: a seat's sheet, and the dice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from boardrules.core.errors import IllegalAction
from boardrules.core.reasons import in_words
from boardrules.core.validation import Problems
from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet.actions import read_cell
from boardrules.qwixx._sheet.grid import Grid, Place
from boardrules.qwixx._sheet.pad import Pad, pad_of
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END


class SheetPosition(TypedDict, total=False):
    """One seat's part of a position."""

    marks: list[str]
    penalties: int
    bar: int
    swaps: int


def read_sheets(
    fields: Mapping[str, object], players: int, problems: Problems, *more: str
) -> Iterator[tuple[str, Mapping[str, object]]]:
    """Each seat's part, which may have ``more`` fields, and what a message calls it."""
    given = problems.items(fields.get("sheets", [{}] * players), "sheets", players)
    for seat, sheet in enumerate(given or [{}] * players):
        name = f"sheets[{seat}]"
        yield name, problems.fields(sheet, name, optional=("marks", "penalties", *more))


def read_active(fields: Mapping[str, object], players: int, problems: Problems) -> int:
    """The seat whose turn it is."""
    return problems.integer(fields.get("active", 0), "active", 0, players - 1)


def read_marks(
    grid: Grid, name: str, sheet: Mapping[str, object], most: int, problems: Problems
) -> tuple[list[Place], int]:
    """The cells that a sheet lists, and its penalties."""
    penalties = problems.integer(
        sheet.get("penalties", 0), f"{name}.penalties", 0, PENALTIES_TO_END
    )
    places = []
    for text in problems.items(sheet.get("marks", ()), f"{name}.marks", most=most):
        cell = read_cell(text)
        if place := cell and grid.places.get((cell.colour, cell.number)):
            places.append(place)
        else:
            problems.must_be(f"each of {name}.marks", "a cell of this sheet, like 'red 5'", text)
    return places, penalties


def check_locks(grid: Grid, name: str, places: Sequence[Place], problems: Problems) -> None:
    """A row is locked once, and after enough other marks."""
    for line in grid.locked_by(sum({place.bit for place in places})):
        last, *more = [line.cells[place.column] for place in places if place.bit & line.locking]
        others = sum(place.bit & line.mask & ~line.locking > 0 for place in places)
        if others < (needed := grid.layout.crosses_to_lock):
            problems.add(f"{name} has {last} without {in_words(needed)} other crosses in its row")
        if more:
            problems.add(f"{name} has {more[0]} after {last}, which locked its row")


def own_fields(grid: Grid) -> tuple[str, ...]:
    """The fields that a sheet's own rule adds to a seat's part."""
    return (grid.twist.counter,) if grid.twist.counter else ()


def read_pad(
    grid: Grid, name: str, sheet: Mapping[str, object], problems: Problems, blank: int = 0
) -> Pad:
    """A sheet of a seat's own, which had the marks ``blank`` before the game."""
    twist, marks = grid.twist, blank
    places, penalties = read_marks(grid, name, sheet, grid.size * (1 + twist.twice), problems)
    counted = []
    for place in places:
        again = twist.twice and marks & place.bit & ~grid.locking
        bit = place.bit << grid.size if again else place.bit
        if marks & bit:
            times = "three times" if again else "twice"
            problems.add(f"{name} has {place.line.cells[place.column]} {times}")
        else:
            counted.append(place)
        marks |= bit
    check_locks(grid, name, sorted(counted, key=lambda place: place.bit), problems)
    for bonus in grid.cells_in(marks & grid.bonus_cells & ~grid.bonus_beside(marks)):
        problems.add(f"{name} has {bonus} without a crossed neighbour")
    usual = twist.read(grid, marks, name, problems)
    for field in own_fields(grid):
        count = problems.integer(sheet.get(field, usual), f"{name}.{field}", 0, twist.own_bits)
        marks |= (1 << count) - 1 << grid.size
    return pad_of(grid, marks, penalties)


def write_pad(grid: Grid, pad: Pad) -> dict[str, object]:
    """What ``read_pad`` takes."""
    own = grid.own(pad.marks)
    cells = grid.cells_in(pad.marks)
    if grid.twist.twice:
        cells = tuple(sorted([*cells, *grid.cells_in(own)], key=grid.cells.index))
    counters = dict.fromkeys(own_fields(grid), own.bit_length())
    return {"marks": [*map(str, cells)], "penalties": pad.penalties, **counters}


def read_roll(fields: Mapping[str, object], due: Dice | str, problems: Problems) -> Roll | None:
    """The ``dice`` that lie on the table, if any. ``due`` is their event, or why there is none."""
    if (given := fields.get("dice")) is None:
        return None
    if isinstance(due, str):
        problems.add(f"dice cannot be given, since {due}")
    elif not isinstance(given, list) or not all(isinstance(die, str) for die in given):
        problems.must_be("dice", "a list like ['w1', 'w4', 'r2']", given)
    else:
        try:
            return due.outcome(given)
        except IllegalAction as error:
            problems.add(f"dice: {error}")
    return None


def write_roll(roll: Roll) -> dict[str, object]:
    """What ``read_roll`` takes."""
    return {"dice": str(roll).split()[1:]} if roll.names else {}
