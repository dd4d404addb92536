"""Classic Qwixx, for one to six players, on the printed sheet or on one of your own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from boardrules.core.lazy import on_first_use
from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.qwixx.actions import Action, Cross, Die, Pass
from boardrules.qwixx.rules import PLAYERS as PLAYERS
from boardrules.qwixx.rules import DiceRules, read_players, start_on
from boardrules.qwixx.sheet import CLASSIC, Row, Sheet, read_sheet
from boardrules.qwixx.sheet_view import CellView, RowView, SheetView
from boardrules.qwixx.state import State
from boardrules.qwixx.view import View

if TYPE_CHECKING:
    from boardrules.qwixx import big_points as big_points
    from boardrules.qwixx import cards as cards
    from boardrules.qwixx import characters as characters
    from boardrules.qwixx import deluxe as deluxe
    from boardrules.qwixx import duel as duel
    from boardrules.qwixx import mixx_a as mixx_a
    from boardrules.qwixx import mixx_b as mixx_b
else:
    __getattr__ = on_first_use(
        __name__, "big_points", "cards", "characters", "deluxe", "duel", "mixx_a", "mixx_b"
    )

__all__ = [
    "Action",
    "CellView",
    "Cross",
    "Die",
    "Pass",
    "Row",
    "RowView",
    "Sheet",
    "SheetView",
    "State",
    "View",
    "new",
]

TITLE = "Qwixx"


def new(
    *,
    players: int = 2,
    sheet: Sheet | None = None,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx, on the classic sheet unless ``sheet`` is given."""
    if sheet is None:
        return start_on(CLASSIC, "qwixx", players, seed, chance, position)
    problems = Problems()
    seats, own = read_players(players, problems), read_sheet(sheet, problems)
    rules = DiceRules("qwixx", seats, own, (("sheet", own),))
    match: Match[State, Any, View] = start(rules, problems, seed, chance, position)
    return match
