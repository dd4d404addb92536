"""Qwixx Bonus B: five pairs of cells, each of which earns a bonus."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.actions import Bonus, Cross, Pass
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx._sheet.wording import NEXT_CELLS, ROW_CHOICE
from boardrules.qwixx.bonus_b.rule import Pairs, PairsDisplay

__all__ = ["Action", "Bonus", "State", "View", "new"]

Action = Cross | Pass | Bonus

PRINTED: Final = PrintedSheet(rule=Pairs, uses=(NEXT_CELLS, ROW_CHOICE))
_SUMMARY: Final = f"{PairsDisplay.about} {OTHERWISE_CLASSIC}"
SPEC: Final = SheetVersion("qwixx.bonus_b", "Qwixx Bonus B", PRINTED, _SUMMARY).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Bonus B.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options)
