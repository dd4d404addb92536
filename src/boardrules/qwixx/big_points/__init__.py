"""Qwixx Big Points: two bonus rows, which score in both of their colours."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._sheet.layout import CLASSIC, Row, Sheet, run
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.reasons import BonusDieReason, BonusRowReason
from boardrules.qwixx._sheet.version import SheetOptions, start

__all__ = ["Action", "State", "View", "new"]

_RED, _YELLOW, _GREEN, _BLUE = CLASSIC.rows
_UPPER, _LOWER = Row(run("red-yellow", 2, 12)), Row(run("green-blue", 12, 2))

PRINTED: Final = PrintedSheet(Sheet([_RED, _UPPER, _YELLOW, _GREEN, _LOWER, _BLUE], max_crosses=15))
_SUMMARY: Final = (
    "Qwixx with two bonus rows. Cross numbers from left to right: everyone may use the "
    "white sum, and the player who rolled a white and a coloured die. When a number that "
    "you have crossed comes again, you may cross the round bonus cell beside it, which "
    "scores in both its colours. A row's last number needs five crosses before it, and "
    "locks the row. Two locked rows or four penalties end the game."
)
SPEC: Final = SheetVersion(
    "qwixx.big_points",
    "Qwixx Big Points",
    PRINTED,
    _SUMMARY,
    reasons=(BonusRowReason, BonusDieReason),
).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Big Points."""
    return start(SPEC, options)
