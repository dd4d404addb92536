"""Qwixx Double A: a row's last cross can be made a second time."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.layout import CLASSIC, Row, Sheet, run
from boardrules.qwixx._sheet.printed import LETTERS, PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx._sheet.wording import NEXT_CELLS, ROW_CHOICE, SECOND_CROSSES
from boardrules.qwixx.double_a.rule import SecondCrosses

__all__ = [
    "LETTERS",
    "NEXT_CELLS",
    "ROW_CHOICE",
    "Action",
    "Option",
    "Row",
    "SheetRule",
    "State",
    "View",
    "new",
    "run",
]

PRINTED: Final = PrintedSheet(
    Sheet(CLASSIC.rows, 16, crosses_to_lock=7), SecondCrosses, uses=(SECOND_CROSSES,)
)
_SUMMARY: Final = (
    "You may cross your rightmost cross of a row a second time when its number comes again. A "
    "row's last number needs seven crosses before it, and at most 16 crosses score in a row. "
    "Otherwise it is Qwixx: cross numbers from left to right; everyone may use the white sum, and"
    " the player who rolled a white and a coloured die. Two locked rows or four penalties end the"
    " game."
)
SPEC: Final = SheetVersion("qwixx.double_a", "Qwixx Double A", PRINTED, _SUMMARY).spec


def new(
    *,
    players: int = 2,
    rule: SheetRule | Sequence[SheetRule | None] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Double A.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    options = {"players": players, "rule": rule, "penalty": penalty, "locks_to_end": locks_to_end}
    return start_game(SPEC, options, seed, chance, position)
