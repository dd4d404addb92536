"""The cards: ``"1"`` to ``"7"`` and ``"X"``, which is also the order that they sort in."""

import functools
from typing import Final

CARDS: Final = ("1", "2", "3", "4", "5", "6", "7", "X")
X: Final = "X"
RESET: Final = "1"
X_VALUES: Final = range(2, 8)
HAND: Final = 6
HIGHEST_VALUE: Final = 14
# How many of each card one box has.
BOX: Final = (5, 5, 5, 5, 5, 5, 5, 7)


@functools.lru_cache(maxsize=16)
def deck_of(box: tuple[int, ...], boxes: int) -> tuple[str, ...]:
    """Every card of so many boxes."""
    return tuple(card for card, n in zip(CARDS, box, strict=True) for _ in range(n * boxes))
