"""Qwixx Arc-en-ciel: each row changes colour along the way."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.layout import Row, Sheet, run
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule

__all__ = ["Action", "State", "View", "new"]

_ROWS: Final = [
    Row(run("yellow", 2, 4) + run("blue", 5, 7) + run("green", 8, 10) + run("red", 11, 12), "red"),
    Row(
        run("red", 2, 3) + run("green", 4, 7) + run("blue", 8, 9) + run("yellow", 10, 12), "yellow"
    ),
    Row(run("blue", 12, 10) + run("yellow", 9, 7) + run("red", 6, 4) + run("green", 3, 2), "green"),
    Row(run("green", 12, 11) + run("red", 10, 7) + run("yellow", 6, 5) + run("blue", 4, 2), "blue"),
]
PRINTED: Final = PrintedSheet(Sheet(_ROWS))
SPEC: Final = SheetVersion("qwixx.mixx_a", "Qwixx Arc-en-ciel", PRINTED).spec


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
    """Start a game of Qwixx Arc-en-ciel."""
    options = {
        "players": players,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
