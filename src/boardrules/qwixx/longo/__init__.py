"""Qwixx Longo: longer rows, eight-sided dice and lucky numbers."""

from collections.abc import Sequence
from typing import Final, Unpack

from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.qwixx import Action, State, View
from boardrules.qwixx._dice.spec import OTHERWISE_CLASSIC, SheetVersion
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.version import SheetOptions, start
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
    *, lucky: Sequence[Sequence[int]] | None = None, **options: Unpack[SheetOptions]
) -> Match[State, Action, View]:
    """Start a game of Qwixx Longo. ``lucky`` has a pair of numbers per seat.

    The sheet has a rule of its own, so it refuses a ``rule``.
    """
    return start(SPEC, options, lucky=lucky)
