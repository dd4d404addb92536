"""Qwixx Arc-en-ciel: each row changes colour along the way."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._sheet.layout import Row, Sheet, run
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start

__all__ = ["Action", "State", "View", "new"]

_ROWS: Final = [
    Row(run("yellow", 2, 4) + run("blue", 5, 7) + run("green", 8, 10) + run("red", 11, 12), "red"),
    Row(
        run("red", 2, 3) + run("green", 4, 7) + run("blue", 8, 9) + run("yellow", 10, 12), "yellow"
    ),
    Row(run("blue", 12, 10) + run("yellow", 9, 7) + run("red", 6, 4) + run("green", 3, 2), "green"),
    Row(run("green", 12, 11) + run("red", 10, 7) + run("yellow", 6, 5) + run("blue", 4, 2), "blue"),
]
PRINTED: Final = PrintedSheet(Sheet(_ROWS))
SPEC: Final = SheetVersion("qwixx.mixx_a", "Qwixx Arc-en-ciel", PRINTED).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Arc-en-ciel."""
    return start(SPEC, options)
