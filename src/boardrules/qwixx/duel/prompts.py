"""What a seat is asked in the Duel."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._sheet import prompts as sheet
from boardrules.qwixx._sheet.prompts import asking, first_chance, last_chance
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.view import View

MESSAGES: Final = {
    "white": asking("The white dice make {number:d}: put a token on it in any row, or pass."),
    "colour": asking("Add a white die to a coloured die and put a token there, or pass."),
}
NOTES: Final = {
    **sheet.NOTES,
    "penalty_later": "If you place no token in this whole turn, you take a penalty.",
}


def prompt(rules: DuelRules, view: View, actions: Sequence[object]) -> Fact:
    """What the viewer, who is to act, is asked."""
    if view.step == "white":
        return "white", {"number": view.dice[0].face + view.dice[1].face, **first_chance(True)}
    details = last_chance(rules.grid, view.used is not None, sum(view.misses))
    if details["notes"] == ["penalty"] and view.supplies[view.active] == 1:  # a miss takes a token
        details["notes"].append("last_penalty")
    return "colour", details
