"""Qwixx Bingo: each row has its numbers shuffled."""

from collections.abc import Mapping
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import Printed
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.layout import Layout, cells
from boardrules.qwixx._sheet.reasons import COMMON

__all__ = ["Action", "State", "View", "new"]

LAYOUT: Final = Layout(
    (
        (cells("red", 10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11), "red"),
        (cells("yellow", 9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10), "yellow"),
        (cells("green", 8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3), "green"),
        (cells("blue", 5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4), "blue"),
    )
)
SPEC: Final = Printed("qwixx.mixx_b", "Qwixx Bingo", LAYOUT, reasons=COMMON).spec


def new(
    *,
    players: int = 2,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Bingo."""
    options = {"players": players, "penalty": penalty, "locks_to_end": locks_to_end}
    return start_game(SPEC, options, seed, chance, position)
