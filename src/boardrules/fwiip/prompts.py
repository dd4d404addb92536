"""What a seat is asked in Fwiip."""

from collections.abc import Sequence
from typing import Final

from boardrules.core.reasons import says
from boardrules.display.told import Fact
from boardrules.fwiip.actions import Action, Out
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.view import View

MESSAGES: Final = {
    "open": "Open the round with one card, or with two added together.",
    "play": (
        "Reach {value:d} or more with one card or two. "
        "A lone 1 resets the value, and an X can pass."
    ),
    "out": says("You cannot reach {value:d}, so you are out of this round.", notes=list[str]),
}
NOTES: Final = {"reward": "Your highest card goes to whoever set the value, if they are still in."}


def prompt(rules: FwiipRules, view: View, actions: Sequence[Action]) -> Fact:
    """What the viewer, who is to act, is asked."""
    if isinstance(actions[0], Out):
        return "out", {
            "value": view.value,
            "notes": ["reward"] if rules.reward and view.hand else [],
        }
    return ("play", {"value": view.value}) if view.value else ("open", {})
