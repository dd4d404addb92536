"""What the tools know of the card game."""

from typing import Final

from boardrules.core.options import Option
from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qwixx._sheet.causes import PROBLEMS
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.options import FIRST, HOUSE_RULES, recorded_first, table_for
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx._sheet.seat import blank
from boardrules.qwixx.cards.actions import Action
from boardrules.qwixx.cards.checks import CardReason
from boardrules.qwixx.cards.rules import CardRules, Refill
from boardrules.qwixx.cards.view import View


def _rules(
    *, players: int, jokers: bool, refill: Refill, first: int, penalty: int, locks_to_end: int
) -> CardRules:
    table = table_for(CLASSIC, penalty, locks_to_end)
    recorded = (*table.recorded, *recorded_first(first, players))
    return CardRules(SPEC, blank(table), recorded, players, jokers, refill, first)


SPEC: Final = GameSpec(
    "qwixx.cards",
    "Qwixx, the card game",
    range(1, 7),
    _rules,
    default_players=2,
    options=(
        Option("jokers", bool, False, "Jokers", "Eleven more cards, which go with any colour"),
        Option(
            "refill",
            Refill,
            "at_once",
            "Refill",
            "When the display is filled: after each card taken, or once the hand is full",
        ),
        *HOUSE_RULES,
        FIRST,
    ),
    reasons=messages_of(Reason, CardReason),
    played_for_score=True,
    heuristic="boardrules.qwixx.cards.heuristic:choose",
    oversight=0.12,
    drawing="boardrules.qwixx.cards.drawing:svg",
    text="boardrules.qwixx.cards.drawing:text",
    instructions="boardrules.qwixx.cards.ui:instructions",
    encoding="boardrules.qwixx.cards.encoding",
    events="boardrules.qwixx.cards.ui:EVENTS",
    prompts="boardrules.qwixx.cards.ui:PROMPTS",
    targets="boardrules.qwixx.cards.ui:TARGETS",
    terms="boardrules.qwixx._sheet.ui:TERMS",
    translations="boardrules.qwixx",
    problems=PROBLEMS,
    summary=(
        "Fill your hand to five cards from the display; a card's back shows its number but not "
        "its colour. Everyone may then cross the number on top of the pile. Play one to three "
        "cards of one colour and cross their numbers, from left to right. Crossing nothing in "
        "your turn is a penalty. The game ends when one player has locked two rows or has four "
        "penalties."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.qwixx.cards.position:Position",
)
