"""Fwiip, for two to seven players: match or beat the value in play, or go out."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from boardrules.core.lazy import on_first_use
from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.fwiip import options
from boardrules.fwiip.actions import Action, Face, Out, Pass, Play, UseRule
from boardrules.fwiip.house import HouseRule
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

TITLE = "Fwiip"
PLAYERS = range(2, 8)


def new(
    *,
    players: int = 2,
    deck: Mapping[str, int] | None = None,
    reward: bool | None = None,
    teams: bool = False,
    rounds: int = 1,
    house_rules: Sequence[str | HouseRule] | Mapping[str, HouseRule] = (),
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. Unless told otherwise, four or more play with the ``reward``."""
    problems = Problems()
    rules = options.read(
        problems, "fwiip", 1, PLAYERS, players, deck, reward, teams, rounds, house_rules
    )
    return start(rules, problems, seed, chance, position)
