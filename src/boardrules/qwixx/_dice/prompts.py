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
    "second_colour": asking(
        "As Chris Cross you may cross a second sum of a white and a coloured die."
    ),
    "rescue": asking(
        "As Miss Take you may cross any open cell but a row's last, whatever the dice show."
    ),
    "bonus": sheet.BONUS,
    "reroll": (
        "As Double Dutch you may roll any of the dice again, once. Keeping them costs nothing."
    ),
    "flip": (
        "As Tina Turner you may turn one 3 into a 4, or one 4 into a 3. "
        "Keeping the dice costs nothing."
    ),
}
NOTES: Final = {
    **sheet.NOTES,
    "fills_gap": "As Magic Mike you may also fill a skipped cell between two crosses.",
    "lucky": "This is your lucky number: you may cross the next cell of an emptiest row instead.",
    "swap": "You may use a swap to cross another number. The swaps before it are then lost.",
    "second_cross": "You may cross your last cross of a row a second time.",
    "again": "As Chris Cross you get a second try after a cross.",
    "rescue_next": "If you pass, as Miss Take you may still cross a cell to avoid a penalty.",
}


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
    if grid.twist.hint and any(place.bit & (unusual | pad.marks) for place in places):
        details["notes"].append(grid.twist.hint)
    if pad.power.fills_gaps and any(pad.marks & place.line.mask > place.bit for place in places):
        details["notes"].append("fills_gap")
    if places and view.step == "colour" and pad.power.second_colour:
        details["notes"].append("again")
    return view.step, details
