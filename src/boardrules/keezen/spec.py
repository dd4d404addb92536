"""What the tools know of Keezen."""

from typing import Any, Final

from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.keezen.actions import Action
from boardrules.keezen.options import OPTIONS, table_for
from boardrules.keezen.reasons import Reason
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View


def _rules(**options: Any) -> KeezenRules:
    return KeezenRules(SPEC, table_for(**options))


SPEC: Final = GameSpec(
    "keezen",
    "Keezen",
    range(2, 7),
    _rules,
    default_players=4,
    options=OPTIONS,
    reasons=messages_of(Reason),
    heuristic="boardrules.keezen.heuristic:choose",
    drawing="boardrules.keezen.drawing:svg",
    encoding="boardrules.keezen.encoding",
    view_type=View,
    action_type=Action,
    position_type="boardrules.keezen.position:Position",
)
