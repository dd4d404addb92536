"""Qwixx Connected A: the steps, whose framed cells score again."""

from collections.abc import Sequence
from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.printed import LETTERS, Letter, PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx.connected_a.rule import Steps, StepsDisplay

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet(rule=Steps, option=LETTERS, usual="ABCDEA")
_SUMMARY: Final = f"{StepsDisplay.about} {OTHERWISE_CLASSIC}"
SPEC: Final = SheetVersion("qwixx.connected_a", "Qwixx Connected A", PRINTED, _SUMMARY).spec


def new(
    *, sheets: Sequence[Letter] | None = None, **options: Unpack[SheetOptions]
) -> Match[State, Action, View]:
    """Start a game of Qwixx Connected A. ``sheets`` has a letter from A to E per seat.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options, sheets=sheets)
