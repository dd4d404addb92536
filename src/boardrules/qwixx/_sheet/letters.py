"""Sheets that are printed in five variants, A to E."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, get_args

from boardrules.core.validation import Problems
from boardrules.kit.options import Option
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.twist import Twist

Letter: TypeAlias = Literal["A", "B", "C", "D", "E"]

_LETTERS: Final[tuple[Letter, ...]] = get_args(Letter)
SHEETS: Final = Option(
    "sheets",
    Sequence[Letter] | None,
    None,
    "Letters",
    "The letter of each seat's Connected sheet, if they do not go round from A",
    length=range(1, 7),
)


class Lettered(Twist):
    """Each seat's sheet has a letter, and an own bit says which."""

    own_bits = len(_LETTERS)
    own_name = "letter of the sheet"
    option = SHEETS

    def printed(
        self, given: Sequence[Letter] | None, players: int, problems: Problems
    ) -> tuple[int, ...]:
        return tuple([1 << _LETTERS.index(letter) for letter in given or (_LETTERS * 2)[:players]])

    def letter(self, grid: Grid, marks: int) -> int:
        """Which sheet these marks are on, with 0 for A."""
        return grid.own(marks).bit_length() - 1
