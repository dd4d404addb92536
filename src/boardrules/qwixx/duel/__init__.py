"""The Qwixx Duel: two players put tokens on one shared sheet."""

from collections.abc import Mapping

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.qwixx.actions import Action
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import State
from boardrules.qwixx.duel.view import CellView, RowView, View

__all__ = ["Action", "CellView", "RowView", "State", "View", "new"]

TITLE = "Qwixx Duel"
PLAYERS = range(2, 3)


def new(
    *,
    players: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a Duel. It has two players, and no form of position."""
    problems = Problems()
    problems.integer(players, "players", DuelRules.players, DuelRules.players)
    return start(DuelRules(), problems, seed, chance, position)
