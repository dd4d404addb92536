"""What the keeper of a score pad is asked."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._pad import events
from boardrules.qwixx._pad.rules import PadRules
from boardrules.qwixx._pad.view import View
from boardrules.qwixx._sheet.actions import Bonus

MESSAGES: Final = {
    "enter": (
        "Enter your cross or your penalty. "
        "When another player locks a row, enter your own cross of that roll first, "
        "then close the row."
    ),
    "over/winners": events.MESSAGES["game_over/winners"],
}


def prompt(rules: PadRules, view: View, actions: Sequence[object]) -> Fact:
    """What a pad asks."""
    return "bonus" if isinstance(actions[0], Bonus) else "enter", {}
