"""Qwixx Double A: a row's last cross can be made a second time."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.layout import DOUBLE
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx._sheet.wording import SECOND_CROSSES
from boardrules.qwixx.double_a.rule import SecondCrosses, SecondCrossesDisplay

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet(DOUBLE, SecondCrosses, uses=(SECOND_CROSSES,))
_SUMMARY: Final = (
    f"{SecondCrossesDisplay.about} A row's last number needs seven crosses before it, and at "
    f"most 16 crosses score in a row. {OTHERWISE_CLASSIC}"
)
SPEC: Final = SheetVersion("qwixx.double_a", "Qwixx Double A", PRINTED, _SUMMARY).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Double A.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options)
