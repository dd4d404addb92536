"""The parts of a position that the versions share: a seat's sheet, and the dice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, TypedDict

from boardrules.core.errors import IllegalAction
from boardrules.core.validation import Problems
from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet.actions import read_cell
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.grid import Grid, Place
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx._sheet.seat import SeatSheet

_MOST_CROSSES: Final = 1000
_BAD_ROLLS: Final = {"wrong_dice": QwixxCause.WRONG_ROLL, "no_such_face": QwixxCause.WRONG_FACE}


class SheetPosition(TypedDict, total=False):
    """One seat's part of a position."""

    marks: list[str]
    penalties: int
    bar: int
    swaps: int
    note: int


def read_sheets(
    fields: Mapping[str, object],
    players: int,
    problems: Problems,
    more: Sequence[Sequence[str]] = (),
) -> Iterator[tuple[str, Mapping[str, object]]]:
    """The name and the fields of each seat's part. ``more`` has a seat's further fields."""
    given = problems.items(fields.get("sheets", [{}] * players), "sheets", players)
    for seat, sheet in enumerate(given or [{}] * players):
        name, own = f"sheets[{seat}]", more[seat] if more else ()
        yield name, problems.fields(sheet, name, optional=("marks", "penalties", *own))


def read_active(fields: Mapping[str, object], players: int, first: int, problems: Problems) -> int:
    """The seat whose turn it is, which is the ``first`` unless the position says otherwise."""
    return problems.integer(fields.get("active", first), "active", 0, players - 1)


def read_cells(
    table: Table, name: str, sheet: Mapping[str, object], most: int, problems: Problems
) -> tuple[list[Place], int]:
    """The cells that a sheet lists, and its penalties."""
    penalties = problems.integer(
        sheet.get("penalties", 0), f"{name}.penalties", 0, table.penalties_to_end
    )
    places = []
    for text in problems.items(sheet.get("marks", ()), f"{name}.marks", most=most):
        cell = read_cell(text)
        if place := cell and table.grid.place(cell):
            places.append(place)
        else:
            problems.must_be(f"{name}.marks", QwixxCause.NOT_ON_SHEET, text)
    return places, penalties


def check_locks(grid: Grid, name: str, places: Sequence[Place], problems: Problems) -> None:
    """Check that each row is locked at most once, and after enough other crosses."""
    for line in grid.locked_by(sum({place.bit for place in places})):
        last, *more = [place.cell for place in places if place.bit & line.locking]
        others = sum(place.bit & line.mask & ~line.locking > 0 for place in places)
        if others < (needed := grid.sheet.crosses_to_lock):
            problems.add(QwixxCause.EARLY_LOCK(name=name, cell=str(last), needed=needed))
        if more:
            problems.add(QwixxCause.CROSS_AFTER_LOCK(name=name, cell=str(more[0]), last=str(last)))


def note_fields(marks: SeatSheet) -> tuple[str, ...]:
    """The field for the note of a seat's rule. A printed rule has one only if it names its own."""
    rule = marks.rule
    if rule is None or (rule.is_printed and rule.rule.note_name == "note"):
        return ()
    return (rule.rule.note_name,)


def read_marks(
    blank: SeatSheet, name: str, sheet: Mapping[str, object], problems: Problems
) -> SeatSheet:
    """The marks of a seat's part of a position. ``blank`` is its sheet before the game."""
    grid, rule = blank.table.grid, blank.rule
    # A user's rule can cross any cell, however often, so any crosses can come about.
    is_free = rule is not None and not rule.is_printed
    most = _MOST_CROSSES if is_free else len(grid.cells) * (1 if rule is None else 2)
    places, penalties = read_cells(blank.table, name, sheet, most, problems)
    marks = blank.changed(penalties=penalties)
    for place in sorted(places, key=lambda place: place.index):
        times = marks.times(place.cell)
        if not times or is_free or (rule is not None and place.bit & rule.second_crosses(marks)):
            marks = marks.cross(place.cell)
        else:
            cause = QwixxCause.LISTED_TWICE if times == 1 else QwixxCause.LISTED_THREE_TIMES
            problems.add(cause(name=name, cell=str(place.cell)))
    if rule is not None:
        note, notes = None, rule.rule.note_range
        for field in filter(sheet.__contains__, note_fields(blank)):
            note = problems.integer(sheet[field], f"{name}.{field}", notes[0], notes[-1])
        marks = rule.from_position(marks, note, name, problems)
    if not is_free:
        check_locks(grid, name, [marks.place(cell) for cell in marks.listed()], problems)
        alone = marks.crossed & grid.bonus_cells & ~grid.bonus_beside(marks.crossed)
        for bonus in grid.cells_in(alone):
            problems.add(QwixxCause.LONE_BONUS_CELL(name=name, cell=str(bonus)))
    return marks


def write_marks(marks: SeatSheet) -> dict[str, object]:
    """What ``read_marks`` takes. Second crosses are left out if the rule adds them by itself."""
    cells, rule = marks.listed(), marks.rule
    if rule is not None and marks.repeats:
        once = rule.from_position(marks.changed(repeats=()), marks.note, "", Problems())
        cells = [*dict.fromkeys(cells)] if once.repeats == marks.repeats else cells
    note = dict.fromkeys(note_fields(marks), marks.note)
    return {"marks": [*map(str, cells)], "penalties": marks.penalties, **note}


def read_roll(
    fields: Mapping[str, object], due: Dice | QwixxCause, problems: Problems
) -> Roll | None:
    """The ``dice`` that lie on the table, if any. ``due`` is their event, or why there is none."""
    if (given := fields.get("dice")) is None:
        return None
    if isinstance(due, QwixxCause):
        problems.add(due())
    elif not isinstance(given, list) or not all(isinstance(die, str) for die in given):
        problems.must_be("dice", QwixxCause.NOT_DICE, given)
    else:
        try:
            return due.outcome(given)
        except IllegalAction as error:
            if cause := _BAD_ROLLS.get(error.violation.code):
                problems.add(cause(**error.violation.details))
            else:
                problems.must_be("dice", QwixxCause.NOT_DICE, given)
    return None


def write_roll(roll: Roll) -> dict[str, object]:
    """What ``read_roll`` takes."""
    return {"dice": str(roll).split()[1:]} if roll.names else {}
