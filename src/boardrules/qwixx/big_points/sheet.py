"""The Big Points sheet: the classic rows, with a bonus row inside each pair."""

from typing import Final

from boardrules.qwixx.sheet import CLASSIC, Row, Sheet, run

_RED, _YELLOW, _GREEN, _BLUE = CLASSIC.rows

SHEET: Final = Sheet(
    [_RED, Row(run("red-yellow", 2, 12)), _YELLOW, _GREEN, Row(run("green-blue", 12, 2)), _BLUE],
    max_crosses=15,
)
