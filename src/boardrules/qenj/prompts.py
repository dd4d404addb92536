"""What a seat is asked in Qenj."""

from collections.abc import Sequence
from typing import Final

from boardrules.core.reasons import says
from boardrules.display.told import Fact
from boardrules.qenj.actions import Action, Pass
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.view import View, state_of

MESSAGES: Final = {
    "sit": "Choose your side of the board. Your opponent then moves first.",
    "move": "Move the one, two or three nearest pieces of a column, as many columns on.",
    "take": "You have made six in column {column:d}: take one of its pieces.",
    "pass": says("You have no move, so you must pass.", notes=list[str]),
}
NOTES: Final = {"draw": "That ends the game in a draw."}


def prompt(rules: QenjRules, view: View, actions: Sequence[Action]) -> Fact:
    """What the viewer, who is to act, is asked."""
    if isinstance(actions[0], Pass):
        goes_on = rules.apply_unchecked(state_of(view), actions[0], view.actors[0]).actors
        return "pass", {"notes": [] if goes_on else ["draw"]}
    return view.step, {"column": view.full_column} if view.step == "take" else {}
