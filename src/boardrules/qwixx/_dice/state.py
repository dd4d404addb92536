"""The state of a game with dice and personal sheets."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet.actions import Action, Bonus
from boardrules.qwixx._sheet.pad import Pad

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
    pads: tuple[Pad, ...]
    dice: Dice  # those still in play, which tells which rows are locked
    roll: Roll  # those on the table
    answers: tuple[Action | Bonus | None, ...]  # one per seat in a sealed step, else empty
    has_crossed: bool  # the active seat, in this turn
