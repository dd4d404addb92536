"""What the tools know of Fwiip."""

from typing import Any, Final

from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.fwiip.actions import Action
from boardrules.fwiip.options import OPTIONS, rules_for
from boardrules.fwiip.reasons import Reason
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.view import View


def _rules(**options: Any) -> FwiipRules:
    return rules_for(SPEC, 1, **options)


SPEC: Final = GameSpec(
    "fwiip",
    "Fwiip",
    range(2, 8),
    _rules,
    options=OPTIONS,
    reasons=messages_of(Reason),
    heuristic="boardrules.fwiip.heuristic:choose",
    drawing="boardrules.fwiip.drawing:svg",
    encoding="boardrules.fwiip.encoding",
    events="boardrules.fwiip.events",
    prompts="boardrules.fwiip.prompts",
    targets="boardrules.fwiip.targets",
    terms="boardrules.fwiip.terms:TERMS",
    translations="boardrules.fwiip",
    summary=(
        "In turn, match or beat the value in play with one card, or with two added together. "
        "Matching it exactly reverses the direction. A lone 1 resets the value, and an X is any"
        " number from 2 to 7, or a pass. Whoever cannot play is out, and the last player left "
        "wins the round."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.fwiip.position:Position",
)
