"""Qwixx Big Points: two bonus rows, which score in both of their colours."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.layout import CLASSIC, Row, Sheet, run
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.reasons import BonusDieReason, BonusRowReason
from boardrules.qwixx._sheet.rule import SheetRule

__all__ = ["Action", "State", "View", "new"]

_RED, _YELLOW, _GREEN, _BLUE = CLASSIC.rows
_UPPER, _LOWER = Row(run("red-yellow", 2, 12)), Row(run("green-blue", 12, 2))

PRINTED: Final = PrintedSheet(Sheet([_RED, _UPPER, _YELLOW, _GREEN, _LOWER, _BLUE], max_crosses=15))
_SUMMARY: Final = (
    "Qwixx with two bonus rows. Cross numbers from left to right: everyone may use the "
    "white sum, and the player who rolled a white and a coloured die. When a number that "
    "you have crossed comes again, you may cross the round bonus cell beside it, which "
    "scores in both its colours. A row's last number needs five crosses before it, and "
    "locks the row. Two locked rows or four penalties end the game."
)
SPEC: Final = SheetVersion(
    "qwixx.big_points",
    "Qwixx Big Points",
    PRINTED,
    _SUMMARY,
    reasons=(BonusRowReason, BonusDieReason),
).spec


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
    """Start a game of Qwixx Big Points."""
    options = {
        "players": players,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
