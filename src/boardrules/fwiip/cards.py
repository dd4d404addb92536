"""The cards: ``"1"`` to ``"7"`` and ``"X"``, which is also the order that they sort in."""

from typing import Final

CARDS: Final = ("1", "2", "3", "4", "5", "6", "7", "X")
X: Final = "X"
RESET: Final = "1"
X_VALUES: Final = range(2, 8)
HAND: Final = 6
HIGHEST_VALUE: Final = 14
# How many of each card one box has.
BOX: Final = (5, 5, 5, 5, 5, 5, 5, 7)
