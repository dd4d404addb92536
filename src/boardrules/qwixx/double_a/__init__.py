"""Qwixx Double A: a row's last cross can be made a second time."""

from collections.abc import Mapping
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import Printed
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx.double_a.sheet import LAYOUT as LAYOUT

__all__ = ["Action", "State", "View", "new"]

_SUMMARY: Final = (
    "You may cross your rightmost cross of a row a second time when its number comes again. A "
    "row's last number needs seven crosses before it, and at most 16 crosses score in a row. "
    "Otherwise it is Qwixx: cross numbers from left to right; everyone may use the white sum, and"
    " the player who rolled a white and a coloured die. Two locked rows or four penalties end the"
    " game."
)
SPEC: Final = Printed("qwixx.double_a", "Qwixx Double A", LAYOUT, _SUMMARY).spec


def new(
    *,
    players: int = 2,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Double A."""
    options = {"players": players, "penalty": penalty, "locks_to_end": locks_to_end}
    return start_game(SPEC, options, seed, chance, position)
