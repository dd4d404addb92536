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


def read_pad(grid: Grid, name: str, sheet: Mapping[str, object], problems: Problems) -> Pad:
    """A sheet of a seat's own."""
    places, penalties = read_marks(grid, name, sheet, len(grid.cells), problems)
    marks = 0
    for place in places:
        if marks & place.bit:
            problems.add(f"{name} has {place.line.cells[place.column]} twice")
        marks |= place.bit
    check_locks(grid, name, grid.places_in(marks), problems)
    for bonus in grid.cells_in(marks & grid.bonus_cells & ~grid.bonus_beside(marks)):
        problems.add(f"{name} has {bonus} without a crossed neighbour")
    return pad_of(grid, marks, penalties)


def write_pad(grid: Grid, pad: Pad) -> dict[str, object]:
    """What ``read_pad`` takes."""
    return {"marks": [*map(str, grid.cells_in(pad.marks))], "penalties": pad.penalties}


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
