"""The clicks and the labels of the dice turn."""

from collections.abc import Sequence
from itertools import permutations
from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._dice.actions import Flip, Reroll
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet import targets as sheet

LABELS: Final = sheet.DICE_LABELS
MESSAGES: Final = sheet.MESSAGES


def clicks(rules: DiceRules, view: View, action: object) -> list[tuple[str, ...]]:
    """Dice are clicked in any order."""
    if isinstance(action, Reroll | Flip):
        dice = action.dice if isinstance(action, Reroll) else (action.die,)
        return [*permutations([f"die:{die}" for die in dice])]
    return sheet.clicks(rules, view, action)


def guess(rules: DiceRules, view: View, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as."""
    if not clicked[-1].startswith("die:"):
        return sheet.guess(rules, view, clicked)
    character = view.sheets[view.seat or 0].character
    flips = any(power.flips for power in rules.cast if power.name == character)
    return " ".join(["flip" if flips else "reroll", *(die.partition(":")[2] for die in clicked)])


def describe(action: object) -> Fact:
    """An action's label."""
    if isinstance(action, Reroll):
        return "reroll", {"dice": [*map(str, action.dice)]}
    return (
        ("flip", {"die": str(action.die)}) if isinstance(action, Flip) else sheet.describe(action)
    )
