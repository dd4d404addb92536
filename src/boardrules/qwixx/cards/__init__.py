"""The Qwixx card game: numbers are public, colours are secret."""

from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.options import FIRST, HOUSE_RULES, recorded_first, table_with
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx._sheet.seat import blank
from boardrules.qwixx._sheet.version import Options, parts_in, start
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.checks import CardReason
from boardrules.qwixx.cards.rules import CardRules, Refill
from boardrules.qwixx.cards.state import State
from boardrules.qwixx.cards.view import View

__all__ = ["Action", "CrossSeveral", "Play", "State", "Take", "View", "new"]


def _rules(
    *, players: int, jokers: bool, refill: Refill, first: int, **house_rules: int
) -> CardRules:
    table = table_with(CLASSIC, house_rules)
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
    oversight=0.12,
    summary=(
        "Fill your hand to five cards from the display; a card's back shows its number but not "
        "its colour. Everyone may then cross the number on top of the pile. Play one to three "
        "cards of one colour and cross their numbers, from left to right. Crossing nothing in "
        "your turn is a penalty. The game ends when one player has locked two rows or has four "
        "penalties."
    ),
    view_type=View,
    action_type=Action,
    **parts_in(__name__),
)


def new(
    *, jokers: bool = False, refill: Refill = "at_once", **options: Unpack[Options]
) -> Match[State, Action, View]:
    """Start a game. ``refill`` says when the display is filled."""
    return start(SPEC, options, jokers=jokers, refill=refill)
