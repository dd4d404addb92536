"""The Qwixx Duel: two players put tokens on one shared sheet."""

from collections.abc import Mapping

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx.duel.spec import SPEC
from boardrules.qwixx.duel.state import State
from boardrules.qwixx.duel.view import CellView, RowView, View

__all__ = ["Action", "CellView", "RowView", "State", "View", "new"]


def new(
    *,
    players: int = 2,
    penalty: int = 5,
    locks_to_end: int = 2,
    first: int = 0,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a Duel. It has two players."""
    options = {
        "players": players,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
