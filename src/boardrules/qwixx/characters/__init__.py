"""Qwixx Characters: each seat has a power, on the sheets where that needs no ruling."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.core.validation import Problems
from boardrules.kit.options import Option
from boardrules.qwixx._dice.actions import Flip, Keep, PowerAction, Reroll
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.spec import dice_spec
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet import letters
from boardrules.qwixx._sheet.actions import Cross, Pass
from boardrules.qwixx._sheet.options import at_home, blank_sheets
from boardrules.qwixx._sheet.pad import CAST, POWERS
from boardrules.qwixx._sheet.reasons import COMMON
from boardrules.qwixx._sheet.wording import Wording
from boardrules.qwixx.characters.cast import SHEETS, Character, SheetName
from boardrules.qwixx.characters.wording import WORDING

__all__ = ["Action", "Character", "Cross", "Flip", "Keep", "Pass", "Reroll", "State", "View", "new"]

Action = PowerAction

_OPTIONS: Final = (
    Option("sheet", SheetName, "classic", "Sheet", "The printed sheet to play on"),
    Option(
        "characters",
        Sequence[Character | None] | None,
        None,
        "Characters",
        "Each seat's character, if they are not dealt",
        length=range(1, 7),
    ),
    letters.SHEETS,
)
_SUMMARY: Final = (
    "Qwixx, in which each player has a power. Double Dutch rolls again, Tina Turner turns a"
    " 3 into a 4 or back, Magic Mike fills gaps, Chris Cross uses the coloured dice twice, "
    "and Miss Take crosses any open cell in place of a penalty. Cross numbers from left to "
    "right: everyone may use the white sum, and the player who rolled a white and a "
    "coloured die. Two locked rows or four penalties end the game."
)


def _rules(
    *,
    players: int,
    sheet: SheetName,
    characters: tuple[Character | None, ...] | None,
    sheets: object,
    **house_rules: int,
) -> DiceRules:
    problems, chosen = Problems(), None
    if characters is not None:
        problems.items(characters, "characters", players)
        chosen = tuple(POWERS[name] for name in characters)
    elif players > len(CAST):
        problems.add(
            f"{len(CAST)} characters cannot be dealt to {players} seats; give characters=",
            "characters",
        )
    problems.report()
    grid, changed = at_home(SHEETS[sheet], **house_rules)
    blanks, given = blank_sheets(grid, players, sheets=sheets)
    recorded = (("sheet", sheet), ("characters", characters), *given, *changed)
    return DiceRules(SPEC, SPEC.name, grid, players, recorded, CAST, chosen, blanks)


_WORDINGS: Final = (Wording(COMMON), WORDING, *(each.twist.wording for each in SHEETS.values()))
SPEC: Final = dice_spec(
    "qwixx.characters", "Qwixx Characters", _rules, _WORDINGS, _SUMMARY, _OPTIONS, Action
)


def new(
    *,
    players: int = 2,
    sheet: SheetName = "classic",
    characters: Sequence[Character | None] | None = None,
    sheets: Sequence[letters.Letter] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``characters`` has a name or ``None`` per seat; without it, chance deals."""
    options = {
        "players": players,
        "sheet": sheet,
        "characters": characters,
        "sheets": sheets,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
    }
    return start_game(SPEC, options, seed, chance, position)
