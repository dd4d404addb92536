"""Classic Qwixx, for one to six players, on the printed sheet or on one of your own."""

from typing import TYPE_CHECKING, Any, Final, Unpack

from boardrules.core.lazy import on_first_use
from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.spec import SheetVersion, rule_per_seat
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action, Colour, Cross, Die, Pass, cells
from boardrules.qwixx._sheet.checked_rule import RULE
from boardrules.qwixx._sheet.layout import CLASSIC, Row, Sheet, read_sheet
from boardrules.qwixx._sheet.marks import Marks
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.reasons import BonusDieReason, BonusRowReason
from boardrules.qwixx._sheet.rule import ExtraView, RuleDisplay, RuleHints, SheetRule, Turn
from boardrules.qwixx._sheet.version import SheetOptions, start
from boardrules.qwixx._sheet.view import CellView, RowView, SheetView

if TYPE_CHECKING:
    from boardrules.qwixx import big_points as big_points
    from boardrules.qwixx import bonus_a as bonus_a
    from boardrules.qwixx import bonus_b as bonus_b
    from boardrules.qwixx import cards as cards
    from boardrules.qwixx import characters as characters
    from boardrules.qwixx import connected_a as connected_a
    from boardrules.qwixx import connected_b as connected_b
    from boardrules.qwixx import deluxe as deluxe
    from boardrules.qwixx import double_a as double_a
    from boardrules.qwixx import double_b as double_b
    from boardrules.qwixx import duel as duel
    from boardrules.qwixx import longo as longo
    from boardrules.qwixx import mixx_a as mixx_a
    from boardrules.qwixx import mixx_b as mixx_b
    from boardrules.qwixx import x_change as x_change
    from boardrules.qwixx._batch import Batch
    from boardrules.qwixx._pad import pad
    from boardrules.qwixx._solver import Solution, solve
else:
    __getattr__ = on_first_use(
        __name__,
        "big_points",
        "cards",
        "characters",
        "deluxe",
        "duel",
        "mixx_a",
        "mixx_b",
        "longo",
        "bonus_a",
        "bonus_b",
        "connected_a",
        "connected_b",
        "double_a",
        "double_b",
        "x_change",
        pad="_pad",
        Batch="_batch",
        Solution="_solver",
        solve="_solver",
    )

__all__ = [
    "Action",
    "Batch",
    "CellView",
    "Colour",
    "Cross",
    "Die",
    "ExtraView",
    "Marks",
    "Pass",
    "Row",
    "RowView",
    "RuleDisplay",
    "RuleHints",
    "Sheet",
    "SheetRule",
    "SheetView",
    "Solution",
    "State",
    "Turn",
    "View",
    "cells",
    "new",
    "pad",
    "solve",
]

_SHEET: Final = Option(
    "sheet",
    Sheet | None,
    None,
    "Sheet",
    "A sheet of your own, in place of the classic one",
    read=read_sheet,
)


class _Classic(SheetVersion):
    def rules(self, *, players: int, rule: Any, **options: Any) -> DiceRules:
        sheet, (own, recorded) = options.pop("sheet"), rule_per_seat(rule, players)
        if sheet is not None:
            recorded = (("sheet", sheet), *recorded)
        return self.rules_on(PrintedSheet(sheet or CLASSIC), own, recorded, **options)


SPEC: Final = _Classic(
    "qwixx",
    "Qwixx",
    PrintedSheet(),
    reasons=(BonusRowReason, BonusDieReason),
    options=[_SHEET, RULE],
    solver="boardrules.qwixx._solver",
).spec


def new(
    *, sheet: Sheet | None = None, **options: Unpack[SheetOptions]
) -> Match[State, Action, View]:
    """Start a game of Qwixx, on the classic sheet unless ``sheet`` is given.

    Every version takes ``players``, ``first``, ``seed``, ``chance``, ``position`` and the house
    rules. ``rule`` is a rule of your own for all seats, or a list with a rule or ``None`` for each.
    """
    return start(SPEC, options, sheet=sheet)
