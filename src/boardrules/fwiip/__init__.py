"""Fwiip, for two to seven players: match or beat the value in play, or go out."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Unpack

from boardrules.core.lazy import on_first_use
from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.fwiip.actions import Action, Face, Out, Pass, Play, UseRule
from boardrules.fwiip.house import HouseRule
from boardrules.fwiip.spec import SPEC, Options
from boardrules.fwiip.state import Reward, Round, State
from boardrules.fwiip.view import View

if TYPE_CHECKING:
    from boardrules.fwiip import mega as mega
else:
    __getattr__ = on_first_use(__name__, "mega")

__all__ = [
    "Action",
    "Face",
    "HouseRule",
    "Out",
    "Pass",
    "Play",
    "Reward",
    "Round",
    "State",
    "UseRule",
    "View",
    "new",
]


def new(
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: Unpack[Options],
) -> Match[State, Action, View]:
    """Start a game. Unless told otherwise, four or more play with the ``reward``."""
    return start_game(SPEC, options, seed, chance, position)
