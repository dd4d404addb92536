"""Classic Qwixx, for one to six players, on the printed sheet or on one of your own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from boardrules.core.lazy import on_first_use
from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.kit.options import Option
from boardrules.qwixx._dice.plain import rules_on
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.spec import dice_spec
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action, Cross, Die, Pass
from boardrules.qwixx._sheet.custom import Row, Sheet, layout_of, read_sheet
from boardrules.qwixx._sheet.extras import ExtraView
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.options import at_home
from boardrules.qwixx._sheet.reasons import COMMON
from boardrules.qwixx._sheet.view import CellView, RowView, SheetView
from boardrules.qwixx._sheet.wording import Wording

if TYPE_CHECKING:
    from boardrules.qwixx import big_points as big_points
    from boardrules.qwixx import bonus_a as bonus_a
    from boardrules.qwixx import bonus_b as bonus_b
    from boardrules.qwixx import cards as cards
    from boardrules.qwixx import characters as characters
    from boardrules.qwixx import connected_a as connected_a
    from boardrules.qwixx import connected_b as connected_b
    from boardrules.qwixx import deluxe as deluxe
    from boardrules.qwixx import double_a as double_a
    from boardrules.qwixx import duel as duel
    from boardrules.qwixx import longo as longo
    from boardrules.qwixx import mixx_a as mixx_a
    from boardrules.qwixx import mixx_b as mixx_b
    from boardrules.qwixx import x_change as x_change
    from boardrules.qwixx._batch import Batch
    from boardrules.qwixx._pad import pad
    from boardrules.qwixx._solver import Solution, solve
else:
    __getattr__ = on_first_use(
        __name__,
        "big_points",
        "cards",
        "characters",
        "deluxe",
        "duel",
        "mixx_a",
        "mixx_b",
        "longo",
        "bonus_a",
        "bonus_b",
        "connected_a",
        "connected_b",
        "double_a",
        "x_change",
        pad="_pad",
        Batch="_batch",
        Solution="_solver",
        solve="_solver",
    )

__all__ = [
    "Action",
    "Batch",
    "CellView",
    "Cross",
    "Die",
    "ExtraView",
    "Pass",
    "Row",
    "RowView",
    "Sheet",
    "SheetView",
    "Solution",
    "State",
    "View",
    "new",
    "pad",
    "solve",
]

_SHEET: Final = Option(
    "sheet",
    Sheet | None,
    None,
    "Sheet",
    "A sheet of your own, in place of the classic one",
    read=read_sheet,
)


def _rules(*, players: int, sheet: Sheet | None, **house_rules: int) -> DiceRules:
    grid, recorded = at_home(CLASSIC if sheet is None else layout_of(sheet), **house_rules)
    own = () if sheet is None else (("sheet", sheet),)
    return rules_on(grid)(SPEC, SPEC.name, grid, players, (*own, *recorded))


SPEC: Final = dice_spec(
    "qwixx", "Qwixx", _rules, [Wording(COMMON)], options=[_SHEET], solver="boardrules.qwixx._solver"
)


def new(
    *,
    players: int = 2,
    sheet: Sheet | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx, on the classic sheet unless ``sheet`` is given."""
    options = {"players": players, "sheet": sheet, "penalty": penalty, "locks_to_end": locks_to_end}
    return start_game(SPEC, options, seed, chance, position)
