"""Qwixx Longo: longer rows, eight-sided dice and lucky numbers."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import Printed
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx.longo.sheet import LAYOUT as LAYOUT

__all__ = ["Action", "State", "View", "new"]

_SUMMARY: Final = (
    "The dice have eight faces, and the rows run to 16. Either of a row's last two numbers needs "
    "six crosses, and locks it. When the white sum is one of your lucky numbers, you may cross "
    "the next cell of one of your emptiest rows instead. Otherwise it is Qwixx: cross numbers "
    "from left to right; everyone may use the white sum, and the player who rolled a white and a "
    "coloured die. Two locked rows or four penalties end the game."
)
SPEC: Final = Printed("qwixx.longo", "Qwixx Longo", LAYOUT, _SUMMARY).spec


def new(
    *,
    players: int = 2,
    lucky: Sequence[Sequence[int]] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Longo. ``lucky`` has a pair of numbers per seat."""
    options = {"players": players, "lucky": lucky, "penalty": penalty, "locks_to_end": locks_to_end}
    return start_game(SPEC, options, seed, chance, position)
