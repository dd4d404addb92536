"""What a seat is asked in the card game."""

from collections.abc import Sequence
from typing import Final

from boardrules.core.reasons import says
from boardrules.display.told import Fact
from boardrules.qwixx._sheet.prompts import NOTES as NOTES
from boardrules.qwixx._sheet.prompts import asking, first_chance, last_chance
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.state import FULL_HAND
from boardrules.qwixx.cards.view import View

MESSAGES: Final = {
    "take": says(
        "Take {count:d} more card from the display.",
        "Take {count:d} more cards from the display.",
        by="count",
    ),
    "shared": asking("The pile shows {number:d}: cross it in any row, or pass."),
    "play": "Play one to three cards of one colour.",
    "cross": asking(
        "Cross any of the numbers that you played, skipping one cell at most, or pass."
    ),
}


def prompt(rules: CardRules, view: View, actions: Sequence[object]) -> Fact:
    """What the viewer, who is to act, is asked."""
    match view.step:
        case "take":
            return "take", {"count": FULL_HAND - len(view.hand)}
        case "shared":
            return "shared", {"number": view.top, **first_chance(view.seat == view.active)}
        case "play":
            return "play", {}
    return "cross", last_chance(rules.grid, view.has_crossed, view.sheets[view.active].penalties)
