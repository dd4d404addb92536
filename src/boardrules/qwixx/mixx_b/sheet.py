"""The Bingo sheet: the colours in rows, the numbers shuffled."""

from typing import Final

from boardrules.qwixx.sheet import Row, Sheet

SHEET: Final = Sheet(
    [
        Row([f"red {n}" for n in (10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11)], "red"),
        Row([f"yellow {n}" for n in (9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10)], "yellow"),
        Row([f"green {n}" for n in (8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3)], "green"),
        Row([f"blue {n}" for n in (5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4)], "blue"),
    ]
)
