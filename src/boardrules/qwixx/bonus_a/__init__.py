"""Qwixx Bonus A: boxed cells earn a cross in the next colour of a bar."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx._sheet.wording import NEXT_CELLS
from boardrules.qwixx.bonus_a.rule import BarDisplay, BonusBar

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet(rule=BonusBar, uses=(NEXT_CELLS,))
_SUMMARY: Final = f"{BarDisplay.about} {OTHERWISE_CLASSIC}"
SPEC: Final = SheetVersion("qwixx.bonus_a", "Qwixx Bonus A", PRINTED, _SUMMARY).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Bonus A.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options)
