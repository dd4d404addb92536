"""What the tools know of Qenj."""

from typing import Any, Final

from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qenj.actions import Action
from boardrules.qenj.options import OPTIONS, Table
from boardrules.qenj.problems import Problem
from boardrules.qenj.reasons import Reason
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.view import View


def _rules(**options: Any) -> QenjRules:
    return QenjRules(SPEC, Table(**options))


SPEC: Final = GameSpec(
    "qenj",
    "Qenj",
    range(2, 3),
    _rules,
    options=OPTIONS,
    reasons=messages_of(Reason),
    problems=messages_of(Problem),
    heuristic="boardrules.qenj.heuristic:choose",
    expert="boardrules.qenj.expert:choose",
    oversight=0.6,
    drawing="boardrules.qenj.drawing:svg",
    text="boardrules.qenj.drawing:text",
    instructions="boardrules.qenj.ui:instructions",
    encoding="boardrules.qenj.encoding",
    events="boardrules.qenj.ui:EVENTS",
    prompts="boardrules.qenj.ui:PROMPTS",
    targets="boardrules.qenj.ui:TARGETS",
    terms="boardrules.qenj.ui:TERMS",
    translations="boardrules.qenj",
    summary=(
        "Lift the one, two or three pieces of a column that are nearest to you, and move them "
        "as many columns on, to either end of the pieces there. Empty columns do not count, and"
        " no column may hold three of a colour. Whoever makes a column of six takes one of its "
        "pieces. The first to take three wins."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.qenj.position:Position",
)
