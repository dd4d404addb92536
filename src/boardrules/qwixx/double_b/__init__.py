"""Qwixx Double B: some cells make two crosses at once."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.layout import DOUBLE
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx._sheet.wording import SECOND_CROSSES
from boardrules.qwixx.double_b.rule import DoubleCells, DoubleCellsDisplay

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet(DOUBLE, DoubleCells, uses=(SECOND_CROSSES,))
_SUMMARY: Final = (
    f"{DoubleCellsDisplay.about} A row's last number needs seven crosses before it, and at "
    f"most 16 crosses score in a row. {OTHERWISE_CLASSIC}"
)
SPEC: Final = SheetVersion("qwixx.double_b", "Qwixx Double B", PRINTED, _SUMMARY).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Double B.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options)
