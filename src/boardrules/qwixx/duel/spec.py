"""What the tools know of the Duel."""

from typing import Any, Final

from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx.duel.reasons import DuelReason
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.view import View


def _rules(**options: Any) -> DuelRules:
    return DuelRules(SPEC, **options)


SPEC: Final = GameSpec(
    "qwixx.duel",
    "Qwixx Duel",
    range(2, 3),
    _rules,
    options=(),
    reasons=messages_of(Reason, DuelReason),
    heuristic="boardrules.qwixx.duel.heuristic:choose",
    drawing="boardrules.qwixx.duel.drawing:svg",
    encoding="boardrules.qwixx.duel.encoding",
    view_type=View,
    action_type=Action,
)
