"""Qwixx Bonus B: five pairs of cells, each of which earns a bonus."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Bonus, Cross, Pass
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx._sheet.wording import NEXT_CELLS, ROW_CHOICE
from boardrules.qwixx.bonus_b.rule import Pairs, PairsDisplay

__all__ = ["Action", "Bonus", "State", "View", "new"]

Action = Cross | Pass | Bonus

PRINTED: Final = PrintedSheet(rule=Pairs, uses=(NEXT_CELLS, ROW_CHOICE))
_SUMMARY: Final = f"{PairsDisplay.about} {OTHERWISE_CLASSIC}"
SPEC: Final = SheetVersion("qwixx.bonus_b", "Qwixx Bonus B", PRINTED, _SUMMARY).spec


def new(
    *,
    players: int = 2,
    rule: SheetRule | Sequence[SheetRule | None] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    first: int = 0,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Bonus B.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    options = {
        "players": players,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
