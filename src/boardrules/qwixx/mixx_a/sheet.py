"""The Arc-en-ciel sheet: the numbers in order, the colours in blocks."""

from typing import Final

from boardrules.qwixx.sheet import Row, Sheet, run

SHEET: Final = Sheet(
    [
        Row(
            run("yellow", 2, 4) + run("blue", 5, 7) + run("green", 8, 10) + run("red", 11, 12),
            "red",
        ),
        Row(
            run("red", 2, 3) + run("green", 4, 7) + run("blue", 8, 9) + run("yellow", 10, 12),
            "yellow",
        ),
        Row(
            run("blue", 12, 10) + run("yellow", 9, 7) + run("red", 6, 4) + run("green", 3, 2),
            "green",
        ),
        Row(
            run("green", 12, 11) + run("red", 10, 7) + run("yellow", 6, 5) + run("blue", 4, 2),
            "blue",
        ),
    ]
)
