"""Qwixx Characters: each seat has a power, on the sheets where that needs no ruling."""

import functools
from collections.abc import Sequence
from typing import Any, Final, Literal, TypeAlias, Unpack, get_args

from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.validation import Problems
from boardrules.qwixx import State, View
from boardrules.qwixx._dice.actions import Flip, Keep, PowerAction, Reroll
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.spec import SheetVersion
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.checked_rule import read_rule
from boardrules.qwixx._sheet.layout import Sheet
from boardrules.qwixx._sheet.printed import (
    LETTERS,
    Letter,
    PrintedSheet,
    printed_sheet,
    read_named_sheet,
)
from boardrules.qwixx._sheet.reasons import BonusDieReason, BonusRowReason, PowerReason
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx._sheet.store import CAST, POWERS, Power
from boardrules.qwixx._sheet.version import Options, start
from boardrules.qwixx._sheet.wording import Wording, asking

__all__ = ["Action", "Character", "Flip", "Keep", "Reroll", "State", "View", "new"]

Action = PowerAction
Character: TypeAlias = Literal[
    "double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"
]
SheetName: TypeAlias = Literal[
    "classic", "mixx_a", "mixx_b", "big_points", "connected_a", "x_change"
]

_SHEETS: Final = get_args(SheetName)
_WORDING: Final = Wording(
    events={
        "character_dealt": "{seat:seat} plays as {character:term}",
        "power_used": "{seat:seat} uses the power of {character:term}",
        "kept": "{seat:seat} keeps the dice",
        "picked_up": "{seat:seat} picks up {dice:and} to roll again",
        "flipped": "{seat:seat} turns {die:term} into {result:term}",
    },
    prompts={
        "more_dice": "Choose more dice to roll again, or choose Done.",
        "second_colour": asking(
            "As Chris Cross you may cross a second sum of a white and a coloured die."
        ),
        "rescue": asking(
            "As Miss Take you may cross any open cell but a row's last, whatever the dice show."
        ),
        "reroll": (
            "As Double Dutch you may choose dice to roll again, once. Keeping them costs nothing."
        ),
        "flip": (
            "As Tina Turner you may choose a 3 to turn into a 4, or a 4 to turn into a 3. "
            "Keeping the dice costs nothing."
        ),
    },
    refusals={
        reason.code: reason.value for reason in (PowerReason.CANNOT_FLIP, PowerReason.NO_SUCH_DIE)
    },
    notes={
        "fills_gap": "As Magic Mike you may also fill a skipped cell between two crosses.",
        "again": "As Chris Cross you get a second try after a cross.",
        "rescue_next": "If you pass, as Miss Take you may still cross a cell to avoid a penalty.",
    },
    labels={"keep": "Keep the dice"},
    actions={
        "keep": "Keep the dice",
        "reroll": "Roll again: {dice:and}",
        "flip": "Turn over {die:term}",
    },
)
_SUMMARY: Final = (
    "Qwixx, in which each player has a power. Double Dutch rolls again, Tina Turner turns a"
    " 3 into a 4 or back, Magic Mike fills gaps, Chris Cross uses the coloured dice twice, "
    "and Miss Take crosses any open cell in place of a penalty. Cross numbers from left to "
    "right: everyone may use the white sum, and the player who rolled a white and a "
    "coloured die. Two locked rows or four penalties end the game."
)


def _read_characters(value: object) -> tuple[object, ...]:
    problems, characters = Problems(), list[object]()
    for seat, each in enumerate(problems.items(value, "characters", most=6)):
        name = f"characters[{seat}]"
        if isinstance(each, SheetRule | type):
            each = read_rule(each, name, problems)
        elif each is not None and not (isinstance(each, str) and each in POWERS):
            problems.choice(each, name, (*get_args(Character), None))
        characters.append(each)
    problems.report()
    return tuple(characters)


_OPTIONS: Final = (
    Option(
        "sheet",
        SheetName | Sheet,
        "classic",
        "Sheet",
        "The printed sheet to play on",
        read=functools.partial(read_named_sheet, _SHEETS),
    ),
    Option(
        "characters",
        Sequence[Character | SheetRule | None] | None,
        None,
        "Characters",
        "Each seat's character, if they are not dealt",
        length=range(1, 7),
        seats="each",
        read=_read_characters,
    ),
    LETTERS,
)


class _Characters(SheetVersion):
    def rules(self, *, players: int, rule: Any = None, **options: Any) -> DiceRules:
        problems, sheet, characters = Problems(), options.pop("sheet"), options.pop("characters")
        if characters is not None:
            problems.items(characters, "characters", players)
        elif players > len(CAST):
            problems.add(
                QwixxCause.TOO_FEW_CHARACTERS(count=len(CAST), players=players), "characters"
            )
        if isinstance(sheet, Sheet) and sheet.faces < 4:
            problems.add(QwixxCause.TOO_FEW_FACES(), "sheet")
        problems.report()
        own = [
            each if isinstance(each, SheetRule) else None for each in characters or [0] * players
        ]
        names = characters and tuple([getattr(each, "name", each) for each in characters])
        # A user's character has no power of its own: its rule does everything.
        powers = [POWERS.get(name) or Power(name) for name in names or ()]
        cast = tuple(dict.fromkeys([*CAST, *(power for power in powers if power.name)]))
        printed = printed_sheet(sheet)
        recorded = (("sheet", sheet), ("characters", names))
        return self.rules_on(printed, own, recorded, powers=powers, cast=cast, **options)


SPEC: Final = _Characters(
    "qwixx.characters",
    "Qwixx Characters",
    PrintedSheet(),
    _SUMMARY,
    (BonusRowReason, BonusDieReason, PowerReason),
    options=_OPTIONS,
    wordings=[_WORDING, *(each for name in _SHEETS for each in printed_sheet(name).wordings)],
    action_type=Action,
    expert="boardrules.qwixx.characters.expert:choose",
).spec


def new(
    *,
    sheet: SheetName | Sheet = "classic",
    characters: Sequence[Character | SheetRule | None] | None = None,
    sheets: Sequence[Letter] | None = None,
    **options: Unpack[Options],
) -> Match[State, Action, View]:
    """Start a game.

    ``characters`` has a name, a rule of your own or ``None`` per seat. Without it, chance deals.
    """
    return start(SPEC, options, sheet=sheet, characters=characters, sheets=sheets)
