"""Qenj, for two players: gather six pieces in a column to win one of them."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.qenj.actions import Action, Lift, Pass, Sit, Take
from boardrules.qenj.columns import COLUMNS
from boardrules.qenj.layouts import Layout
from boardrules.qenj.rules import ARROWS, Arrows, QenjRules
from boardrules.qenj.state import State
from boardrules.qenj.view import View

__all__ = ["Action", "Layout", "Lift", "Pass", "Sit", "State", "Take", "View", "new"]

TITLE = "Qenj"
PLAYERS = range(2, 3)

_TOTALS = (18, 21, 24, 27)
_HIGHEST_START = 4
_LATEST_DRAW = 10_000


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
    columns = tuple(
        problems.integer(height, f"heights[{index}]", 1, _HIGHEST_START)
        for index, height in enumerate(problems.items(heights, "heights", COLUMNS))
    )
    if not problems.found and sum(columns) not in _TOTALS:
        problems.add(f"heights must add up to 18, 21, 24 or 27, not {sum(columns)}")
    problems.integer(players, "players", QenjRules.players, QenjRules.players)
    rules = QenjRules(
        columns,
        problems.choice(arrows, "arrows", ARROWS),
        problems.integer(draw_after, "draw_after", 1, _LATEST_DRAW),
    )
    return start(rules, problems, seed, chance, position)
