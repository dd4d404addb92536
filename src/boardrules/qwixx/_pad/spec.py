"""What the tools know of the score pad."""

from typing import Any, Final, Literal, TypeAlias

import attrs

from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.kit.options import Option
from boardrules.qwixx import (
    big_points,
    bonus_a,
    bonus_b,
    connected_a,
    connected_b,
    double_a,
    longo,
    mixx_a,
    mixx_b,
)
from boardrules.qwixx._pad.actions import Action
from boardrules.qwixx._pad.reasons import PadReason
from boardrules.qwixx._pad.rules import PadRules
from boardrules.qwixx._pad.view import View
from boardrules.qwixx._sheet.custom import Sheet, layout_of, read_sheet
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.letters import SHEETS
from boardrules.qwixx._sheet.options import HOUSE_RULES, at_home, blank_sheets
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx._sheet.wording import Wording, told_by
from boardrules.qwixx.longo.sheet import LUCKY

SheetName: TypeAlias = Literal[
    "classic",
    "deluxe",
    "mixx_a",
    "mixx_b",
    "big_points",
    "longo",
    "bonus_a",
    "bonus_b",
    "connected_a",
    "connected_b",
    "double_a",
]

_LAYOUTS: Final = {
    "classic": CLASSIC,
    "deluxe": CLASSIC,
    "mixx_a": mixx_a.LAYOUT,
    "mixx_b": mixx_b.LAYOUT,
    "big_points": big_points.LAYOUT,
    "longo": longo.LAYOUT,
    "bonus_a": bonus_a.LAYOUT,
    "bonus_b": bonus_b.LAYOUT,
    "connected_a": connected_a.LAYOUT,
    "connected_b": connected_b.LAYOUT,
    "double_a": double_a.LAYOUT,
}


def _read_sheet(value: object) -> str | Sheet:
    if not isinstance(value, str):
        return read_sheet(value)
    problems = Problems()
    if value == "x_change":
        problems.add(
            "X-Change has no score pad: its swaps cannot be told without the dice", "sheet"
        )
        problems.report()
    problems.choice(value, "sheet", tuple(_LAYOUTS))
    problems.report()
    return value


def _rules(*, sheet: str | Sheet, lucky: object, sheets: object, **house_rules: int) -> PadRules:
    layout = layout_of(sheet) if isinstance(sheet, Sheet) else _LAYOUTS[sheet]
    grid, recorded = at_home(layout, **house_rules)
    (blank,), given = blank_sheets(grid, 1, lucky=lucky, sheets=sheets)
    return PadRules(SPEC, grid, (("sheet", sheet), *given, *recorded), blank)


def _told() -> dict[str, Any]:
    """What the sheets say, but for all that takes dice."""
    own = [each.twist.wording for each in _LAYOUTS.values() if each is not longo.LAYOUT]
    wordings = [Wording((Reason,)), *(attrs.evolve(each, notes={}) for each in own)]
    told = told_by("boardrules.qwixx._pad", [*wordings, Wording((PadReason,))])
    for code in ("not_white_sum", "not_colour_sum", "die_removed", "wrong_bonus_die"):
        del told["reasons"][code]
    return told


SPEC: Final = GameSpec(
    "qwixx.pad",
    "Qwixx score pad",
    range(1, 2),
    _rules,
    options=(
        Option(
            "sheet",
            SheetName | Sheet,
            "classic",
            "Sheet",
            "The printed sheet to play on",
            read=_read_sheet,
        ),
        LUCKY,
        SHEETS,
        *HOUSE_RULES,
    ),
    drawing="boardrules.qwixx._pad.drawing:svg",
    terms="boardrules.qwixx._sheet.terms:TERMS",
    translations="boardrules.qwixx",
    summary=(
        "Your own sheet, for a game with real dice. Cross your numbers and note your penalties; "
        "the pad checks the order and keeps the score. When another player locks a row, close it, "
        "but enter your own cross of that roll first."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.qwixx._pad.position:Position",
    **_told(),
)
