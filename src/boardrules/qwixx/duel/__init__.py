"""The Qwixx Duel: two players put tokens on one shared sheet."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.core.options import first_option
from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.options import HOUSE_RULES, recorded_first, table_with
from boardrules.qwixx._sheet.reasons import DiceReason, Reason
from boardrules.qwixx._sheet.version import Options, parts_in, start
from boardrules.qwixx.duel.checks import DuelReason
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import SHEET, State
from boardrules.qwixx.duel.view import CellView, RowView, View

__all__ = ["Action", "CellView", "RowView", "State", "View", "new"]


_OF_ROWS: Final = (
    Reason.NO_SUCH_CELL,
    Reason.ROW_LOCKED,
    Reason.CELL_PASSED,
    Reason.TOO_FEW_CROSSES,
)


def _rules(*, first: int, **house_rules: int) -> DuelRules:
    table = table_with(SHEET, house_rules)
    return DuelRules(SPEC, table, (*table.recorded, *recorded_first(first, 2)), first)


SPEC: Final = GameSpec(
    "qwixx.duel",
    "Qwixx Duel",
    range(2, 3),
    _rules,
    options=(*HOUSE_RULES, first_option(2)),
    reasons={**{r.code: r.value for r in _OF_ROWS}, **messages_of(DiceReason, DuelReason)},
    oversight=0.25,
    summary=(
        "Two players put tokens on one sheet, from left to right: first on the sum of the white"
        " dice, then on a white die plus a coloured one. On a row's leading cell you may stack "
        "your own tokens, or beat a single one of your opponent's. A turn without a token is a "
        "penalty. The game ends with two locked rows, four penalties, or an empty supply."
    ),
    view_type=View,
    action_type=Action,
    **parts_in(__name__),
)


def new(**options: Unpack[Options]) -> Match[State, Action, View]:
    """Start a Duel. It has two players."""
    return start(SPEC, options)
