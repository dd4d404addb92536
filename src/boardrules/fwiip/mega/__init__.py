"""Fwiip Méga, for eight to fourteen players: Fwiip with two boxes."""

from collections.abc import Mapping
from typing import Any, Final

import attrs

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.fwiip import Action, State, View
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.spec import SPEC as FWIIP
from boardrules.fwiip.spec import HouseRules, rules_for

__all__ = ["Action", "State", "View", "new"]


def _rules(**options: Any) -> FwiipRules:
    return rules_for(SPEC, 2, **options)


SPEC: Final = attrs.evolve(
    FWIIP, name="fwiip.mega", title="Fwiip Méga", players=range(8, 15), rules=_rules
)


def new(
    *,
    players: int = 8,
    deck: Mapping[str, int] | None = None,
    reward: bool | None = None,
    teams: bool = False,
    rounds: int = 1,
    house_rules: HouseRules = (),
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``deck`` describes one of the two boxes; above ten there is no ``reward``."""
    options = {
        "players": players,
        "deck": deck,
        "reward": reward,
        "teams": teams,
        "rounds": rounds,
        "house_rules": house_rules,
    }
    return start_game(SPEC, options, seed, chance, position)
