"""What the tools know of Keezen."""

from typing import Any, Final

from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.keezen.actions import Action
from boardrules.keezen.options import HOUSE_RULES, OPTIONS, table_for
from boardrules.keezen.problems import Problem
from boardrules.keezen.reasons import Reason
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View


def _rules(**options: Any) -> KeezenRules:
    return KeezenRules(SPEC, table_for(**options))


SPEC: Final = GameSpec(
    "keezen",
    "Keezen",
    range(2, 9),
    _rules,
    default_players=4,
    options=(*OPTIONS, *HOUSE_RULES),
    reasons=messages_of(Reason),
    problems=messages_of(Problem),
    heuristic="boardrules.keezen.heuristic:choose",
    expert="boardrules.keezen.expert:choose",
    oversight=0.47,
    drawing="boardrules.keezen.drawing:svg",
    text="boardrules.keezen.drawing:text",
    instructions="boardrules.keezen.ui:instructions",
    encoding="boardrules.keezen.encoding",
    events="boardrules.keezen.ui:EVENTS",
    prompts="boardrules.keezen.ui:PROMPTS",
    targets="boardrules.keezen.ui:TARGETS",
    move_kind="boardrules.keezen.ui:move_kind",
    terms="boardrules.keezen.ui:TERMS",
    translations="boardrules.keezen",
    summary=(
        "Bring your four pawns round the board and into your home, by playing cards. An Ace or "
        "a King enters a pawn, a 4 goes back, a 7 can be split over two pawns, and a Jack swaps"
        " two; the other cards move by their value, and a Queen by 12. Landing on a pawn "
        "captures it. A pawn on its own start field blocks everyone. Whoever can play must. "
        "In teams, partners win together."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.keezen.position:Position",
)
