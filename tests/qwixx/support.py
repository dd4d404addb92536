"""Positions in few words, and the rules of a sheet written the plainest way."""

from tests.support import table

COLOURS = ("red", "yellow", "green", "blue")
UP, DOWN = range(2, 13), range(12, 1, -1)


def cells(colour, *numbers):
    return [f"{colour} {number}" for number in numbers]


def at(*sheets, moves=(), name="qwixx", **options):
    """A match in which each seat has these marks (or this whole sheet), after these moves."""
    sheets = [sheet if isinstance(sheet, dict) else {"marks": sheet} for sheet in sheets]
    return table(name, *moves, players=len(sheets), position={"sheets": sheets}, **options)


def roll(low, high, **coloured):
    """A roll in which each coloured die shows 1 unless it is given; None leaves one out."""
    dice = {"r": 1, "y": 1, "g": 1, "b": 1, **coloured}
    return f"*: roll w{low} w{high} " + " ".join(f"{c}{n}" for c, n in dice.items() if n)


FIVE_RED = cells("red", 2, 3, 4, 5, 6)
FIVE_YELLOW = cells("yellow", 2, 3, 4, 5, 6)
GREEN_LOCKED = cells("green", 12, 11, 10, 9, 8, 2)

# Each sheet as its rules page gives it: (cells, padlock) per row.
CLASSIC = [(cells(c, *(UP if c in COLOURS[:2] else DOWN)), c) for c in COLOURS]
MIXX_A = [
    (
        cells("yellow", 2, 3, 4)
        + cells("blue", 5, 6, 7)
        + cells("green", 8, 9, 10)
        + cells("red", 11, 12),
        "red",
    ),
    (
        cells("red", 2, 3)
        + cells("green", 4, 5, 6, 7)
        + cells("blue", 8, 9)
        + cells("yellow", 10, 11, 12),
        "yellow",
    ),
    (
        cells("blue", 12, 11, 10)
        + cells("yellow", 9, 8, 7)
        + cells("red", 6, 5, 4)
        + cells("green", 3, 2),
        "green",
    ),
    (
        cells("green", 12, 11)
        + cells("red", 10, 9, 8, 7)
        + cells("yellow", 6, 5)
        + cells("blue", 4, 3, 2),
        "blue",
    ),
]
MIXX_B = [
    (cells("red", 10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11), "red"),
    (cells("yellow", 9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10), "yellow"),
    (cells("green", 8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3), "green"),
    (cells("blue", 5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4), "blue"),
]
BIG_POINTS = [
    CLASSIC[0],
    (cells("red-yellow", *UP), None),
    *CLASSIC[1:3],
    (cells("green-blue", *DOWN), None),
    CLASSIC[3],
]


def marks_of(sheet):
    return {
        f"{c.colour} {c.number}" for row in sheet.rows for c in row.cells if c.status == "crossed"
    }


def is_open(layout, marks, cell, fills_gaps=False):
    """Whether a cell can be crossed, locks by others aside."""
    row, padlock = next((row, padlock) for row, padlock in layout if cell in row)
    index = row.index(cell)
    if cell in marks or (padlock and row[-1] in marks):
        return False
    if any(later in marks for later in row[index:]):
        return bool(fills_gaps and padlock and index and {row[index - 1], row[index + 1]} <= marks)
    return not padlock or cell != row[-1] or len(marks & set(row)) >= 5


def recount(layout, marks, penalties, cap=99):
    total = -5 * penalties
    for row, padlock in layout:
        if padlock:
            bonus = [m for m in marks if "-" in m and padlock in m.split()[0].split("-")]
            crosses = len(marks & set(row)) + (row[-1] in marks) + len(bonus)
            total += sum(range(min(crosses, cap) + 1))
    return total
