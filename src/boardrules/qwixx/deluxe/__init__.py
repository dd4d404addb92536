"""Qwixx Deluxe: the classic rules and sheet."""

from collections.abc import Mapping

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.qwixx.actions import Action
from boardrules.qwixx.rules import PLAYERS as PLAYERS
from boardrules.qwixx.rules import start_on
from boardrules.qwixx.sheet import CLASSIC
from boardrules.qwixx.state import State
from boardrules.qwixx.view import View

__all__ = ["Action", "State", "View", "new"]

TITLE = "Qwixx Deluxe"


def new(
    *,
    players: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Deluxe."""
    return start_on(CLASSIC, "qwixx.deluxe", players, seed, chance, position)
