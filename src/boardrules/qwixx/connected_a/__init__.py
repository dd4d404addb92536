"""Qwixx Connected A: the steps, whose framed cells score again."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import Printed
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.letters import Letter
from boardrules.qwixx.connected_a.sheet import LAYOUT as LAYOUT

__all__ = ["Action", "State", "View", "new"]

_SUMMARY: Final = (
    "Your crosses on the eleven framed cells of your sheet score again, as a fifth row. Otherwise"
    " it is Qwixx: cross numbers from left to right; everyone may use the white sum, and the "
    "player who rolled a white and a coloured die. Two locked rows or four penalties end the "
    "game."
)
SPEC: Final = Printed("qwixx.connected_a", "Qwixx Connected A", LAYOUT, _SUMMARY).spec


def new(
    *,
    players: int = 2,
    sheets: Sequence[Letter] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Connected A. ``sheets`` has a letter from A to E per seat."""
    options = {
        "players": players,
        "sheets": sheets,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
    }
    return start_game(SPEC, options, seed, chance, position)
