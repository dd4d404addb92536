"""Qenj, for two players: gather six pieces in a column to win one of them."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qenj.actions import Action, Lift, Pass, Sit, Take
from boardrules.qenj.layouts import Layout
from boardrules.qenj.options import Arrows
from boardrules.qenj.spec import SPEC
from boardrules.qenj.state import State
from boardrules.qenj.view import View

__all__ = ["Action", "Layout", "Lift", "Pass", "Sit", "State", "Take", "View", "new"]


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
    options = {"players": players, "heights": heights, "arrows": arrows, "draw_after": draw_after}
    return start_game(SPEC, options, seed, chance, position)
