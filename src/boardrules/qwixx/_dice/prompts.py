"""What a seat is asked in the dice turn."""

from collections.abc import Sequence
from typing import Any, Final

from boardrules.display.told import Fact
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import BONUS_STEPS
from boardrules.qwixx._dice.view import View, pads_in
from boardrules.qwixx._sheet import prompts as sheet
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.prompts import asking, first_chance, last_chance
from boardrules.qwixx._sheet.scoring import penalty_cost

MESSAGES: Final = {
    "white": asking("The white dice make {number:d}: cross it in any row, or pass."),
    "colour": asking("Add a white die to a coloured die and cross that in its colour, or pass."),
}
NOTES: Final = sheet.NOTES


def prompt(rules: DiceRules, view: View, actions: Sequence[object]) -> Fact:
    """What the viewer, who is to act, is asked."""
    grid, pad = rules.grid, pads_in(rules.grid, view)[0][view.seat or 0]
    if view.step == "adjust":
        return "reroll" if pad.power.rerolls else "flip", {}
    if view.step in BONUS_STEPS:
        return "bonus", {}
    details: dict[str, Any]
    if view.step == "white":
        number = view.dice[0].face + view.dice[1].face
        details = {"number": number, **first_chance(view.seat == view.active)}
    elif view.step == "colour" and pad.power.rescues and not view.has_crossed:
        details = {"cost": 0, "notes": ["rescue_next"]}
    else:
        details = last_chance(grid, view.has_crossed, pad.penalties, penalty_cost(grid, pad))
    places = [grid.places[cell.colour, cell.number] for cell in actions if isinstance(cell, Cross)]
    unusual = ~grid.numbered[details["number"]] if view.step == "white" else 0
    if any(place.bit & (unusual | pad.marks) for place in places):
        details["notes"] += grid.twist.wording.notes
    if pad.power.fills_gaps and any(pad.marks & place.line.mask > place.bit for place in places):
        details["notes"].append("fills_gap")
    if places and view.step == "colour" and pad.power.second_colour:
        details["notes"].append("again")
    return view.step, details
