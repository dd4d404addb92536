"""Qwixx Bingo: each row has its numbers shuffled."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._sheet.layout import Row, Sheet
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start

__all__ = ["Action", "State", "View", "new"]

_ROWS: Final = [
    Row([f"red {n}" for n in (10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11)], "red"),
    Row([f"yellow {n}" for n in (9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10)], "yellow"),
    Row([f"green {n}" for n in (8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3)], "green"),
    Row([f"blue {n}" for n in (5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4)], "blue"),
]
PRINTED: Final = PrintedSheet(Sheet(_ROWS))
SPEC: Final = SheetVersion("qwixx.mixx_b", "Qwixx Bingo", PRINTED).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Bingo."""
    return start(SPEC, options)
