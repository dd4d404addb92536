"""Qwixx Connected B: the chain, which ties cells together in pairs."""

from collections.abc import Sequence
from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.marks import Marks
from boardrules.qwixx._sheet.printed import LETTERS, Letter, PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx.connected_b.rule import PARTNERS, Chain, ChainDisplay

__all__ = ["Action", "State", "View", "new"]


class _WholeChains(Chain):
    """The rule, which refuses a position with half of a pair."""

    def from_position(self, marks: Marks, note: int | None) -> Marks:
        for cell, partner in PARTNERS[self.letter].items():
            if marks.has(cell) and not marks.has(partner):
                details = {"cell": str(cell), "partner": str(partner)}
                raise ValueError(QwixxCause.BROKEN_CHAIN, details)
        return marks


PRINTED: Final = PrintedSheet(rule=_WholeChains, option=LETTERS, usual="ABCDEA")
_SUMMARY: Final = f"{ChainDisplay.about} {OTHERWISE_CLASSIC}"
SPEC: Final = SheetVersion("qwixx.connected_b", "Qwixx Connected B", PRINTED, _SUMMARY).spec


def new(
    *, sheets: Sequence[Letter] | None = None, **options: Unpack[SheetOptions]
) -> Match[State, Action, View]:
    """Start a game of Qwixx Connected B. ``sheets`` has a letter from A to E per seat.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options, sheets=sheets)
