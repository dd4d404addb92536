"""Fwiip Méga, for eight to fourteen players: Fwiip with two boxes."""

from collections.abc import Mapping
from typing import Any, Final, Unpack

import attrs

from boardrules.core.match import Match
from boardrules.core.options import first_option
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.fwiip import Action, State, View
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.spec import OPTIONS, Options, rules_for
from boardrules.fwiip.spec import SPEC as FWIIP

__all__ = ["Action", "State", "View", "new"]


def _rules(**options: Any) -> FwiipRules:
    return rules_for(SPEC, 2, **options)


SPEC: Final = attrs.evolve(
    FWIIP,
    name="fwiip.mega",
    title="Fwiip Méga",
    players=range(8, 15),
    rules=_rules,
    options=(*OPTIONS, first_option(14)),
)


def new(
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: Unpack[Options],
) -> Match[State, Action, View]:
    """Start a game. ``deck`` describes one of the two boxes; above ten there is no ``reward``."""
    return start_game(SPEC, options, seed, chance, position)
