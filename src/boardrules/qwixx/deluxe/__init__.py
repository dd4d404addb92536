"""Qwixx Deluxe: the classic rules and sheet."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule

__all__ = ["Action", "State", "View", "new"]

SPEC: Final = SheetVersion("qwixx.deluxe", "Qwixx Deluxe", PrintedSheet()).spec


def new(
    *,
    players: int = 2,
    rule: SheetRule | Sequence[SheetRule | None] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    first: int = 0,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Deluxe."""
    options = {
        "players": players,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
