"""Qwixx Double A: a row's last cross can be made a second time."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.layout import CLASSIC, Sheet
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx._sheet.wording import SECOND_CROSSES
from boardrules.qwixx.double_a.rule import SecondCrosses, SecondCrossesDisplay

__all__ = ["Action", "State", "View", "new"]

PRINTED: Final = PrintedSheet(
    Sheet(CLASSIC.rows, 16, crosses_to_lock=7), SecondCrosses, uses=(SECOND_CROSSES,)
)
_SUMMARY: Final = (
    f"{SecondCrossesDisplay.about} A row's last number needs seven crosses before it, and at "
    f"most 16 crosses score in a row. {OTHERWISE_CLASSIC}"
)
SPEC: Final = SheetVersion("qwixx.double_a", "Qwixx Double A", PRINTED, _SUMMARY).spec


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
    """Start a game of Qwixx Double A.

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
