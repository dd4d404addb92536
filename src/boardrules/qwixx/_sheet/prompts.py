"""What a pass costs, in every version."""

from typing import Any, Final

from boardrules.core.reasons import says
from boardrules.qwixx._sheet import scoring
from boardrules.qwixx._sheet.grid import Grid

NOTES: Final = {
    "free": "Passing costs nothing.",
    "penalty_later": "If you cross nothing in this whole turn, you take a penalty.",
    "penalty": says("Passing costs {cost:d} point.", "Passing costs {cost:d} points.", by="cost"),
    "last_penalty": "That would end the game.",
}


def asking(text: str) -> str:
    """The template of a step that can be passed."""
    return says(text, cost=int, notes=list[str])


def first_chance(is_active: bool) -> dict[str, Any]:
    """The details of a pass that is free, though the active seat must cross something later."""
    return {"cost": 0, "notes": ["penalty_later" if is_active else "free"]}


def last_chance(
    grid: Grid, has_crossed: bool, penalties: int, cost: int | None = None
) -> dict[str, Any]:
    """The details of a pass that ends the turn. A penalty may have another ``cost`` than usual."""
    if has_crossed:
        return {"cost": 0, "notes": ["free"]}
    fatal = ["last_penalty"] if scoring.ending(grid, 0, penalties + 1) else []
    return {"cost": grid.penalty if cost is None else cost, "notes": ["penalty", *fatal]}
