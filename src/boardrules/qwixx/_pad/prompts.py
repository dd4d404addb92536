"""What the keeper of a score pad is asked."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._pad import events
from boardrules.qwixx._pad.rules import PadRules
from boardrules.qwixx._pad.view import View

MESSAGES: Final = {
    "enter": (
        "Enter your cross or your penalty. "
        "When another player locks a row, enter your own cross of that roll first, "
        "then close the row."
    ),
    "over/winners": events.MESSAGES["game_over/winners"],
}


def prompt(rules: PadRules, view: View, actions: Sequence[object]) -> Fact:
    """The one thing that a pad asks."""
    return "enter", {}
