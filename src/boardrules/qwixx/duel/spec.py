"""What the tools know of the Duel."""

from typing import Final

from boardrules.core.options import first_option
from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.causes import PROBLEMS
from boardrules.qwixx._sheet.options import HOUSE_RULES, recorded_first, table_for
from boardrules.qwixx._sheet.reasons import DiceReason, Reason
from boardrules.qwixx.duel.checks import DuelReason
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import SHEET
from boardrules.qwixx.duel.view import View

_OF_ROWS: Final = (
    Reason.NO_SUCH_CELL,
    Reason.ROW_LOCKED,
    Reason.CELL_PASSED,
    Reason.TOO_FEW_CROSSES,
)


def _rules(*, first: int, penalty: int, locks_to_end: int) -> DuelRules:
    table = table_for(SHEET, penalty, locks_to_end)
    return DuelRules(SPEC, table, (*table.recorded, *recorded_first(first, 2)), first)


SPEC: Final = GameSpec(
    "qwixx.duel",
    "Qwixx Duel",
    range(2, 3),
    _rules,
    options=(*HOUSE_RULES, first_option(2)),
    reasons={**{r.code: r.value for r in _OF_ROWS}, **messages_of(DiceReason, DuelReason)},
    played_for_score=True,
    heuristic="boardrules.qwixx.duel.heuristic:choose",
    oversight=0.25,
    drawing="boardrules.qwixx.duel.drawing:svg",
    text="boardrules.qwixx.duel.drawing:text",
    instructions="boardrules.qwixx.duel.ui:instructions",
    encoding="boardrules.qwixx.duel.encoding",
    events="boardrules.qwixx.duel.ui:EVENTS",
    prompts="boardrules.qwixx.duel.ui:PROMPTS",
    targets="boardrules.qwixx.duel.ui:TARGETS",
    terms="boardrules.qwixx._sheet.ui:TERMS",
    translations="boardrules.qwixx",
    problems=PROBLEMS,
    summary=(
        "Two players put tokens on one sheet, from left to right: first on the sum of the white"
        " dice, then on a white die plus a coloured one. On a row's leading cell you may stack "
        "your own tokens, or beat a single one of your opponent's. A turn without a token is a "
        "penalty. The game ends with two locked rows, four penalties, or an empty supply."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.qwixx.duel.position:Position",
)
