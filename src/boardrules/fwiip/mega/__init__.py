"""Fwiip Méga, for eight to fourteen players: Fwiip with two boxes."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.fwiip import Action, HouseRule, State, View, options

__all__ = ["Action", "State", "View", "new"]

TITLE = "Fwiip Méga"
PLAYERS = range(8, 15)


def new(
    *,
    players: int = 8,
    deck: Mapping[str, int] | None = None,
    reward: bool | None = None,
    teams: bool = False,
    rounds: int = 1,
    house_rules: Sequence[str | HouseRule] | Mapping[str, HouseRule] = (),
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``deck`` describes one of the two boxes; above ten there is no ``reward``."""
    problems = Problems()
    rules = options.read(
        problems, "fwiip.mega", 2, PLAYERS, players, deck, reward, teams, rounds, house_rules
    )
    return start(rules, problems, seed, chance, position)
