"""Qwixx X-Change: nine swaps turn the white sum into another number."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx.x_change.rule import Swaps, SwapsDisplay

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet(rule=Swaps)
_SUMMARY: Final = f"{SwapsDisplay.about} {OTHERWISE_CLASSIC}"
SPEC: Final = SheetVersion("qwixx.x_change", "Qwixx X-Change", PRINTED, _SUMMARY).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx X-Change.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options)
