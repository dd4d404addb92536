"""Qenj, for two players: gather six pieces in a column to win one of them."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.qenj import options
from boardrules.qenj.actions import Action, Lift, Pass, Sit, Take
from boardrules.qenj.layouts import Layout
from boardrules.qenj.options import Arrows
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.state import State
from boardrules.qenj.view import View

__all__ = ["Action", "Layout", "Lift", "Pass", "Sit", "State", "Take", "View", "new"]

TITLE = "Qenj"
PLAYERS = range(2, 3)


def new(
    *,
    players: int = 2,
    heights: Sequence[int] = (2, 3, 2, 2, 3, 2, 2, 3, 2),
    arrows: Arrows = "shared",
    draw_after: int = 100,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``heights`` has the pieces per column at the start."""
    problems = Problems()
    problems.integer(players, "players", QenjRules.players, QenjRules.players)
    rules = QenjRules(options.read(problems, heights, arrows, draw_after))
    return start(rules, problems, seed, chance, position)
