"""Qwixx Deluxe: the classic rules and sheet."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet()
SPEC: Final = SheetVersion("qwixx.deluxe", "Qwixx Deluxe", PRINTED).spec


def new(**options: Unpack[SheetOptions]) -> Match[State, Action, View]:
    """Start a game of Qwixx Deluxe."""
    return start(SPEC, options)
