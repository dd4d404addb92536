"""Qwixx Bingo: each row has its numbers shuffled."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.layout import Row, Sheet
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule

__all__ = ["Action", "State", "View", "new"]

_ROWS: Final = [
    Row([f"red {n}" for n in (10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11)], "red"),
    Row([f"yellow {n}" for n in (9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10)], "yellow"),
    Row([f"green {n}" for n in (8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3)], "green"),
    Row([f"blue {n}" for n in (5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4)], "blue"),
]
PRINTED: Final = PrintedSheet(Sheet(_ROWS))
SPEC: Final = SheetVersion("qwixx.mixx_b", "Qwixx Bingo", PRINTED).spec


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
    """Start a game of Qwixx Bingo."""
    options = {
        "players": players,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
