"""The state of a game with dice and personal sheets."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet.actions import Action, Bonus
from boardrules.qwixx._sheet.checks import make_turn
from boardrules.qwixx._sheet.dice import white_sum
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.rule import Turn
from boardrules.qwixx._sheet.seat import SeatSheet

Step: TypeAlias = Literal[
    "deal",
    "roll",
    "adjust",
    "reroll",
    "white",
    "colour",
    "second_colour",
    "rescue",
    "over",
    "bonus",
    "colour_bonus",
]
BONUS_STEPS: Final = ("bonus", "colour_bonus")  # after a white step, and after a colour step


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    step: Step
    actors: tuple[int, ...]
    active: int
    marks: tuple[SeatSheet, ...]  # by seat
    dice: Dice  # those still in play, which tells which rows are locked
    roll: Roll  # those on the table
    rolled: int  # the cells that they make in this step, as a set like those of `grid`
    answers: tuple[Action | Bonus | None, ...]  # one per seat in a sealed step, else empty
    has_crossed: bool  # the active seat, in this turn


def rolled_cells(grid: Grid, step: Step, roll: Roll) -> int:
    """The cells that the dice make in a step."""
    if step == "white":
        return grid.numbered[white_sum(roll)]
    return grid.colour_cells(roll) if step in ("colour", "second_colour") else 0


def turn_in(state: State, seat: int) -> Turn:
    """What a seat's rule is told about the step that the game is in."""
    step, faces = "white" if state.step == "white" else "colour", state.roll.faces
    grid = state.marks[seat].table.grid
    return make_turn(step, faces[0] + faces[1], seat == state.active, state.rolled, grid)
