"""Qwixx Arc-en-ciel: each row changes colour along the way."""

from collections.abc import Mapping

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.qwixx.actions import Action
from boardrules.qwixx.mixx_a.sheet import SHEET
from boardrules.qwixx.rules import PLAYERS as PLAYERS
from boardrules.qwixx.rules import start_on
from boardrules.qwixx.state import State
from boardrules.qwixx.view import View

__all__ = ["Action", "State", "View", "new"]

TITLE = "Qwixx Arc-en-ciel"


def new(
    *,
    players: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Arc-en-ciel."""
    return start_on(SHEET, "qwixx.mixx_a", players, seed, chance, position)
