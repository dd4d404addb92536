"""The click and the label of a cross and of a pass, in every version."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._sheet.actions import Bonus, Cross

LABELS: Final = {"cell": "{cell:term}", "pass": "Pass"}
DICE_LABELS: Final = {**LABELS, "die": "Die: {die:term}"}
MESSAGES: Final = {"cross": "Cross {cell:term}", "pass": "Pass"}


def clicks(rules: object, view: object, action: object) -> list[tuple[str, ...]]:
    """A cell, or a button that has the action's notation."""
    return [(f"{'cell' if isinstance(action, Cross) else 'button'}:{action}",)]


def guess(rules: object, view: object, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as."""
    kind, _, name = clicked[-1].partition(":")
    return name if kind in ("cell", "button") else None


def describe(action: object) -> Fact:
    """An action's label."""
    if isinstance(action, Bonus):
        return "bonus", {"row": action.colour}
    return ("cross", {"cell": str(action)}) if isinstance(action, Cross) else (str(action), {})
