"""Qwixx Big Points: two bonus rows, which score in both of their colours."""

from collections.abc import Mapping

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.qwixx.actions import Action
from boardrules.qwixx.big_points.sheet import SHEET
from boardrules.qwixx.rules import PLAYERS as PLAYERS
from boardrules.qwixx.rules import start_on
from boardrules.qwixx.state import State
from boardrules.qwixx.view import View

__all__ = ["Action", "State", "View", "new"]

TITLE = "Qwixx Big Points"


def new(
    *,
    players: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Big Points."""
    return start_on(SHEET, "qwixx.big_points", players, seed, chance, position)
