"""Qwixx Connected B: the chain, which ties cells together in pairs."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.marks import Marks
from boardrules.qwixx._sheet.printed import LETTERS, Letter, PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule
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
    *,
    players: int = 2,
    sheets: Sequence[Letter] | None = None,
    rule: SheetRule | Sequence[SheetRule | None] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    first: int = 0,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Connected B. ``sheets`` has a letter from A to E per seat.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    options = {
        "players": players,
        "sheets": sheets,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
