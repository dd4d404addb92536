"""The score pad: one seat's sheet, for a game whose dice and other players are on the table."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, TypeAlias, Unpack, get_args

import attrs

from boardrules.core.errors import InvalidSetup, setup_problem
from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.qwixx import longo
from boardrules.qwixx._pad.actions import Action
from boardrules.qwixx._pad.rules import PadReason, PadRules, View
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.layout import Sheet
from boardrules.qwixx._sheet.options import HOUSE_RULES, table_with
from boardrules.qwixx._sheet.printed import (
    LETTERS,
    Letter,
    PlainName,
    printed_sheet,
    read_named_sheet,
)
from boardrules.qwixx._sheet.reasons import BonusRowReason, Reason
from boardrules.qwixx._sheet.seat import blank
from boardrules.qwixx._sheet.version import WORDS, HouseRules, start
from boardrules.qwixx._sheet.wording import Wording, ui_parts

SheetName: TypeAlias = Literal[
    PlainName, "longo", "bonus_a", "bonus_b", "connected_a", "connected_b", "double_a", "double_b"
]

_SHEETS: Final = get_args(SheetName)
# A sheet's notes, and all of Longo's words, are about the dice, which a pad does not have.
_WORDINGS: Final = [
    Wording(reasons=messages_of(Reason, BonusRowReason, PadReason)),
    *(
        attrs.evolve(wording, notes={})
        for name in _SHEETS
        for wording in (() if name == "longo" else printed_sheet(name).wordings)
    ),
]


def _read_sheet(value: object) -> str | Sheet:
    if isinstance(value, str) and value == "x_change":
        raise InvalidSetup([setup_problem(QwixxCause.NO_PAD(), "sheet")])
    return read_named_sheet(_SHEETS, value)


def _rules(*, sheet: str | Sheet, **options: object) -> PadRules:
    printed = printed_sheet(sheet)
    table = table_with(printed.sheet, options)
    (rule,), given = printed.rules_for([None], **options)
    return PadRules(SPEC, (("sheet", sheet), *given, *table.recorded), blank(table, rule=rule))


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
        longo.LUCKY,
        LETTERS,
        *HOUSE_RULES,
    ),
    drawing="boardrules.qwixx._pad.drawing:svg",
    text="boardrules.qwixx._pad.drawing:text",
    summary=(
        "Your own sheet, for a game with real dice. Cross your numbers and note your penalties; "
        "the pad checks the order and keeps the score. When another player locks a row, close it, "
        "but enter your own cross of that roll first."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.qwixx._pad.rules:Position",
    **WORDS,
    **ui_parts("boardrules.qwixx._pad.ui", _WORDINGS),
)


def pad(
    sheet: SheetName | Sheet = "classic",
    position: Mapping[str, object] | None = None,
    *,
    lucky: Sequence[Sequence[int]] | None = None,
    sheets: Sequence[Letter] | None = None,
    **house_rules: Unpack[HouseRules],
) -> Match:
    """A score pad: a match for one seat, with no chance in it.

    Its moves are a cell, ``penalty``, ``close blue`` for another player's lock, and ``end``.
    ``lucky`` and ``sheets`` are as in Longo and Connected, with one entry.

    >>> pad().apply("red 5").apply("red 7").apply("penalty").scores()
    (-2,)
    """
    return start(SPEC, house_rules, sheet=sheet, lucky=lucky, sheets=sheets, position=position)
