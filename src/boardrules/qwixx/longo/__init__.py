"""Qwixx Longo: longer rows, eight-sided dice and lucky numbers."""

from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx.longo.rule import NUMBERS, SHEET, LuckyDisplay, LuckyNumbers

__all__ = ["Action", "State", "View", "new"]

# The printed pairs are not known. Each of these comes up 11 times in 64.
_USUAL_PAIRS: Final = ((5, 8), (6, 11), (7, 12), (10, 13), (5, 10), (8, 13))

LUCKY: Final = Option(
    "lucky",
    Sequence[tuple[int, int]] | None,
    None,
    "Lucky numbers",
    "The two lucky numbers on each seat's Longo sheet",
    range=NUMBERS,
    length=range(1, 7),
    seats="each",
)


def _lucky_numbers(numbers: Sequence[int]) -> LuckyNumbers:
    if not len(numbers) == len(set(numbers)) == 2:
        raise ValueError(QwixxCause.NOT_TWO_NUMBERS, {"given": str([*numbers])})
    return LuckyNumbers(numbers)


PRINTED: Final = PrintedSheet(SHEET, _lucky_numbers, LUCKY, _USUAL_PAIRS)
_SUMMARY: Final = (
    "The dice have eight faces, and the rows run to 16. Either of a row's last two numbers needs "
    f"six crosses, and locks it. {LuckyDisplay.about} {OTHERWISE_CLASSIC}"
)
SPEC: Final = SheetVersion("qwixx.longo", "Qwixx Longo", PRINTED, _SUMMARY).spec


def new(
    *,
    players: int = 2,
    lucky: Sequence[Sequence[int]] | None = None,
    rule: SheetRule | Sequence[SheetRule | None] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
    first: int = 0,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game of Qwixx Longo. ``lucky`` has a pair of numbers per seat.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    options = {
        "players": players,
        "lucky": lucky,
        "rule": rule,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
        "first": first,
    }
    return start_game(SPEC, options, seed, chance, position)
