"""The clicks and the labels of the score pad."""

from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._pad.actions import Action, Close
from boardrules.qwixx._sheet import targets as sheet
from boardrules.qwixx._sheet.targets import clicks as clicks
from boardrules.qwixx._sheet.targets import guess as guess

_BUTTONS: Final = {
    "penalty": "Take a penalty",
    "close": "Close the {row:term} row",
    "end": "End the game",
}
LABELS: Final = {"cell": sheet.LABELS["cell"], **_BUTTONS}
MESSAGES: Final = {"cross": sheet.MESSAGES["cross"], **_BUTTONS}


def describe(action: Action) -> Fact:
    """An action's label."""
    return (
        ("close", {"row": action.colour}) if isinstance(action, Close) else sheet.describe(action)
    )
