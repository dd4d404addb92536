"""The Qwixx card game: numbers are public, colours are secret."""

from collections.abc import Mapping

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.rules import Refill
from boardrules.qwixx.cards.spec import SPEC
from boardrules.qwixx.cards.state import State
from boardrules.qwixx.cards.view import View

__all__ = ["Action", "CrossSeveral", "Play", "State", "Take", "View", "new"]


def new(
    *,
    players: int = 2,
    jokers: bool = False,
    refill: Refill = "at_once",
    penalty: int = 5,
    locks_to_end: int = 2,
    first: int = 0,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``refill`` says when the display is filled."""
    options = {
        "players": players,
        "jokers": jokers,
        "refill": refill,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
