"""The clicks and the labels of the Duel."""

from typing import Final

from boardrules.qwixx._sheet import targets as sheet
from boardrules.qwixx._sheet.targets import clicks as clicks
from boardrules.qwixx._sheet.targets import describe as describe
from boardrules.qwixx._sheet.targets import guess as guess

LABELS: Final = sheet.DICE_LABELS
MESSAGES: Final = {**sheet.MESSAGES, "cross": "Put a token on {cell:term}"}
